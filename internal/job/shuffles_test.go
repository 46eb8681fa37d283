package job_test

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"example.com/simpan/internal/job"
	"example.com/simpan/internal/text/msg"
	"example.com/simpan/shuffle/audit"
)

func auditOf(log string) job.Audit {
	return job.Audit{Logs: []job.Input{job.Typed("log", log)}, Alpha: audit.DefaultAlpha, SkipBad: true}
}

// logOfDecks deals from decks that begin in order, or each where the last ended.
func logOfDecks(decks, cards, dealt int, chained bool, shuffle func([]int, *rand.Rand)) string {
	var log strings.Builder
	random, deck := rand.New(rand.NewPCG(1, 2)), make([]int, cards)
	for i := range decks {
		for place := range deck {
			if i == 0 || !chained {
				deck[place] = place
			}
		}
		shuffle(deck, random)
		fmt.Fprintln(&log, deck[:dealt])
	}
	return log.String()
}

func shuffleFairly(deck []int, r *rand.Rand) {
	r.Shuffle(len(deck), func(i, j int) { deck[i], deck[j] = deck[j], deck[i] })
}

// wantOnlyKorean allows the name of a flag, and looks only at the texts of a picture.
func wantOnlyKorean(t *testing.T, report interface {
	Text(msg.Locale) string
	SVG(msg.Locale) []byte
}) {
	t.Helper()
	words := []string{strings.ReplaceAll(report.Text(msg.Korean), "--start", "")}
	for _, label := range regexp.MustCompile(`>([^<]*)</(?:text|title)>`).FindAllSubmatch(report.SVG(msg.Korean), -1) {
		words = append(words, string(label[1]))
	}
	if english := regexp.MustCompile(`.*([a-z]{3}|%!).*`).FindString(strings.Join(words, "\n")); english != "" {
		t.Errorf("in Korean: %s", english)
	}
}

func TestAKoreanAuditHasOnlyItsCausesInEnglish(t *testing.T) {
	holdLast := func(deck []int, r *rand.Rand) { shuffleFairly(deck[:len(deck)-1], r) }
	swapOnce := func(deck []int, r *rand.Rand) { shuffleFairly(deck[r.IntN(len(deck)-1):][:2], r) }
	for _, log := range []string{
		"3 1 2",
		"Title\n2 1 3\n3 1 2\n1 3 2\n1 1 2",
		"1 1\n3 1\n2 2 2",
		logOfDecks(20, 52, 52, false, shuffleFairly),
		logOfDecks(90, 13, 4, false, shuffleFairly),
		logOfDecks(40, 13, 13, false, holdLast),
		logOfDecks(40, 9, 9, true, swapOnce),
	} {
		report, err := job.Run(t.Context(), auditOf(log), nil)
		if err != nil {
			t.Fatal(err)
		}
		wantOnlyKorean(t, report)
		if english, korean := report.JSON(msg.English), report.JSON(msg.Korean); english.Suspect != korean.Suspect || len(english.Tests) != len(korean.Tests) {
			t.Errorf("%+v in English, but %+v", english, korean)
		}
	}
}

func TestAKoreanMixHasNoEnglish(t *testing.T) {
	requests := []job.Mix{{Model: "overhand", Cards: 5, Like: job.Typed("like", "5 3 1"), Passes: new(2)}}
	for _, model := range job.Models() {
		requests = append(requests, job.Mix{Model: model, Cards: 6})
	}
	for _, request := range requests {
		report, err := job.Run(t.Context(), request, nil)
		if err != nil {
			t.Fatal(err)
		}
		wantOnlyKorean(t, report)
	}
}

func TestADamagedDeckInKorean(t *testing.T) {
	request := auditOf("2 1 3\n3 1 2\n1 3 2\n1 1 2")
	request.SkipBad = false
	_, err := job.Run(t.Context(), request, nil)
	if got, want := msg.Of(err).In(msg.Korean), "log:4:3: 손상된 덱입니다. 겹친 카드: 1. 빠진 카드: 3."; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestAuditDecodesBothOfItsFiles(t *testing.T) {
	path := filepath.Join(t.TempDir(), "deck")
	if err := os.WriteFile(path, []byte("\xe2 \xe0 \xe1\n"), 0o600); err != nil {
		t.Fatal(err)
	}
	file := job.File(path, "windows-1251")
	report, err := job.Run(t.Context(), job.Audit{Logs: []job.Input{file}, Start: file, Alpha: audit.DefaultAlpha}, nil)
	if err != nil || !slices.Equal(report.Start, []string{"в", "а", "б"}) {
		t.Errorf("got %+v, %v", report.Result, err)
	}
}

func TestOnlyALongLogReportsProgress(t *testing.T) {
	const deck = "2 1 3\n"
	for padding, wantEvents := range map[int]bool{1 << 10: false, 4 << 20: true} {
		var last job.Event
		log := deck + "#" + strings.Repeat("-", padding)
		_, err := job.Run(t.Context(), auditOf(log), func(event job.Event) { last = event })
		end := job.LogRead{Bytes: int64(len(log)), Size: int64(len(log)), Ended: true}
		if err != nil || wantEvents && last != end || !wantEvents && last != nil {
			t.Errorf("%d bytes: the last event is %+v, with %v", len(log), last, err)
		}
	}
}

// A face may end the process at once until Preparing, and would leave the bar behind.
func TestMixPreparesBeforeItsFirstPassAndStopsWithItsContext(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	var events []job.Event
	_, err := job.Run(ctx, job.Mix{Model: "riffle", Cards: 52, Passes: new(job.MaxPasses)}, func(event job.Event) {
		events = append(events, event)
		if event == (job.Pass{Number: 3, Of: job.MaxPasses}) {
			cancel()
		}
	})
	if !errors.Is(err, context.Canceled) || events[0] != (job.Preparing{}) || len(events) > 5 {
		t.Errorf("got %v after %d events, the first %T", err, len(events), events[0])
	}
}

func TestShuffleJobsCheckTheirOwnRequests(t *testing.T) {
	if _, err := job.Run(t.Context(), job.Audit{Logs: []job.Input{job.Typed("log", "2 1")}}, nil); !errors.As(err, new(*job.UsageError)) {
		t.Errorf("no alpha: got %v", err)
	}
	if _, err := job.Run(t.Context(), job.Mix{Model: "wash", Cards: 52}, nil); !errors.As(err, new(*job.UsageError)) {
		t.Errorf("no such model: got %v", err)
	}
	for name, request := range map[string]job.Mix{
		"cards":  {Model: "overhand", Cards: -9, Like: job.Typed("like", "5 3 1")},
		"passes": {Model: "riffle", Cards: 52, Passes: new(0)},
		"packet": {Model: "overhand", Cards: 52, Packet: new(0.0)},
	} {
		_, err := job.Run(t.Context(), request, nil)
		if outside, ok := errors.AsType[*job.RangeError](err); !ok || outside.Name != name {
			t.Errorf("%s: got %v", name, err)
		}
	}
}
