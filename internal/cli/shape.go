package cli

import (
	"errors"
	"io"
	"strings"

	"github.com/spf13/cobra"

	"example.com/simpan/internal/infer"
	"example.com/simpan/internal/job"
	"example.com/simpan/internal/text/display"
	"example.com/simpan/internal/text/msg"
)

func newShapeCommand(help describer) *cobra.Command {
	command := newCommand(help, "shape [STATEMENT]")
	command.Args = wantArgs("[STATEMENT]")
	encoding := addEncodingFlag(command, help)
	samples := addSampleFlag(command, help, encoding)
	validator := command.Flags().String("validator", "", help("statement:flag.validator"))
	asJSON := command.Flags().Bool("json", false, help("statement:flag.json"))
	command.RunE = func(command *cobra.Command, args []string) error {
		request := job.Shape{Samples: samples(), Validator: encoding.file(*validator)}
		if len(args) > 0 || len(request.Samples) == 0 && *validator == "" {
			request.Statement = encoding.argument(args)
		}
		reading, err := runJob(command, request)
		if refused, ok := errors.AsType[*infer.SampleError](err); ok {
			reading = refused.Draft
		}
		switch {
		case reading == nil:
		case *asJSON:
			_ = writeJSON(command.OutOrStdout(), readingJSON(reading)) // Main reports a failed write
		default:
			_, _ = io.WriteString(command.OutOrStdout(), readingText(reading))
		}
		return err
	}
	return command
}

// readingText is a shape that can be kept as a file, so its notes are comments.
func readingText(r *infer.Reading) string {
	var notes []msg.Message
	if len(r.Guessed) > 0 {
		notes = append(notes, msg.New("statement:note.guessed", strings.Join(r.Guessed, ", ")))
	}
	for _, sentence := range r.Unread {
		notes = append(notes, msg.New("statement:note.unread", sentence))
	}
	if r.SeveralAnswers != "" {
		notes = append(notes, msg.New("statement:note.several", r.SeveralAnswers))
	}
	if len(r.Samples) == 0 {
		notes = append(notes, msg.New("statement:note.no-sample"))
	}
	text := r.Shape
	if len(notes) > 0 {
		text += "\n# " + strings.Join(locale.Strings(notes), "\n# ") + "\n"
	}
	return display.Escape(text)
}

func readingJSON(r *infer.Reading) any {
	type sample struct {
		Input  string `json:"input"`
		Output string `json:"output"`
	}
	samples := []sample{}
	for _, s := range r.Samples {
		samples = append(samples, sample(s))
	}
	return struct {
		Shape          string   `json:"shape"`
		Samples        []sample `json:"samples"`
		Guessed        []string `json:"guessed"`
		Unread         []string `json:"unread"`
		TimeLimit      int64    `json:"time_limit_ms,omitempty"`
		MemoryLimit    int64    `json:"memory_limit_bytes,omitempty"`
		Tolerance      float64  `json:"tolerance,omitempty"`
		SeveralAnswers bool     `json:"several_answers"`
	}{
		r.Shape, samples, append([]string{}, r.Guessed...), append([]string{}, r.Unread...),
		r.TimeLimit.Milliseconds(), r.MemoryLimit, r.Tolerance, r.SeveralAnswers != "",
	}
}
