// Package report presents a judge's findings: as text, as JSON, and as files
// to keep.
package report

import (
	"bytes"
	"cmp"
	"fmt"
	"io"
	"strings"
	"text/tabwriter"

	"example.com/simpan/internal/judge"
	"example.com/simpan/internal/plain"
	"example.com/simpan/internal/text/display"
	"example.com/simpan/internal/text/msg"
)

// Run is a judge's report with what the command adds to it.
type Run struct {
	*judge.Report
	Reproduce string // a command line that repeats the run
	Saved     string // the file that holds the failing input, if it was kept
}

// Style says how text may be decorated.
type Style struct{ Colour bool }

func (s Style) paint(code, text string) string {
	if !s.Colour {
		return text
	}
	return "\x1b[" + code + "m" + text + "\x1b[0m"
}

func (s Style) verdict(v judge.Verdict) string {
	if v == judge.AC {
		return s.paint("1;32", string(v))
	}
	return s.paint("1;31", string(v))
}

// Meaning spells a verdict out.
func Meaning(v judge.Verdict) string {
	return map[judge.Verdict]string{
		judge.AC: "accepted", judge.WA: "wrong answer", judge.TLE: "time limit exceeded",
		judge.MLE: "memory limit exceeded", judge.RTE: "run-time error", judge.OLE: "output limit exceeded",
		judge.IDLE: "idle", judge.CE: "compile error",
	}[v]
}

type page struct {
	bytes.Buffer
	Style
}

// linef escapes its arguments, any of which may hold the user's text.
func (p *page) linef(format string, args ...any) {
	p.WriteString(display.Escape(fmt.Sprintf(format, args...)) + "\n")
}

func (p *page) section(title, body string) {
	fmt.Fprintf(p, "\n%s\n%s", p.paint("1", display.Escape(title)), cmp.Or(body, "    (nothing)\n"))
}

// WriteText writes the report for a person.
func (r Run) WriteText(w io.Writer, style Style) error {
	p := &page{Style: style}
	p.WriteString(style.verdict(r.Verdict) + " ")
	switch f := r.Failure; {
	case r.Verdict == judge.CE:
		p.linef("(%s) in %s", Meaning(r.Verdict), r.Program)
		p.section("The compiler says", indented(r.CompilerOutput))
	case f == nil:
		p.linef("(%s) on %s", Meaning(r.Verdict), plain.Count(r.Cases, "case"))
	default:
		p.linef("(%s) on case %d: %s", Meaning(r.Verdict), f.Number, f.Origin)
		p.failure(f)
	}
	if r.Score != nil && r.Verdict != judge.CE {
		p.score(r.Score)
	}
	p.footer(r)
	_, err := w.Write(p.Bytes())
	return err
}

func (p *page) failure(f *judge.Failure) {
	p.linef("%s", sentence(f.Reason))
	if f.Varies {
		p.linef("The program's output varies from run to run on this same input. Look for randomness, " +
			"uninitialised memory, or reliance on the order of a hash table.")
	}
	switch talk := block(display.Excerpt(transcript(f.Transcript))); {
	case f.Replay != nil: // the transcript holds the whole input
		p.section("Transcript ("+describeSize(f)+"; < to the program, > from it)", talk)
	case f.Transcript != nil:
		p.section("Input ("+describeSize(f)+")", block(display.Excerpt(f.Case.Input)))
		p.section("Transcript (< to the program, > from it)", talk)
	default:
		p.section("Input ("+describeSize(f)+")", block(display.Excerpt(f.Case.Input)))
		p.outputs(f)
	}
	if len(f.Run.Stderr) > 0 {
		p.section("Standard error", block(display.Excerpt(f.Run.Stderr)))
	}
	if f.Explanation != "" {
		p.section("Explanation", indented(f.Explanation))
	}
}

func (p *page) outputs(f *judge.Failure) {
	marks := judge.Difference{Expected: -1, Got: -1}
	if f.Difference != nil {
		marks = *f.Difference
	}
	if f.Case.Answer != nil {
		p.section("Expected", block(display.MarkedExcerpt(f.Case.Answer, marks.Expected)))
	}
	if f.Verdict == judge.WA || len(f.Run.Stdout) > 0 {
		p.section("Got", block(display.MarkedExcerpt(f.Run.Stdout, marks.Got)))
	}
}

func describeSize(f *judge.Failure) string {
	switch {
	case f.Minimality == judge.Minimum:
		return "the minimum: every smaller input passes"
	case f.Minimality == judge.NotShrunk:
		return f.Size.String()
	case f.Transcript == nil && f.Size.Tokens < f.FoundAt.Tokens:
		return fmt.Sprintf("the smallest found, down from %d tokens", f.FoundAt.Tokens)
	default:
		return "the smallest found"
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
	var body strings.Builder
	table := tabwriter.NewWriter(&body, 0, 0, 2, ' ', 0)
	for _, group := range score.Groups {
		result := "not tried"
		switch group.Verdict {
		case "":
		case judge.AC:
			result = p.verdict(group.Verdict) + " on " + plain.Count(group.Cases, "case")
		default:
			result = p.verdict(group.Verdict)
		}
		fmt.Fprintf(table, "    %s\t%g/%g\t%s\n", display.Escape(group.Name), group.Points, group.Max, result)
	}
	table.Flush()
	p.section(fmt.Sprintf("Score %g of %g", score.Points, score.Max), body.String())
}

func (p *page) footer(r Run) {
	p.linef("")
	if r.Verdict != judge.CE {
		limits := fmt.Sprintf("%s and %s", plain.Duration(r.Limits.CPU), plain.Bytes(r.Limits.Memory))
		if r.Language != "" {
			limits += " for " + r.Language
		}
		p.linef("Problem:   %s", r.Problem)
		p.linef("Used:      at most %s and %s; the limits are %s", plain.Duration(r.MaxTime), plain.Bytes(r.MaxMemory), limits)
		if r.Failure == nil {
			p.linef("Largest:   %s", r.Largest)
		}
	}
	p.linef("Seed:      %d", r.Seed)
	for _, warning := range r.Warnings {
		p.linef("Warning:   %s", sentence(warning))
	}
	for _, note := range r.Notes {
		p.linef("Note:      %s", sentence(note))
	}
	if !r.Repeatable {
		p.linef("Note:      Timing or chance had a part in this result, so the same seed may not repeat it.")
	}
	if r.Saved != "" {
		p.linef("Saved:     %s", r.Saved)
	} else if r.Failure != nil && display.Cuts(r.Failure.ShownInput()) {
		p.linef("Note:      The input is cut short above; --save DIR keeps all of it.")
	}
	if r.Failure != nil && r.Reproduce != "" {
		p.linef("Reproduce: %s", r.Reproduce)
	}
}

func indented(text string) string {
	var out strings.Builder
	for line := range strings.Lines(text) {
		out.WriteString(strings.TrimRight("    "+display.Escape(strings.TrimRight(line, "\r\n")), " ") + "\n")
	}
	return out.String()
}

// sentence ends a clause. Its first word may be a file name, so only those
// that simpan itself begins with get a capital.
func sentence(clause string) string {
	for _, opening := range []string{"the ", "line ", "move ", "it "} {
		if strings.HasPrefix(clause, opening) {
			clause = strings.ToUpper(clause[:1]) + clause[1:]
		}
	}
	return strings.TrimSuffix(clause, ".") + "."
}

func block(excerpt msg.Message) string {
	if text := excerpt.String(); len(excerpt.Args) > 1 {
		return text + "\n"
	}
	return ""
}
