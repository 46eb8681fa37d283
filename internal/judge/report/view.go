package report

// A report for a page: every sentence is worded, and every picture drawn. Unlike
// the JSON of --json, none of this is promised.

import (
	"bytes"
	"cmp"
	"fmt"
	"slices"
	"strings"

	"example.com/simpan/internal/judge"
	"example.com/simpan/internal/program/lang"
	"example.com/simpan/internal/shape/draw"
	"example.com/simpan/internal/text/display"
	"example.com/simpan/internal/text/msg"
)

// A View is one program's entry.
type View struct {
	Program string `json:"program"`
	// Verdict is empty if there is none. Heading says what there is instead.
	Verdict judge.Verdict `json:"verdict"`
	Heading string        `json:"heading"`
	// Unchecked marks an AC for which no answer was looked at.
	Unchecked bool `json:"unchecked"`
	// Summary is one line for a table, and Remarks are the sentences under the heading.
	Summary string   `json:"summary"`
	Remarks []string `json:"remarks,omitempty"`
	// Trouble is what a compiler said, or why the program could not be judged.
	Trouble string `json:"trouble,omitempty"`

	Cases    int        `json:"cases"`
	Time     string     `json:"time,omitempty"`
	Score    string     `json:"score,omitempty"`
	Subtasks [][]string `json:"subtasks,omitempty"`

	Case    *CaseView    `json:"case,omitempty"`
	Hazards []HazardView `json:"hazards,omitempty"`
	Plot    string       `json:"plot,omitempty"`

	Warnings []string `json:"warnings,omitempty"`
	Notes    []string `json:"notes,omitempty"`
	Command  string   `json:"command,omitempty"`
}

// A CaseView is the failing case, or the one that was given.
type CaseView struct {
	Size  string     `json:"size"`
	Place *PlaceView `json:"place,omitempty"`
	// Doubts are to be checked against the input.
	Doubts []string `json:"doubts,omitempty"`

	Input      *Excerpt `json:"input"`
	Expected   *Excerpt `json:"expected,omitempty"`
	Got        *Excerpt `json:"got,omitempty"`
	Transcript *Excerpt `json:"transcript,omitempty"`
	Printed    *Excerpt `json:"printed,omitempty"`
	Stderr     *Excerpt `json:"stderr,omitempty"`

	Figures     []FigureView `json:"figures,omitempty"`
	Explanation string       `json:"explanation,omitempty"`
	Free        string       `json:"free,omitempty"`
	// Passing is the nearest input that passes, and Changed the value in which it differs.
	Passing *Excerpt `json:"passing,omitempty"`
	Changed string   `json:"changed,omitempty"`
}

// A PlaceView is a line of a source.
type PlaceView struct {
	File   string `json:"file"`
	Line   int    `json:"line"`
	Source string `json:"source"`
}

// A HazardView has no Input if that is the failing one.
type HazardView struct {
	Message string     `json:"message"`
	Place   *PlaceView `json:"place,omitempty"`
	Input   *Excerpt   `json:"input,omitempty"`
}

// A FigureView is a [draw.Figure].
type FigureView struct {
	Caption string `json:"caption"`
	SVG     string `json:"svg"`
	Arrows  string `json:"arrows,omitempty"`
}

// A GroupView is several programs with one smallest failing input.
type GroupView struct {
	Entries []int    `json:"entries"`
	Input   *Excerpt `json:"input"`
}

// Groups come largest first.
func (c Class) Groups() (views []GroupView) {
	for _, g := range c.groups() {
		if len(g.members) > 1 {
			views = append(views, GroupView{g.members, NewExcerpt(g.input, -1)})
		}
	}
	return views
}

// viewer words an entry, with the page's folder left out of its paths.
type viewer struct {
	page
	folder string
}

func (v *viewer) short(text string) string {
	return display.Escape(strings.ReplaceAll(text, v.folder, ""))
}

func (v *viewer) sentences(messages ...msg.Message) (texts []string) {
	for _, m := range messages {
		texts = append(texts, v.short(v.sentence(WithoutFlags(m))))
	}
	return texts
}

// Shown returns the case that the entry's view shows, or nil.
func (e Entry) Shown() *judge.Trial {
	switch {
	case e.Report == nil:
		return nil
	case e.Failure != nil:
		return e.Failure.Trial
	}
	return e.Given
}

// View words the entry in a locale. Paths are shown from folder, which ends in a separator.
func (e Entry) View(l msg.Locale, folder string) View {
	v := &viewer{page{Style: Style{Locale: l}}, folder}
	out := View{Program: v.short(e.Name), Heading: l.Sprintf("view:not-judged"), Summary: v.short(e.summary(l)), Command: e.Reproduce}
	if e.Err != nil {
		out.Trouble = v.short(WithoutFlags(msg.Of(e.Err)).In(l))
	}
	if e.Report == nil {
		return out
	}
	heading, remarks := e.headline()
	// An assumed limit is worth a warning only where it was passed.
	warnings := slices.DeleteFunc(slices.Clone(e.Warnings), func(m msg.Message) bool { return m.ID == "folder:time-assumed" && e.Verdict != judge.TLE })
	out.Verdict, out.Unchecked, out.Cases = e.Verdict, e.Verdict == judge.AC && e.Checked == 0, e.Cases
	out.Heading, out.Remarks, out.Warnings = heading.In(l), v.sentences(remarks...), v.sentences(warnings...)
	if e.Failure != nil {
		out.Summary = out.Remarks[0]
	}
	if e.Verdict == judge.CE {
		out.Trouble = v.short(e.CompilerOutput.In(l))
		return out
	}
	out.Time, out.Plot, out.Notes = msg.Duration(e.MaxTime).In(l), string(e.plot(l)), v.sentences(e.footnotes()...)
	if e.Shown() != nil {
		out.Case = v.shownCase(e)
	}
	for _, hazard := range e.Hazards {
		view := HazardView{Message: v.sentences(hazard.Message)[0], Place: v.place(hazard.Location, hazard.SourceLine)}
		if e.Shown() == nil || !bytes.Equal(hazard.Input, e.Shown().ShownInput()) {
			view.Input = NewExcerpt(hazard.Input, -1)
		}
		out.Hazards = append(out.Hazards, view)
	}
	if e.Score != nil {
		out.Score = fmt.Sprintf("%g/%g", e.Score.Points, e.Score.Max)
		for _, g := range e.Score.Groups {
			result := cmp.Or(string(g.Verdict), l.Sprintf("report:not-tried"))
			out.Subtasks = append(out.Subtasks, []string{g.Name.In(l), fmt.Sprintf("%g/%g", g.Points, g.Max), result})
		}
	}
	return out
}

func (e Entry) headline() (heading msg.Message, remarks []msg.Message) {
	cases, f := msg.New("count:case", e.Cases), e.Failure
	switch {
	case e.Verdict == "":
		return msg.New("view:stopped"), []msg.Message{msg.New("report:interrupted", cases)}
	case e.Verdict == judge.CE:
		return e.Verdict.Meaning(), nil
	case f == nil && e.Checked == 0:
		return msg.New("view:no-crash"), []msg.Message{msg.New("view:unchecked", cases)}
	case f == nil && e.Given != nil:
		return e.Verdict.Meaning(), []msg.Message{msg.New("view:passed-this")}
	case f == nil && e.Checked < e.Cases:
		return e.Verdict.Meaning(), []msg.Message{msg.New("view:partly-checked", cases, e.Checked)}
	case f == nil:
		return e.Verdict.Meaning(), []msg.Message{msg.New("view:passed", cases)}
	}
	remarks = []msg.Message{f.Reason}
	if f.Recursion {
		remarks = append(remarks, msg.New("report:recursion"))
	}
	if f.Growth != nil {
		remarks = append(remarks, f.Growth.Message())
	}
	if f.Varies {
		remarks = append(remarks, msg.New("report:varies"))
	}
	if e.Interrupted {
		remarks = append(remarks, msg.New("report:interrupted-shrinking"))
	}
	return e.Verdict.Meaning(), remarks
}

func (e Entry) footnotes() []msg.Message {
	limits := msg.And([]msg.Message{msg.Duration(e.Limits.CPU), msg.Bytes(e.Limits.Memory)})
	if e.Language != "" {
		limits = msg.New("report:for-language", limits, e.Language)
	}
	notes := []msg.Message{msg.New("view:used", msg.Duration(e.MaxTime), msg.Bytes(e.MaxMemory), limits)}
	switch f := e.Failure; {
	case e.Given != nil:
	case f == nil:
		notes = append(notes, msg.New("view:largest", judge.DescribeSize(e.Largest)))
	case f.Earlier:
		notes = append(notes, msg.New("view:found-earlier"))
	default:
		notes = append(notes, msg.New("view:found", f.Number, f.Origin))
	}
	return append(notes, e.Notes...)
}

func (v *viewer) shownCase(e Entry) *CaseView {
	t, l := e.Shown(), v.Locale
	c := &CaseView{Input: NewExcerpt(t.ShownInput(), -1)}
	marks := *cmp.Or(t.Difference, &judge.Difference{Expected: -1, Got: -1})
	if t.Case.Answer != nil && t.Transcript == nil {
		c.Expected = NewExcerpt(t.Case.Answer, marks.Expected)
	}
	if t.Transcript != nil {
		c.Transcript = NewExcerpt(transcript(t.Transcript), -1)
	} else if t.Verdict == judge.AC || t.Verdict == judge.WA || len(t.Run.Stdout) > 0 {
		c.Got = NewExcerpt(t.Run.Stdout, marks.Got)
	}
	if len(t.Run.Printed) > 0 {
		c.Printed = NewExcerpt(t.Run.Printed, -1)
	}
	if len(t.Run.Stderr) > 0 {
		c.Stderr = NewExcerpt([]byte(v.short(string(t.Run.Stderr))), -1)
	}
	for _, figure := range draw.Input(e.Shape, t.Case.Input, l) {
		c.Figures = append(c.Figures, FigureView{figure.Caption.In(l), string(figure.SVG), string(figure.Arrows)})
	}
	f := e.Failure
	if f == nil {
		return c
	}
	c.Size, c.Place = describeSize(f).In(l), v.place(f.Location, f.SourceLine)
	if !f.Case.HasOwnAnswer() && e.Given == nil {
		c.Doubts = l.Strings(e.Doubts)
	}
	if f.Explanation != nil {
		c.Explanation = f.Explanation.Text(l)
	}
	if len(f.Matters.Free) > 0 {
		c.Free = l.Sprintf("report:free", msg.And(f.Matters.Free))
	}
	if f.Matters.Passing != nil {
		c.Passing, c.Changed = NewExcerpt(f.Matters.Passing, -1), f.Matters.Changed
	}
	return c
}

func (v *viewer) place(at lang.Location, source string) *PlaceView {
	if at.Line == 0 {
		return nil
	}
	return &PlaceView{v.short(at.File), at.Line, display.Escape(source)}
}
