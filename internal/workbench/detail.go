package workbench

// A problem's files, and what was understood of them.

import (
	"cmp"
	"context"
	"net/http"
	"path"

	"example.com/simpan/internal/formats/own"
	"example.com/simpan/internal/job"
	"example.com/simpan/internal/judge/report"
	"example.com/simpan/internal/problem"
	"example.com/simpan/internal/program/build"
	"example.com/simpan/internal/text/display"
	"example.com/simpan/internal/text/msg"
	"example.com/simpan/internal/web/site"
	"example.com/simpan/internal/workbench/workspace"
)

// outlined is a problem's outline, for as long as its files have a stamp.
type outlined struct {
	job.Outlined
	stamp string
	err   error
}

// outline needs the bench's lock.
func (w *Workbench) outline(ctx context.Context, b *bench, problem string, s workspace.Survey) outlined {
	o := outlined{stamp: s.Stamp}
	if b.outline.stamp == o.stamp {
		return b.outline
	}
	request := job.Outline{Problem: w.files.Path(problem), Flags: w.flags(s)}
	for _, program := range s.Programs {
		request.Programs = append(request.Programs, build.Source{Path: w.files.Path(program)})
	}
	o.Outlined, o.err = job.Run(ctx, request, nil)
	if ctx.Err() == nil {
		b.outline = o
	}
	return o
}

func (w *Workbench) currentOutline(ctx context.Context, problem string) (outlined, error) {
	b := w.bench(problem)
	b.mu.Lock()
	defer b.mu.Unlock()
	s, err := w.files.Survey(ctx, problem)
	if err != nil {
		return outlined{}, err
	}
	return w.outline(ctx, b, problem, s), nil
}

// A text is a file to edit, or why it cannot be.
type text struct {
	workspace.File
	Trouble string `json:"trouble,omitempty"`
}

type detail struct {
	// Game sums it up, if the problem is one.
	Game        string `json:"game"`
	Interactive bool   `json:"interactive"`
	Facts       string `json:"facts"`
	// Trouble keeps the problem from being judged.
	Trouble  string   `json:"trouble"`
	Warnings []string `json:"warnings"`

	Statement text `json:"statement"`
	Shape     text `json:"shape"`
	// Reading is the shape that stands where no file holds one. A Draft is only a proposal.
	Reading string   `json:"reading"`
	Draft   bool     `json:"draft"`
	Doubts  []string `json:"doubts"`

	Tests     []test `json:"tests"`
	MoreTests int    `json:"more_tests"`

	Choices workspace.Choices `json:"choices"`
	// Program is nil for a class, of so many Programs.
	Program  *text  `json:"program"`
	Programs int    `json:"programs"`
	Missing  string `json:"missing"`
	// Reference is the chosen one, or else OwnReference, which is the folder's.
	Reference    *text  `json:"reference"`
	OwnReference string `json:"own_reference"`
}

type test struct {
	Name   string `json:"name"`
	Input  string `json:"input"`
	Answer string `json:"answer"`
	// Files are its own, with their versions and no text. A sample may have none.
	Files []workspace.File `json:"files"`
}

func (t teller) text(name string) *text {
	f, err := t.files.Read(name)
	if err != nil {
		return &text{f, t.say(msg.Of(err))}
	}
	return &text{File: f}
}

func (t teller) detail(folder string, s workspace.Survey, o outlined) *detail {
	const mostTests = 30
	named := func(whole, otherwise string) text {
		if whole == "" {
			return *t.text(path.Join(folder, otherwise))
		}
		return *t.text(t.files.Name(whole))
	}
	d := &detail{
		Game: t.say(o.Game), Interactive: o.Interactive, Facts: t.say(o.Facts), Warnings: t.sayAll(o.Warnings),
		Statement: named(o.StatementFile, statementFile), Shape: named(o.ShapeFile, own.ShapeFile),
		Reading: o.Reading, Draft: o.Draft, Doubts: t.sayAll(o.Doubts),
		Tests: []test{}, MoreTests: max(0, len(o.Tests)-mostTests),
		Choices: s.Choices, Programs: len(s.Programs), Missing: s.Missing,
	}
	if o.err != nil {
		d.Trouble = t.say(msg.Of(o.err))
	}
	for _, each := range o.Tests[:len(o.Tests)-d.MoreTests] {
		d.Tests = append(d.Tests, t.test(each, len(d.Tests)+1))
	}
	if s.Program != "" && !s.IsClass {
		d.Program = t.text(s.Program)
	}
	if o.ReferenceFile != "" {
		d.OwnReference = t.files.Name(o.ReferenceFile)
	}
	if name := cmp.Or(s.Reference, d.OwnReference); name != "" {
		d.Reference = t.text(name)
	}
	return d
}

func (t teller) test(given problem.Test, number int) test {
	const shown = 200
	out := test{Name: cmp.Or(given.Name, t.locale.Sprintf("problem:sample", number)), Files: []workspace.File{}}
	start := func(f *problem.File) string {
		if f == nil {
			return ""
		}
		whole := string(f.Data)
		if f.Path != "" {
			file := t.text(t.files.Name(f.Path))
			whole, file.Text = cmp.Or(file.Trouble, file.Text), ""
			out.Files = append(out.Files, file.File)
		}
		return display.Escape(display.Clip(whole, shown))
	}
	out.Input, out.Answer = start(&given.Input), start(given.Answer)
	return out
}

type previewRequest struct {
	place
	Shape string `json:"shape"`
	Seed  uint64 `json:"seed"`
}

type preview struct {
	Examples []*report.Excerpt `json:"examples"`
	Warnings []string          `json:"warnings"`
	Mistake  *site.Fault       `json:"mistake,omitempty"`
}

// preview tries a shape that is being typed.
func (w *Workbench) preview(r *http.Request, request previewRequest) (preview, error) {
	o, err := w.currentOutline(r.Context(), request.Problem)
	if err != nil {
		return preview{}, err
	}
	w.previewing.Lock()
	defer w.previewing.Unlock()
	t := teller{w.files, site.Locale(r)}
	made, err := job.Run(r.Context(), job.Examples{Shape: problem.Shape{Name: own.ShapeFile, Source: request.Shape}, Problem: o.Outlined, Seed: request.Seed}, nil)
	p := preview{Examples: []*report.Excerpt{}, Warnings: t.sayAll(made.Warnings), Mistake: t.fault(err, own.ShapeFile)}
	for _, input := range made.Inputs {
		p.Examples = append(p.Examples, report.NewExcerpt(input, -1))
	}
	return p, nil
}
