package decklog

import (
	"io"
	"math"
	"regexp"
	"slices"
	"strings"

	"example.com/simpan/internal/text/display"
	"example.com/simpan/internal/text/scan"
)

// These hold a table of every order of seven cards.
const maxCountsBytes, maxCountsRows = 512 << 10, 6000

// readCounts reads the text as a table of how often each order came, if it is
// one. Its brackets and colons mean nothing, and a dictionary has a row for each entry.
func (f *file) readCounts(text string) error {
	if strings.Contains(text, "{") || strings.Contains(text, "map[") {
		text = regexp.MustCompile(`((?::|=>) *\d+)[ ,}]`).ReplaceAllString(strings.ReplaceAll(text, "map[", "["), "$1\n")
	}
	spaced := strings.NewReplacer("\x1b[", "\x1b[", "Counter(", " ", "(", " ", ")", " ", "[", " ", "]", " ", "{", " ", "}", " ", `"`, " ", ":", " ", "=", " ")
	flat := &file{Cursor: scan.NewCursor(strings.NewReader(spaced.Replace(text)), f.Name)}
	err := readRows(&flat.Cursor, func(r *row) error {
		if flat.keep(r); len(flat.sample) > maxCountsRows {
			return io.EOF
		}
		return nil
	})
	if err != nil || len(flat.sample) < 2 {
		return nil
	}
	usual, _ := commonest(flat.sample, func(r row) int { return len(r.tokens) })
	isOdd := func(r row) bool { return len(r.tokens) != len(usual.tokens) || !slices.ContainsFunc(r.tokens, isWhole) }
	rows := slices.DeleteFunc(slices.Clone(flat.sample), isOdd)
	if 3*len(rows) <= len(flat.sample) || len(rows) < 2 {
		return nil
	}
	c := &columns{usual: pattern{width: len(usual.tokens)}, roles: f.log.Columns.spread(len(usual.tokens))}
	if f.log.Columns == nil && f.log.Form == "" {
		c.findCounts(transpose(wordsOf(rows)), flat.sample[0].tokens)
	}
	at := slices.Index(c.roles, times)
	if c.doubt.id != "" {
		return f.errorAt(c.doubt.token, c.doubt.id, display.Quote(c.doubt.name()))
	} else if at < 0 || len(c.roles) > c.usual.width || slices.ContainsFunc(rows, func(r row) bool { return !isWhole(r.tokens[at]) }) {
		return nil
	}
	// An outcome that was passed over with the titles would seem never to have come.
	letters := func(r row) string {
		return string(slices.Sorted(slices.Values([]rune(r.tokens[min(len(r.tokens)-1, count(at == 0))].name()))))
	}
	for _, r := range flat.sample {
		t := r.tokens[0]
		if isOdd(r) && (t.line > rows[0].tokens[0].line && t.line < rows[len(rows)-1].tokens[0].line || slices.ContainsFunc(rows, func(other row) bool { return letters(r) == letters(other) })) {
			return f.errorAt(t, "decklog:odd-count")
		}
	}
	for _, r := range rows {
		f.sample = append(f.sample, row{tokens: slices.Clone(c.read(&r).cards)})
	}
	keys := f.reshaped()
	c.vocabulary = learnVocabulary(keys, f.log.Start)
	c.add(slices.Concat(transpose(wordsOf(keys))...))
	f.layout = &layout{columns: c, textLines: len(flat.sample) - len(rows)}
	f.log.note("decklog:counts", len(rows), whole(rows[0].tokens[at]), rows[0].tokens[at].line)
	for i, key := range keys {
		if err := f.log.take(deck{key.tokens, whole(rows[i].tokens[at]), f}); err != nil {
			return err
		}
	}
	return nil
}

// areTallies reports whether rows of different numbers all have one sum, as in a table of each card at each place.
func areTallies(rows [][]token) bool {
	_, alike := commonest(rows, total)
	return alike == len(rows) && alike > 2 && total(rows[0]) > 0 && !agree(rows)
}

func total(words []token) (sum int) {
	for _, t := range words {
		sum += whole(t)
	}
	return sum
}

// findCounts looks for numbers before or after outcomes that all differ.
func (c *columns) findCounts(table [][]token, header []token) {
	last := len(table) - 1
	for at, column := range table {
		// No table lists most orders of many cards, so in a long row only the ends are tried.
		if at > 0 && at < last && last > 4*margin || slices.ContainsFunc(column, func(t token) bool { return t.name()[0] > '9' }) || isRun(column) {
			continue
		}
		roles, outcomes := slices.Repeat(Columns{skipped}, len(table)), [][]token{}
		for i, other := range table {
			if i != at && (i < at || at == 0) && (varies(other) || !other[0].isText()) {
				roles[i], outcomes = eachCard, append(outcomes, other)
			}
		}
		if len(outcomes) == 0 || len(outcomes) > 1 && isCounter(outcomes[0]) || doubles(combine(outcomes)) {
			continue
		}
		named := at == 0 && isCountHeading(header[0]) || at == last && isCountHeading(header[len(header)-1])
		alone := at == 0 || !slices.ContainsFunc(table[at+1:], func(other []token) bool { return varies(other) && isWhole(other[0]) })
		if sure, maybe := areCounts(column, outcomes, at == 0, alone); sure || named && alone && varies(column) && countFunc(column, isWhole) == len(column) {
			roles[at], c.roles = times, roles
			return
		} else if maybe {
			c.doubt = doubt{token: column[0], id: "decklog:maybe-counts"}
			return
		}
	}
}

func varies(column []token) bool { return kinds(column) > 1 && !strings.HasSuffix(column[0].text, "%") }

func isCountHeading(t token) bool {
	return slices.Contains([]string{"count", "counts", "freq", "frequency", "times", "횟수", "빈도"}, stem(t))
}

// areCounts tells counts from seeds or scores: most orders are there, the total
// is round, or the rows are sorted as for uniq.
func areCounts(column []token, outcomes [][]token, first, alone bool) (sure, maybe bool) {
	var share float64 // of all the orders of the cards
	if orders := transpose(outcomes); areAnagrams(orders) || agree(orders) {
		share = float64(len(column)) / math.Gamma(float64(max(len(outcomes), len(characters(orders[0])))+1))
	}
	large, round := total(column) >= 5*len(column) && varies(column), total(column)%100 == 0
	fromOne := whole(slices.MinFunc(column, ascending)) == 1
	switch {
	case countFunc(column, isWhole) < len(column):
		return false, share > 0.99 && kinds(column) > 1
	case large && share > 0.1:
		return alone && (round || share > 0.8), true
	case len(outcomes) == 1:
		return large && alone && !fromOne && (round || outcomes[0][0].class != number), false
	default:
		return first && fromOne && len(column) >= 20 && isKey(outcomes[0]) && !isCounter(column), false
	}
}
