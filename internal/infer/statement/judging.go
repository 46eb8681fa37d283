package statement

import (
	"math"
	"slices"
	"time"

	"example.com/simpan/internal/infer/page"
	"example.com/simpan/internal/infer/phrase"
)

// Judging is what a statement says of how a program is judged. What it leaves out is zero.
type Judging struct {
	TimeLimit   time.Duration
	MemoryLimit int64 // in bytes
	// Tolerance is the absolute or relative error allowed in real numbers.
	Tolerance float64
	// SeveralAnswers holds the words which say that more than one output is right.
	SeveralAnswers string
	// Interactive holds the words which say that the program talks with the judge.
	Interactive string
}

func readJudging(sentences []page.Sentence) (j Judging) {
	const reach = 12 // sentences from the title of a limit to its amount, as in a table
	timeAt, memoryAt := -reach, -reach
	for i, s := range sentences {
		marks := phrase.Find(phrase.Judging, s.Tokens)
		has := func(meaning string) bool {
			return slices.ContainsFunc(marks, func(m phrase.Mark) bool { return m.Is(meaning) })
		}
		if has("time-limit") && j.TimeLimit == 0 {
			timeAt = i
		}
		if has("memory-limit") && j.MemoryLimit == 0 {
			memoryAt = i
		}
		if s.Section == page.Interaction && j.Interactive == "" {
			j.Interactive = s.String()
		}
		for _, m := range marks {
			amount := 0.0
			if len(m.Numbers) > 0 {
				amount, _ = m.Numbers[0].Constant()
			}
			switch {
			case m.Is("time") && i-timeAt < reach && (j.TimeLimit == 0 || i == timeAt && has("per-language")) && 0 < amount && amount < 1e5:
				unit, _ := time.ParseDuration("1" + m.Detail)
				j.TimeLimit = max(j.TimeLimit, time.Duration(amount*float64(unit)))
			case m.Is("memory") && i-memoryAt < reach && j.MemoryLimit == 0 && 0 < amount && amount < 1e7:
				j.MemoryLimit = int64(amount * map[string]float64{"KB": 1 << 10, "MB": 1 << 20, "GB": 1 << 30}[m.Detail])
			case m.Is("places") && has("error") && 0 < amount && amount < 19 && j.Tolerance == 0:
				j.Tolerance = math.Pow(10, -amount)
			case m.Is("number") && (has("error") || s.Section == page.Output && has("accepted")) && 0 < amount && amount <= 0.1 && j.Tolerance == 0:
				j.Tolerance = math.Round(amount*1e18) / 1e18
			case m.Is("several") && j.SeveralAnswers == "" && s.Section != page.Input && (s.Section == page.Output || m.Detail != "output"):
				j.SeveralAnswers = s.String()
			case m.Is("interactive") && j.Interactive == "":
				j.Interactive = s.String()
			}
		}
	}
	return j
}
