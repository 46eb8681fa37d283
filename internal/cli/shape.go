package cli

import (
	"github.com/spf13/cobra"

	"example.com/simpan/internal/shape"
	"example.com/simpan/internal/text"
)

// shapeFlags are the two ways to give an input shape.
type shapeFlags struct {
	command    *cobra.Command
	text, file string
}

func addShapeFlags(command *cobra.Command) *shapeFlags {
	f := &shapeFlags{command: command}
	command.Flags().StringVar(&f.text, "input", "", "the `SHAPE` of a legal input, such as 'n: 1..100; a[n]: 1..n'")
	command.Flags().StringVar(&f.file, "shape-file", "", "read the shape from `FILE`")
	command.MarkFlagsMutuallyExclusive("input", "shape-file")
	return f
}

func (f *shapeFlags) given() bool {
	return f.text != "" || f.file != ""
}

// parse returns nil if no shape was given.
func (f *shapeFlags) parse() (*shape.Shape, error) {
	if !f.given() {
		return nil, nil
	}
	if f.file == "" {
		return shape.Parse(f.text, "--input")
	}
	name, saved, err := readWhole(f.command, []string{f.file}, "a shape")
	if err != nil {
		return nil, err
	}
	return shape.Parse(string(text.Restore(saved, "")), name)
}
