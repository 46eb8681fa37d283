package shuffles

import (
	"strings"
	"testing"

	"example.com/simpan/internal/text/msg"
	"example.com/simpan/shuffle/audit"
)

func TestTheCatalogueNamesEachCauseAndNoOther(t *testing.T) {
	causes := []audit.Cause{
		audit.NaiveSwap, audit.Sattolo, audit.RandomComparator, audit.ModuloBias, audit.FewSeeds, audit.RelatedSeeds,
		audit.TooFewRiffles, audit.OverhandClumps, audit.HeldCard, audit.WeakReshuffle, audit.Unknown,
	}
	if entries := len(msg.File("cause")); entries != len(causes) {
		t.Errorf("%d entries for %d causes", entries, len(causes))
	}
	for _, cause := range causes {
		var text strings.Builder
		AuditJSON{Candidates: []candidate{{Cause: cause}}}.writeCandidates(&text, msg.English)
		if !strings.HasPrefix(text.String(), "\nLikely cause: "+string(cause)+"\n") {
			t.Errorf("%s is shown as %q", cause, &text)
		}
	}
}
