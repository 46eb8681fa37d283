package audit

import (
	"errors"
	"reflect"
	"slices"
	"strings"
	"testing"

	"example.com/simpan/internal/text/msg"
)

func TestEveryCauseHasACure(t *testing.T) {
	for _, cause := range []Cause{
		NaiveSwap, Sattolo, RandomComparator, ModuloBias, FewSeeds, RelatedSeeds, TooFewRiffles, OverhandClumps, HeldCard, WeakReshuffle,
	} {
		if text := cure(cause, 52).In(msg.Korean); !strings.HasSuffix(text, ".") || strings.Contains(text, "%!") {
			t.Errorf("%s: %s", cause, text)
		}
	}
}

func TestAReporterKeepsToTheDecksBeforeIt(t *testing.T) {
	auditor, _ := New([]int{0, 1, 2}, Options{})
	_ = auditor.Add([]int{2, 0, 1})
	want, in := auditor.Report(), auditor.Reporter()
	_ = auditor.Add([]int{1, 0, 2})
	if got := in("fr"); !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v, want %+v", got.Tests, want.Tests)
	}
	if korean := in("ko"); korean.Tests[0].Name == want.Tests[0].Name || korean.Tests[0].P != want.Tests[0].P {
		t.Errorf("%+v in Korean, %+v in English", korean.Tests[0], want.Tests[0])
	}
}

func TestDeckErrorsListFewCardsAndCompareByValue(t *testing.T) {
	auditor, _ := New([]int{0, 1, 2, 3, 4, 5, 6, 7, 8}, Options{})
	deck := []int{0, 0, 1, 1, 20}
	first, _ := errors.AsType[*DeckError](auditor.Add(deck))
	second, _ := errors.AsType[*DeckError](auditor.Add(slices.Clone(deck)))
	const want = "card 20 is not in the deck; cards 0, 1 are doubled; cards 2, 3, 4, 5, 6 and 2 more are missing; the count is 5, not 9"
	if first.Error() != want || *first != *second || new(DeckError).Error() != "" {
		t.Errorf("got %v and %v, want %s", first, second, want)
	}
}
