package audit_test

import (
	"fmt"
	"slices"
	"testing"

	"example.com/simpan/shuffle/audit"
)

// A setting is a kind of fair log.
type setting struct {
	name    string
	start   []int
	decks   int
	options audit.Options
}

func (s setting) String() string { return fmt.Sprintf("%d decks of %s", s.decks, s.name) }

// falseAlarms counts the fair logs that Holm's rule rejects at each alpha. It
// audits at the smallest, and so spends no time on naming causes at the others.
func (s setting) falseAlarms(t testing.TB, logs int, alphas ...float64) []int {
	s.options.Alpha = slices.Min(alphas)
	alarms := make([]int, len(alphas))
	for seed := range uint64(logs) {
		s.options.Seed = seed
		tests := run(t, s.start, s.decks, fair, seed+uint64(s.decks)<<32, s.options).Tests
		for i, alpha := range alphas {
			if slices.ContainsFunc(tests, func(test audit.Test) bool { return test.P*float64(len(tests)) <= alpha }) {
				alarms[i]++
			}
		}
	}
	return alarms
}

func whole(cards, decks int) setting {
	return setting{fmt.Sprint(cards, " cards"), ascending(cards), decks, audit.Options{}}
}

func unusual(decks int) []setting {
	blackjack := slices.Repeat([]int{1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 10, 10, 10}, 4)
	return []setting{
		{"red and black", slices.Repeat([]int{0, 1}, 4), decks, audit.Options{}},
		{"blackjack values", blackjack, decks, audit.Options{}},
		{"5 of 52", ascending(52), decks, audit.Options{Dealt: 5}},
		{"1 of 52", ascending(52), decks, audit.Options{Dealt: 1}},
		{"2 of 4", ascending(4), decks, audit.Options{Dealt: 2}},
		{"6 blackjack values", blackjack, decks, audit.Options{Dealt: 6}},
		{"6 values, copies unknown", blackjack, decks, audit.Options{Dealt: 6, CopiesUnknown: true}},
	}
}

func TestFalseAlarmsStayWithinAlpha(t *testing.T) {
	if testing.Short() {
		t.Skip("a rate takes thousands of logs")
	}
	// A calibrated audit passes each limit with over 3 standard errors to spare.
	const logs, alpha, limit = 150, 0.2, 44
	settings := slices.Concat(unusual(3), unusual(120), []setting{{"32, start unknown", ascending(32), 5, audit.Options{Suits: 4}}})
	for _, decks := range []int{1, 2, 7, 31, 200} {
		settings = append(settings, whole(3, decks), whole(6, decks), whole(52, decks))
	}
	var rare, all int
	for _, s := range settings {
		alarms := s.falseAlarms(t, logs, audit.DefaultAlpha, alpha)
		if rare, all = rare+alarms[0], all+alarms[1]; alarms[1] > limit {
			t.Errorf("%v: %d false alarms in %d logs at alpha %v", s, alarms[1], logs, alpha)
		}
	}
	total := float64(logs * len(settings))
	if float64(rare) > audit.DefaultAlpha*total || float64(all) > alpha*total || float64(all) < alpha*total/4 {
		t.Errorf("in %v logs, %d false alarms at the default alpha and %d at %v", total, rare, all, alpha)
	}
	if alarms := whole(416, 31).falseAlarms(t, 10, audit.DefaultAlpha); alarms[0] > 1 {
		t.Errorf("416 cards: %d false alarms in 10 logs", alarms[0])
	}
}

// The sweeps print the manual's figures, and take minutes.

func BenchmarkSweepFalseAlarms(b *testing.B) {
	report := func(s setting, logs int) {
		fmt.Printf("%-42v %6d logs: %v at 0.1%%, 1%%, 10%%\n", s, logs, s.falseAlarms(b, logs, 0.001, 0.01, 0.1))
	}
	for _, decks := range []int{1, 2, 10, 46, 1000} {
		for _, cards := range []int{3, 5, 13} {
			report(whole(cards, decks), 3000)
		}
		report(whole(52, decks), 2000)
		report(whole(416, decks), 100)
	}
	for _, s := range slices.Concat(unusual(10), unusual(350)) {
		report(s, 2000)
	}
	report(whole(3, 1e6), 50)
	report(whole(52, 1e6), 10)
}

func BenchmarkSweepUnknownStart(b *testing.B) {
	for _, decks := range []int{1, 10, 46} {
		s := setting{"52, start unknown", ascending(52), decks, audit.Options{Suits: 4}}
		fmt.Printf("%-42v 2000 logs: %v at 0.1%%, 1%%, 10%%\n", s, s.falseAlarms(b, 2000, 0.001, 0.01, 0.1))
	}
}

func BenchmarkSweepPower(b *testing.B) {
	// What a pass says that each fault takes, and then about twice that.
	fewest := []int{3, 30, 150, 150, 1200, 530}
	for _, known := range []bool{true, false} {
		b.Run(fmt.Sprint("start known=", known), func(b *testing.B) {
			for i, f := range promised() {
				options, sizes := audit.Options{}, []int{fewest[i], f.decks}
				if shuffle := f.make(); !known {
					f.make, options.Suits, sizes = same(from(pack([]int{3, 2, 1, 0}, false, false), false, shuffle)), 4, []int{2 * f.decks}
				}
				for _, f.decks = range sizes {
					caught, named, _ := f.score(b, ascending(52), 50, options)
					fmt.Printf("%-20s %5d decks, 50 logs: %d caught, %d named\n", f.name, f.decks, caught, named)
				}
			}
		})
	}
}
