// Package formats reads the problem folders and zips that people already have
// into a [problem.Spec]. It tells the layout by itself; each layout has a
// package beneath, and refuses by name what it cannot do.
package formats

import (
	"context"
	"errors"
	"path"

	"example.com/simpan/internal/formats/companion"
	"example.com/simpan/internal/formats/folder"
	"example.com/simpan/internal/formats/icpc"
	"example.com/simpan/internal/formats/own"
	"example.com/simpan/internal/formats/pairs"
	"example.com/simpan/internal/formats/testcaseac"
	"example.com/simpan/internal/problem"
	"example.com/simpan/internal/text/msg"
)

// Open reads the folder, zip or saved problem at name. The flags are not laid over its Spec,
// but nothing that they replace is missed or warned of.
func Open(ctx context.Context, name string, flags *problem.Spec) (*folder.Folder, error) {
	if companion.IsFile(name) {
		f := folder.OfFile(name, flags)
		return f, companion.Read(f)
	}
	f, err := folder.Open(ctx, name, flags)
	if err == nil {
		err = read(ctx, f)
	}
	if err != nil {
		return nil, errors.Join(err, f.Close())
	}
	f.WarnOfUnused()
	return f, nil
}

func read(ctx context.Context, f *folder.Folder) error {
	for !icpc.Holds(f) && f.IsWrapper() {
		f.EnterWrapper()
	}
	f.FindTestlib()
	switch {
	case icpc.Holds(f):
		return icpc.Read(f)
	case own.Holds(f) && !testcaseac.HasSettings(f):
		return own.Read(ctx, f)
	case testcaseac.Holds(f):
		own.FindDescription(f)
		return testcaseac.Read(ctx, f)
	}
	inner := f.Matching(func(file string) bool {
		base := path.Base(file)
		return base != file && (base == icpc.SettingsFile || base == testcaseac.SettingsFile)
	})
	if len(inner) > 0 {
		return msg.Errorf("folder:holds-problems", f.Shown, msg.New("count:problem", len(inner)), f.Show(path.Dir(inner[0])))
	}
	return pairs.Read(f)
}
