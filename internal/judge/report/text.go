package report

import (
	"bytes"
	"fmt"
	"strings"

	"example.com/simpan/internal/judge"
	"example.com/simpan/internal/text/display"
	"example.com/simpan/internal/text/msg"
)

// Text returns the report for a person. The class must not be empty.
func (c Class) Text(style Style) string {
	switch {
	case len(c.Entries) == 0:
		return ""
	case len(c.Entries) == 1 && c.Entries[0].Report != nil:
		return c.Entries[0].text(style) + c.whereWritten(style)
	}
	return c.table(style) + c.whereWritten(style)
}

func (c Class) whereWritten(style Style) string {
	if c.Written == "" {
		return ""
	}
	return display.Escape(style.Locale.Sprintf("class:written", c.Written)) + "\n"
}

func (e Entry) text(style Style) string {
	p := &page{Style: style}
	p.findings(e)
	p.footer(e)
	return p.String()
}

func (p *page) findings(e Entry) {
	if e.Verdict != "" {
		p.WriteString(p.verdict(e.Verdict) + " ")
	}
	switch f := e.Failure; {
	case e.Verdict == "":
		p.linef("report:interrupted", msg.New("count:case", e.Cases))
	case e.Verdict == judge.CE:
		p.linef("report:in-program", e.Verdict.Meaning(), e.Program)
		p.section(msg.New("report:compiler"), indented(e.CompilerOutput.In(p.Locale)))
	case f == nil && e.Checked == 0:
		p.linef("report:on-cases-unchecked", msg.New("count:case", e.Cases))
	case f == nil && e.Checked < e.Cases:
		p.linef("report:on-cases-checked", e.Verdict.Meaning(), msg.New("count:case", e.Cases), e.Checked)
	case f == nil:
		p.linef("report:on-cases", e.Verdict.Meaning(), msg.New("count:case", e.Cases))
	default:
		p.linef("report:on-case", e.Verdict.Meaning(), f.Number, f.Origin)
		p.failure(f)
		if len(e.Doubts) > 0 && !f.Case.HasOwnAnswer() {
			p.section(msg.New("report:doubts"), indented(msg.Join("\n", e.Doubts...).In(p.Locale)))
		}
	}
	p.hazards(e)
	if e.Score != nil && e.Verdict != judge.CE {
		p.score(e.Score)
	}
	p.tests(e)
}

func (p *page) failure(f *judge.Failure) {
	p.line(p.sentence(f.Reason))
	if f.Recursion {
		p.linef("report:recursion")
	}
	if f.Growth != nil {
		p.line(f.Growth.Message().In(p.Locale))
	}
	if f.Varies {
		p.linef("report:varies")
	}
	if f.Line > 0 {
		p.section(msg.New("report:location", f.File, f.Line), indented(f.SourceLine))
	}
	switch {
	case f.Replay != nil: // the transcript holds the whole input
		p.excerpt(msg.New("report:whole-transcript", describeSize(f)), transcript(f.Transcript), -1)
	case f.Transcript != nil:
		p.excerpt(msg.New("report:input", describeSize(f)), f.Case.Input, -1)
		p.excerpt(msg.New("report:transcript"), transcript(f.Transcript), -1)
	default:
		p.excerpt(msg.New("report:input", describeSize(f)), f.ShownInput(), -1)
		p.outputs(f)
	}
	if len(f.Run.Printed) > 0 {
		p.excerpt(msg.New("function:printed"), f.Run.Printed, -1)
	}
	if len(f.Run.Stderr) > 0 {
		p.excerpt(msg.New("report:stderr"), f.Run.Stderr, -1)
	}
	p.matters(f.Matters)
	if f.Explanation != nil {
		p.section(msg.New("report:explanation"), indented(f.Explanation.Text(p.Locale)))
	}
}

func (p *page) hazards(e Entry) {
	for _, hazard := range e.Hazards {
		isShown := e.Failure != nil && bytes.Equal(hazard.Input, e.Failure.ShownInput())
		if isShown && e.Failure.Reason.String() == hazard.Message.String() {
			continue // it is the verdict
		}
		body := indented(p.sentence(hazard.Message))
		if hazard.Line > 0 {
			body += indented(fmt.Sprintf("%s:%d: %s", hazard.File, hazard.Line, hazard.SourceLine))
		}
		if isShown {
			p.section(msg.New("report:hazard-above"), body)
			continue
		}
		p.section(msg.New("report:hazard"), body)
		p.excerpt(msg.New("report:hazard-input"), hazard.Input, -1)
	}
}

func (p *page) matters(m judge.Matters) {
	if len(m.Free) > 0 {
		p.section(msg.New("report:matters"), indented(p.Locale.Sprintf("report:free", msg.And(m.Free))))
	}
	if m.Passing != nil {
		p.excerpt(msg.New("report:passing", m.Changed), m.Passing, -1)
	}
}

func (p *page) outputs(f *judge.Failure) {
	marks := judge.Difference{Expected: -1, Got: -1}
	if f.Difference != nil {
		marks = *f.Difference
	}
	if f.Case.Answer != nil {
		p.excerpt(msg.New("report:expected"), f.Case.Answer, marks.Expected)
	}
	if f.Verdict == judge.WA || len(f.Run.Stdout) > 0 {
		p.excerpt(msg.New("report:got"), f.Run.Stdout, marks.Got)
	}
}

func describeSize(f *judge.Failure) msg.Message {
	switch {
	case f.Minimality == judge.Minimum:
		return msg.New("report:minimum")
	case f.Minimality == judge.NotShrunk:
		return judge.DescribeSize(f.Size)
	case f.Transcript == nil && f.Size.Tokens < f.FoundAt.Tokens:
		return msg.New("report:smallest-from", f.FoundAt.Tokens)
	default:
		return msg.New("report:smallest")
	}
}

func transcript(turns []judge.Turn) []byte {
	var text []byte
	for _, turn := range turns {
		arrow := '<'
		if turn.FromProgram {
			arrow = '>'
		}
		for line := range bytes.Lines(turn.Text) {
			text = fmt.Appendf(text, "%c %s\n", arrow, bytes.TrimRight(line, "\r\n"))
		}
	}
	return text
}

func (p *page) score(score *judge.Score) {
	var rows [][]string
	for _, group := range score.Groups {
		result := string(group.Verdict)
		switch group.Verdict {
		case "":
			result = p.Locale.Sprintf("report:not-tried")
		case judge.AC:
			result = p.Locale.Sprintf("report:passed", group.Verdict, msg.New("count:case", group.Cases))
		}
		rows = append(rows, []string{"    " + group.Name.In(p.Locale), fmt.Sprintf("%g/%g", group.Points, group.Max), result})
	}
	p.section(msg.New("report:score", score.Points, score.Max), display.Table(rows, func(row, column int, cell string) string {
		if verdict := score.Groups[row].Verdict; column == 2 && verdict != "" {
			return strings.Replace(cell, string(verdict), p.verdict(verdict), 1)
		}
		return cell
	}))
}

// facts say what the verdict rests on.
func (p *page) facts(e Entry) {
	if e.Verdict != judge.CE {
		limits := msg.And([]msg.Message{msg.Duration(e.Limits.CPU), msg.Bytes(e.Limits.Memory)})
		if e.Language != "" {
			limits = msg.New("report:for-language", limits, e.Language)
		}
		p.linef("report:problem", e.Problem)
		p.linef("report:used", msg.Duration(e.MaxTime), msg.Bytes(e.MaxMemory), limits)
		if e.Failure == nil {
			p.linef("report:largest", judge.DescribeSize(e.Largest))
		}
	}
	p.linef("report:seed", e.Seed)
	for _, warning := range e.Warnings {
		p.linef("report:warning", p.sentence(warning))
	}
	for _, note := range e.Notes {
		p.linef("report:note", p.sentence(note))
	}
}

func (p *page) footer(e Entry) {
	p.line("")
	p.facts(e)
	if e.Interrupted && e.Failure != nil {
		p.linef("report:note", msg.New("report:interrupted-shrinking"))
	} else if !e.Repeatable && !e.Interrupted {
		p.linef("report:note", msg.New("report:unrepeatable"))
	}
	if e.Saved != "" {
		p.linef("report:saved", e.Saved)
	} else if e.Failure != nil && display.Cuts(e.Failure.ShownInput()) {
		p.linef("report:note", msg.New("report:cut-short"))
	}
	if e.Failure != nil && e.Reproduce != "" {
		p.linef("report:reproduce", e.Reproduce)
	}
}
