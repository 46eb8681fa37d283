package cli

import (
	"fmt"
	"io"

	"github.com/spf13/cobra"

	"example.com/simpan/internal/scan"
	"example.com/simpan/internal/shape"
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
	return f.command.Flags().Changed("input") || f.file != ""
}

// parse returns nil if no shape was given.
func (f *shapeFlags) parse() (*shape.Shape, error) {
	if !f.given() {
		return nil, nil
	}
	if f.file == "" {
		return shape.Parse(f.text, "--input")
	}
	in, err := openFile(f.file)
	if err != nil {
		return nil, err
	}
	defer in.Close()
	text, err := io.ReadAll(io.LimitReader(scan.Decode(in), maxWholeInput))
	if err != nil {
		return nil, fmt.Errorf("cannot read %s: %w", f.file, withoutPath(err))
	}
	return shape.Parse(string(text), f.file)
}
