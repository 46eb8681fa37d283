package report

import "example.com/simpan/internal/judge"

// JSON is the report as --json gives it. Its field names are promised for good.
type JSON struct {
	Verdict          judge.Verdict       `json:"verdict"`
	Problem          string              `json:"problem"`
	Program          string              `json:"program"`
	Cases            int                 `json:"cases"`
	Seed             uint64              `json:"seed"`
	MaxTimeMS        int64               `json:"max_time_ms"`
	MaxMemoryBytes   int64               `json:"max_memory_bytes"`
	MaxInputBytes    int                 `json:"max_input_bytes"`
	TimeLimitMS      int64               `json:"time_limit_ms"`
	MemoryLimitBytes int64               `json:"memory_limit_bytes"`
	Score            *float64            `json:"score,omitempty"`
	Subtasks         []subtaskJSON       `json:"subtasks,omitzero"`
	Counterexample   *counterexampleJSON `json:"counterexample,omitempty"`
	CompilerOutput   string              `json:"compiler_output,omitempty"`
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
	Transcript string `json:"transcript,omitempty"`
	Stderr     string `json:"stderr"`
	Reason     string `json:"reason"`
	Origin     string `json:"origin"`
	Minimum    bool   `json:"minimum"`
	Varies     bool   `json:"varies"`
	Saved      string `json:"saved,omitempty"`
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

// JSON returns the report ready to be marshalled.
func (r Run) JSON() JSON {
	out := JSON{
		Verdict: r.Verdict, Problem: r.Problem, Program: r.Program, Cases: r.Cases, Seed: r.Seed,
		MaxTimeMS: r.MaxTime.Milliseconds(), MaxMemoryBytes: r.MaxMemory, MaxInputBytes: int(r.Largest.Bytes),
		TimeLimitMS: r.Limits.CPU.Milliseconds(), MemoryLimitBytes: r.Limits.Memory,
		CompilerOutput: r.CompilerOutput, Repeatable: r.Repeatable, Reproduce: r.Reproduce,
		Warnings: append([]string{}, r.Warnings...), Notes: append([]string{}, r.Notes...),
	}
	if r.Score != nil {
		out.Score, out.Subtasks = &r.Score.Points, []subtaskJSON{}
		for _, g := range r.Score.Groups {
			subtask := subtaskJSON{Name: g.Name, Points: g.Points, MaxPoints: g.Max, Cases: g.Cases}
			if g.Verdict != "" {
				subtask.Verdict = &g.Verdict
			}
			out.Subtasks = append(out.Subtasks, subtask)
		}
	}
	if f := r.Failure; f != nil {
		out.Counterexample = &counterexampleJSON{
			Input: string(f.ShownInput()), Transcript: string(transcript(f.Transcript)),
			Stderr: string(f.Run.Stderr), Reason: f.Reason, Origin: f.Origin,
			Minimum: f.Minimality == judge.Minimum, Varies: f.Varies, Saved: r.Saved,
		}
		if f.Replay != nil {
			out.Counterexample.gameJSON = &gameJSON{f.LosingMove}
		} else {
			out.Counterexample.outputsJSON = &outputsJSON{string(f.Case.Answer), string(got(f))}
		}
	}
	return out
}

func got(f *judge.Failure) []byte {
	if f.Verdict == judge.OLE {
		return f.Run.Stdout[:min(len(f.Run.Stdout), maxKeptFlood)]
	}
	return f.Run.Stdout
}
