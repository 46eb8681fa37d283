package report

import (
	"cmp"
	"fmt"
	"io"
	"slices"
	"strings"

	"example.com/simpan/internal/judge"
	"example.com/simpan/internal/plain"
	"example.com/simpan/internal/text/display"
)

// Class is several programs judged on one problem, with one seed.
type Class struct {
	Problem string
	Seed    uint64
	Entries []Entry
}

// Entry is one program of a class. If it could not be judged, it has an Err
// and no Report.
type Entry struct {
	Run
	Name string
	Err  error
}

// Trouble returns Err, beginning with the program's name.
func (e Entry) Trouble() error {
	if strings.HasPrefix(e.Err.Error(), e.Name) {
		return e.Err
	}
	return fmt.Errorf("%s: %w", e.Name, e.Err)
}

// summary says in one line why a program was not accepted.
func (e Entry) summary() string {
	switch {
	case e.Report == nil:
		line, _, _ := strings.Cut(strings.TrimPrefix(e.Err.Error(), e.Name+": "), "\n")
		if rest, named := strings.CutPrefix(line, e.Name+" "); named {
			line = "it " + rest
		}
		return "not judged: " + line
	case e.Verdict == judge.CE:
		lines := strings.Split(strings.TrimSpace(e.CompilerOutput), "\n")
		first := slices.IndexFunc(lines, func(line string) bool { return strings.Contains(strings.ToLower(line), "error") })
		return strings.TrimSpace(lines[max(first, 0)])
	case e.Failure != nil:
		return e.Failure.Origin + ": " + e.Failure.Reason
	}
	return ""
}

// The table's columns that are treated apart.
const (
	verdictColumn = 1
	scoreColumn   = 2
	maxSummary    = 100
)

func (e Entry) row() []string {
	row := []string{e.Name, "-", "", "-", "-", "-", display.Clip(e.summary(), maxSummary)}
	if e.Report == nil {
		return row
	}
	if row[verdictColumn] = string(e.Verdict); e.Score != nil {
		row[scoreColumn] = fmt.Sprintf("%g/%g", e.Score.Points, e.Score.Max)
	}
	if e.Verdict != judge.CE {
		copy(row[scoreColumn+1:], []string{fmt.Sprint(e.Cases), plain.Duration(e.MaxTime), plain.Bytes(e.MaxMemory)})
	}
	return row
}

// WriteText writes a table with a row for each program.
func (c Class) WriteText(w io.Writer, style Style) error {
	rows := [][]string{{"Program", "Verdict", "Score", "Cases", "Time", "Memory", "Why"}}
	accepted, scored := 0, false
	for _, e := range c.Entries {
		row := e.row()
		if rows, scored = append(rows, row), scored || row[scoreColumn] != ""; row[verdictColumn] == string(judge.AC) {
			accepted++
		}
	}
	if !scored {
		for i, row := range rows {
			rows[i] = slices.Delete(row, scoreColumn, scoreColumn+1)
		}
	}
	p := &page{Style: style}
	p.table(rows)
	p.linef("")
	p.linef("Accepted:  %d of %d", accepted, len(c.Entries))
	p.linef("Problem:   %s", c.Problem)
	p.linef("Seed:      %d", c.Seed)
	c.remarks(p, "Warning:   ", func(e Entry) []string { return e.Warnings })
	c.remarks(p, "Note:      ", func(e Entry) []string {
		if e.Failure != nil {
			return nil // they are about an input that the table does not show
		}
		return e.Notes
	})
	for _, e := range c.Entries {
		if e.Saved != "" {
			p.linef("Saved:     %s: %s", e.Name, e.Saved)
		}
	}
	if accepted < len(c.Entries) {
		p.linef("Note:      To see a failure in full, judge that program alone with --seed %d.", c.Seed)
	}
	_, err := w.Write(p.Bytes())
	return err
}

// table pads by hand, as tabwriter counts a Korean letter as one column.
func (p *page) table(rows [][]string) {
	widths := make([]int, len(rows[0]))
	for _, row := range rows {
		for i, cell := range row {
			row[i] = strings.NewReplacer("\n", `\n`, "\t", " ").Replace(display.Escape(cell))
			widths[i] = max(widths[i], display.Width(row[i]))
		}
	}
	for n, row := range rows {
		var line strings.Builder
		for i, cell := range row {
			padding := strings.Repeat(" ", widths[i]+2-display.Width(cell))
			if n == 0 {
				cell = p.paint("1", cell)
			} else if i == verdictColumn {
				cell = p.verdict(judge.Verdict(cell))
			}
			line.WriteString(cell + padding)
		}
		p.WriteString(strings.TrimRight(line.String(), " ") + "\n")
	}
}

// remarks says each thing once, with whom it concerns unless that is everyone.
func (c Class) remarks(p *page, title string, of func(Entry) []string) {
	var said []string
	whom, ran := map[string][]string{}, 0
	for _, e := range c.Entries {
		if e.Report == nil || e.Verdict == judge.CE {
			continue
		}
		ran++
		for _, remark := range of(e) {
			if whom[remark] == nil {
				said = append(said, remark)
			}
			whom[remark] = append(whom[remark], e.Name)
		}
	}
	for _, remark := range said {
		if names := whom[remark]; len(names) < ran {
			p.linef("%s%s: %s", title, plain.List(names, "and"), sentence(remark))
		} else {
			p.linef("%s%s", title, sentence(remark))
		}
	}
}

// ClassJSON is a class as --json gives it. Its field names are promised for good.
type ClassJSON struct {
	// Verdict is the first that is not AC. It is null if all that were judged
	// are accepted and some were not judged.
	Verdict        *judge.Verdict `json:"verdict"`
	Problem        string         `json:"problem"`
	Cases          int            `json:"cases"`
	Seed           uint64         `json:"seed"`
	MaxMemoryBytes int64          `json:"max_memory_bytes"`
	Programs       []any          `json:"programs"`
}

type unjudgedJSON struct {
	Verdict *judge.Verdict `json:"verdict"`
	Program string         `json:"program"`
	Error   string         `json:"error"`
}

// JSON returns the class ready to be marshalled.
func (c Class) JSON() ClassJSON {
	out := ClassJSON{Problem: c.Problem, Seed: c.Seed}
	otherwise := new(judge.AC)
	for _, e := range c.Entries {
		if e.Report == nil {
			out.Programs, otherwise = append(out.Programs, unjudgedJSON{Program: e.Name, Error: e.Err.Error()}), nil
			continue
		}
		out.Programs = append(out.Programs, e.JSON())
		out.Cases, out.MaxMemoryBytes = out.Cases+e.Cases, max(out.MaxMemoryBytes, e.MaxMemory)
		if out.Verdict == nil && e.Verdict != judge.AC {
			out.Verdict = &e.Verdict
		}
	}
	out.Verdict = cmp.Or(out.Verdict, otherwise)
	return out
}
