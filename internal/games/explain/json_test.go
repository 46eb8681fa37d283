package explain_test

import (
	"bytes"
	"encoding/json"
	"fmt"
	"strings"
	"testing"

	"example.com/simpan/internal/games/explain"
)

// pieces notes the largest single write.
type pieces struct {
	whole   bytes.Buffer
	largest int
}

func (p *pieces) Write(piece []byte) (int, error) {
	p.largest = max(p.largest, len(piece))
	return p.whole.Write(piece)
}

func TestJSONIsTheEncodersInSmallPieces(t *testing.T) {
	for _, n := range []int{2, 512, 1024, 1026, 9000} {
		players := fmt.Sprintln(n, strings.Repeat("1 ", n))
		for _, c := range []struct{ game, input string }{
			{"overhand", strings.Repeat("26 13\n", n)},
			{"cardgame", fmt.Sprintln(n, repeat(n, func(i int) string { return fmt.Sprint(i+1, " ") }))},
			{"tournament", fmt.Sprintln(5, "1 1", players, "1 1 2 1 2", players)},
			{"tournament", fmt.Sprintln(n, strings.Repeat("1 2\n", n))},
			{"plates", fmt.Sprintln(n, "here", strings.Repeat("R", n), repeat(n, func(i int) string { return fmt.Sprintln(0, i) }))},
		} {
			explanation, err := explainText(c.game, c.input)
			if err != nil {
				t.Fatal(err)
			}
			var got pieces
			want, _ := json.MarshalIndent(explanation, "", "  ")
			if err := explain.WriteJSON(&got, explanation); err != nil || got.whole.String() != string(want)+"\n" || got.largest > 512<<10 {
				t.Errorf("%s of %d: got %d bytes in pieces of up to %d, want %d; %v", c.game, n, got.whole.Len(), got.largest, len(want)+1, err)
			}
		}
	}
}
