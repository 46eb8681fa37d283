package build

import (
	"context"
	"maps"
	"path"
	"slices"
	"strings"

	"example.com/simpan/internal/program/run"
)

// A setup is a way to run a program. Names are places in the scratch folder.
type setup struct {
	variant
	inputs []string          // hold the case
	files  map[string][]byte // the user's own data, and empty folders

	command *run.Command
}

// prepare fills in the setup's command.
func (p *Program) prepare(ctx context.Context, next *setup) (ok bool) {
	command := *p.Command
	if !next.isUsual() {
		built, err := buildVariant(ctx, p.source, p.profile, next.variant)
		if err != nil {
			return false
		}
		command = *built.Command
	}
	files := map[string][]byte{}
	maps.Copy(files, next.files)
	maps.Copy(files, command.Files)
	command.Inputs, command.Files = slices.Concat(command.Inputs, next.inputs), files
	next.command = &command
	return true
}

func (s setup) size() int { return len(s.inputs) + len(s.files) + len(s.moved) }

// hasRoomFor is false for a name that is taken, or that would make a folder of a file.
func (s setup) hasRoomFor(name string) bool {
	clashes := func(other string) bool {
		return name == other || strings.HasPrefix(other, name+"/") || strings.HasPrefix(name, other+"/")
	}
	return path.Clean(name) != "." && s.size() < maxSupplied &&
		!slices.ContainsFunc(slices.AppendSeq(slices.Clip(s.inputs), maps.Keys(s.files)), clashes)
}
