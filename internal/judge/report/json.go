package report

import (
	"cmp"

	"example.com/simpan/internal/judge"
	"example.com/simpan/internal/text/msg"
)

type classJSON struct {
	// Verdict is the first that is not AC. It is null if all that were judged
	// are accepted and some were not judged.
	Verdict        *judge.Verdict `json:"verdict"`
	Problem        string         `json:"problem"`
	Cases          int            `json:"cases"`
	Seed           uint64         `json:"seed"`
	MaxMemoryBytes int64          `json:"max_memory_bytes"`
	Programs       []any          `json:"programs"`
	Groups         []groupJSON    `json:"groups"`
	Interrupted    bool           `json:"interrupted,omitempty"`
}

type groupJSON struct {
	Input    string   `json:"input"`
	Programs []string `json:"programs"`
}

type testJSON struct {
	Name    string        `json:"name"`
	Verdict judge.Verdict `json:"verdict"`
	Checked bool          `json:"checked"`
	TimeMS  int64         `json:"time_ms"`
}

type unjudgedJSON struct {
	Verdict *judge.Verdict `json:"verdict"`
	Program string         `json:"program"`
	Error   string         `json:"error"`
}

// JSON returns the class as --json gives it. The field names are promised for good.
func (c Class) JSON(l msg.Locale) any {
	if len(c.Entries) == 1 && c.Entries[0].Report != nil {
		out := c.Entries[0].json(l)
		out.Interrupted = c.Interrupted
		return out
	}
	out := classJSON{Problem: c.Problem.In(l), Seed: c.Seed, Programs: []any{}, Interrupted: c.Interrupted}
	out.Groups = []groupJSON{}
	for _, g := range c.groups() {
		out.Groups = append(out.Groups, groupJSON{string(g.input), c.namesOf(g)})
	}
	otherwise := new(judge.AC)
	if c.Interrupted {
		otherwise = nil
	}
	for _, e := range c.Entries {
		if e.Report == nil {
			out.Programs, otherwise = append(out.Programs, unjudgedJSON{Program: e.Name, Error: msg.Of(e.Err).In(l)}), nil
			continue
		}
		out.Programs = append(out.Programs, e.json(l))
		out.Cases, out.MaxMemoryBytes = out.Cases+e.Cases, max(out.MaxMemoryBytes, e.MaxMemory)
		if out.Verdict == nil && e.Verdict != judge.AC {
			out.Verdict = orNull(e.Verdict)
		}
	}
	out.Verdict = cmp.Or(out.Verdict, otherwise)
	return out
}

type programJSON struct {
	Verdict          *judge.Verdict      `json:"verdict"` // null if it was interrupted before any failure
	Problem          string              `json:"problem"`
	Program          string              `json:"program"`
	Cases            int                 `json:"cases"`
	DistinctCases    int                 `json:"distinct_cases"`
	CheckedCases     int                 `json:"checked_cases"`
	Seed             uint64              `json:"seed"`
	MaxTimeMS        int64               `json:"max_time_ms"`
	MaxMemoryBytes   int64               `json:"max_memory_bytes"`
	MaxInputBytes    int64               `json:"max_input_bytes"`
	TimeLimitMS      int64               `json:"time_limit_ms"`
	MemoryLimitBytes int64               `json:"memory_limit_bytes"`
	Score            *float64            `json:"score,omitempty"`
	Subtasks         []subtaskJSON       `json:"subtasks,omitzero"`
	Tests            []testJSON          `json:"tests,omitempty"`
	Counterexample   *counterexampleJSON `json:"counterexample,omitempty"`
	CompilerOutput   string              `json:"compiler_output,omitempty"`
	Hazards          []hazardJSON        `json:"hazards"`
	Interrupted      bool                `json:"interrupted,omitempty"`
	Repeatable       bool                `json:"repeatable"`
	Reproduce        string              `json:"reproduce"`
	Warnings         []string            `json:"warnings"`
	Notes            []string            `json:"notes"`
}

type subtaskJSON struct {
	Name      string         `json:"name"`
	Points    float64        `json:"points"`
	MaxPoints float64        `json:"max_points"`
	Cases     int            `json:"cases"`
	Verdict   *judge.Verdict `json:"verdict"` // null if it was not tried
}

type counterexampleJSON struct {
	Input string `json:"input"`
	*outputsJSON
	*gameJSON
	Transcript string        `json:"transcript,omitempty"`
	Stderr     string        `json:"stderr"`
	Printed    string        `json:"printed,omitempty"`
	Reason     string        `json:"reason"`
	Origin     string        `json:"origin"`
	Minimum    bool          `json:"minimum"`
	Varies     bool          `json:"varies"`
	Saved      string        `json:"saved,omitempty"`
	Location   *locationJSON `json:"location,omitempty"`
	Doubts     []string      `json:"check_against,omitempty"`
	Free       []string      `json:"free_values,omitempty"`
	Passing    string        `json:"nearest_passing,omitempty"`
	Growth     *growthJSON   `json:"growth,omitempty"`
}

type locationJSON struct {
	File string `json:"file"`
	Line int    `json:"line"`
}

type hazardJSON struct {
	Kind string `json:"kind"`
	locationJSON
	Message string `json:"message"`
	Input   string `json:"input"`
}

type growthJSON struct {
	Text   string      `json:"text"`
	Of     string      `json:"of"`
	Power  float64     `json:"power"` // 0 for exponential
	Points []pointJSON `json:"points"`
}

type pointJSON struct {
	Size   int64 `json:"size"`
	TimeMS int64 `json:"time_ms"`
}

func newGrowthJSON(g *judge.Growth, l msg.Locale) *growthJSON {
	if g == nil {
		return nil
	}
	out := &growthJSON{Text: g.Message().In(l), Of: g.Of.In(l), Power: g.Power}
	for _, point := range g.Points {
		out.Points = append(out.Points, pointJSON{point.Size, point.Time.Milliseconds()})
	}
	return out
}

type outputsJSON struct {
	Expected string `json:"expected"`
	Got      string `json:"got"`
}

type gameJSON struct {
	LosingMove *int `json:"losing_move"`
}

// maxKeptFlood is how much is worth keeping of an output that passed its limit.
const maxKeptFlood = 64 << 10

func (e Entry) json(l msg.Locale) programJSON {
	out := programJSON{
		DistinctCases: e.Distinct, CheckedCases: e.Checked, Interrupted: e.Interrupted,
		Verdict: orNull(e.Verdict), Problem: e.Problem.In(l), Program: e.Program, Cases: e.Cases, Seed: e.Seed,
		MaxTimeMS: e.MaxTime.Milliseconds(), MaxMemoryBytes: e.MaxMemory, MaxInputBytes: e.Largest.Bytes,
		TimeLimitMS: e.Limits.CPU.Milliseconds(), MemoryLimitBytes: e.Limits.Memory,
		CompilerOutput: e.CompilerOutput.In(l), Repeatable: e.Repeatable, Reproduce: e.Reproduce,
		Warnings: l.Strings(e.Warnings), Notes: l.Strings(e.Notes),
	}
	out.Hazards = []hazardJSON{}
	for _, h := range e.Hazards {
		out.Hazards = append(out.Hazards, hazardJSON{h.Kind, locationJSON(h.Location), h.Message.In(l), string(h.Input)})
	}
	for _, test := range e.Tests {
		out.Tests = append(out.Tests, testJSON{test.Name.In(l), test.Verdict, test.Checked, test.Time.Milliseconds()})
	}
	if e.Score != nil {
		out.Score, out.Subtasks = &e.Score.Points, []subtaskJSON{}
		for _, g := range e.Score.Groups {
			out.Subtasks = append(out.Subtasks, subtaskJSON{g.Name.In(l), g.Points, g.Max, g.Cases, orNull(g.Verdict)})
		}
	}
	if f := e.Failure; f != nil {
		out.Counterexample = &counterexampleJSON{
			Input: string(f.ShownInput()), Transcript: string(transcript(f.Transcript)),
			Stderr: string(f.Run.Stderr), Printed: string(f.Run.Printed), Reason: f.Reason.In(l), Origin: f.Origin.In(l),
			Minimum: f.Minimality == judge.Minimum, Varies: f.Varies, Saved: e.Saved, Doubts: l.Strings(e.Doubts),
			Free: f.Matters.Free, Passing: string(f.Matters.Passing), Growth: newGrowthJSON(f.Growth, l),
		}
		if f.Line > 0 {
			out.Counterexample.Location = new(locationJSON(f.Location))
		}
		if f.Recursion {
			out.Counterexample.Reason += ". " + msg.New("report:recursion").In(l)
		}
		if f.Replay != nil {
			out.Counterexample.gameJSON = &gameJSON{f.LosingMove}
		} else {
			out.Counterexample.outputsJSON = &outputsJSON{string(f.Case.Answer), string(got(f))}
		}
	}
	return out
}

func orNull(v judge.Verdict) *judge.Verdict {
	if v == "" {
		return nil
	}
	return &v
}

func got(f *judge.Failure) []byte {
	if f.Verdict == judge.OLE {
		return f.Run.Stdout[:min(len(f.Run.Stdout), maxKeptFlood)]
	}
	return f.Run.Stdout
}
