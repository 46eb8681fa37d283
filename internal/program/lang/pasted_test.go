package lang

import (
	"io/fs"
	"testing"

	"example.com/simpan/examples"
)

func TestTheLanguageOfPastedCode(t *testing.T) {
	table, err := Load()
	if err != nil {
		t.Fatal(err)
	}
	tried := 0
	err = fs.WalkDir(examples.Programs, ".", func(name string, _ fs.DirEntry, err error) error {
		source, _ := fs.ReadFile(examples.Programs, name)
		if want := table.ForFile(name); want != nil {
			if tried++; table.ForText(string(source)) != want {
				t.Errorf("%s is taken for %+v", name, table.ForText(string(source)))
			}
		}
		return err
	})
	if err != nil || tried < 30 {
		t.Fatal(tried, err)
	}
	if row := table.ForText("3\n1 2 3\n"); row != nil {
		t.Errorf("an input is taken for %s", row.Name)
	}
}
