package statement

import (
	"cmp"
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
	timeAt, memoryAt, badge := -reach, -reach, ""
	for i, s := range sentences {
		marks := judgingMarks(phrase.Find(phrase.Judging, s.Tokens))
		if marks.has("time-limit") && j.TimeLimit == 0 {
			timeAt = i
		}
		if marks.has("memory-limit") && j.MemoryLimit == 0 {
			memoryAt = i
		}
		if s.Section == page.Interaction || marks.has("interactive") {
			j.Interactive = cmp.Or(j.Interactive, s.String())
		}
		j.Tolerance = cmp.Or(j.Tolerance, marks.tolerance(s.Section))
		for _, m := range marks {
			switch amount := amountOf(m); {
			case m.Is("time") && i-timeAt < reach && (j.TimeLimit == 0 || i == timeAt && marks.has("per-language")) && 0 < amount && amount < 1e5:
				unit, _ := time.ParseDuration("1" + m.Detail)
				j.TimeLimit = max(j.TimeLimit, time.Duration(amount*float64(unit)))
			case m.Is("memory") && i-memoryAt < reach && j.MemoryLimit == 0 && 0 < amount && amount < 1e7:
				j.MemoryLimit = int64(amount * map[string]float64{"KB": 1 << 10, "MB": 1 << 20, "GB": 1 << 30}[m.Detail])
			case m.Is("several") && m.Detail == "badge":
				badge = s.String()
			case m.Is("several") && (s.Section == page.Output || m.Detail != "output") && !breaksTie(s, m):
				j.SeveralAnswers = cmp.Or(j.SeveralAnswers, s.String())
			}
		}
	}
	// A site gives the same badge to a problem that only has a tolerance.
	if j.Tolerance == 0 {
		j.SeveralAnswers = cmp.Or(j.SeveralAnswers, badge)
	}
	return j
}

type judgingMarks []phrase.Mark

func (marks judgingMarks) has(meaning string) bool {
	return slices.ContainsFunc(marks, func(m phrase.Mark) bool { return m.Is(meaning) })
}

func (marks judgingMarks) tolerance(section page.Section) float64 {
	for _, m := range marks {
		switch amount := amountOf(m); {
		case m.Is("places") && marks.has("error") && 0 < amount && amount < 19:
			return math.Pow(10, -amount)
		case m.Is("number") && (marks.has("error") || section == page.Output && marks.has("accepted")) && 0 < amount && amount <= 0.1:
			return math.Round(amount*1e18) / 1e18
		}
	}
	return 0
}

func amountOf(m phrase.Mark) (amount float64) {
	if len(m.Numbers) > 0 {
		amount, _ = m.Numbers[0].Constant()
	}
	return amount
}

// breaksTie reports whether "if there are several answers, print" goes on to say which.
func breaksTie(s page.Sentence, m phrase.Mark) bool {
	rest := phrase.Find(phrase.Judging, s.Tokens[m.To-1:])
	return len(rest) > 0 && rest[0].From == 0 && rest[0].Is("tie-break") && !judgingMarks(rest).has("several")
}
