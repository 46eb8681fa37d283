package shrink_test

import (
	"bytes"
	"context"
	"fmt"
	"log/slog"
	"regexp"
	"slices"
	"sync"
	"testing"

	"example.com/simpan/internal/shrink"
	"example.com/simpan/internal/text/token"
)

// evens takes even numbers for the legal inputs.
func evens(passes ...shrink.Pass) shrink.Method {
	return shrink.Method{Passes: passes, Measure: func(input []byte) (token.Size, bool) {
		return token.Measure(input).Size, numbers(input)[0]%2 == 0
	}}
}

func TestTheGateTriesOnlyWhatCouldReplaceItsInput(t *testing.T) {
	ctx, stop := context.WithCancel(t.Context())
	defer stop()
	var tried []string
	g := shrink.NewGate(ctx, evens(), []byte("50"), func(candidate []byte) bool {
		tried = append(tried, string(candidate))
		return numbers(candidate)[0] >= 20
	})
	for _, c := range []struct {
		candidate      string
		smaller, taken bool
	}{{"60", false, false}, {"50", false, false}, {"31", false, false}, {"10", true, false}, {"10", true, false}, {"30", true, true}, {"40", false, false}} {
		if smaller, taken := g.Smaller([]byte(c.candidate)), g.Offer([]byte(c.candidate)); smaller != c.smaller || taken != c.taken {
			t.Errorf("%s: smaller %v, taken %v", c.candidate, smaller, taken)
		}
	}
	if stop(); g.Offer([]byte("20")) || string(g.Current()) != "30" || !slices.Equal(tried, []string{"10", "30"}) {
		t.Errorf("holds %s after trying %q", g.Current(), tried)
	}
}

func TestAnyLegalInputIsSmallerThanAnIllegalOne(t *testing.T) {
	always := func([]byte) bool { return true }
	g := shrink.NewGate(t.Context(), evens(), []byte("1"), always)
	if g.Offer([]byte("-1")) || !g.Offer([]byte("8")) || g.Offer([]byte("10")) {
		t.Errorf("holds %s", g.Current())
	}
	g = shrink.NewGate(t.Context(), shrink.ByShape(parse(t, `n: 1..9`)), []byte("10\n"), always)
	if g.Run(); string(g.Current()) != "10\n" {
		t.Errorf("the passes by shape made %q of an illegal input", g.Current())
	}
}

func TestSmallerIsSafeFromSeveralGoroutines(t *testing.T) {
	g := shrink.NewGate(t.Context(), shrink.ByShape(parse(t, `n: 1..9`)), []byte("5\n"), nil)
	var wg sync.WaitGroup
	for n := range 10 {
		wg.Go(func() {
			if got := g.Smaller(fmt.Appendln(nil, n)); got != (1 <= n && n < 5) {
				t.Errorf("Smaller(%d) = %v", n, got)
			}
		})
	}
	wg.Wait()
}

func TestRunStartsOverAfterAGainAndLogsEachPass(t *testing.T) {
	var log bytes.Buffer
	defer slog.SetDefault(slog.Default())
	slog.SetDefault(slog.New(slog.NewTextHandler(&log, &slog.HandlerOptions{Level: slog.LevelDebug})))
	offering := func(label string, once bool, candidate string) shrink.Pass {
		return shrink.Pass{Label: label, Once: once, Run: func(g *shrink.Gate) { g.Offer([]byte(candidate)) }}
	}
	method := evens(offering("once", true, "8"), offering("miss", false, "0"), offering("gain", false, "4"))
	shrink.NewGate(t.Context(), method, []byte("10"), func(candidate []byte) bool { return candidate[0] != '0' }).Run()
	got := regexp.MustCompile(`pass=\w+ tries=\d gains=\d`).FindAllString(log.String(), -1)
	want := []string{
		"pass=once tries=1 gains=1", "pass=miss tries=1 gains=0", "pass=gain tries=1 gains=1",
		"pass=miss tries=0 gains=0", "pass=gain tries=0 gains=0",
	}
	if !slices.Equal(got, want) {
		t.Errorf("got %q", got)
	}
}
