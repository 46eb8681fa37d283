package decklog

import (
	"math"
	"regexp"
	"slices"
	"strings"

	"example.com/simpan/internal/text/display"
	"example.com/simpan/internal/text/scan"
)

// maxCountsBytes holds a table of every order of eight cards.
const maxCountsBytes = 2 << 20

// readCounts reads the text as a table of how often each order came, if it is
// one. Its brackets and colons mean nothing, and a dictionary has a row for each entry.
func (f *file) readCounts(text string) error {
	if strings.Contains(text, "{") || strings.Contains(text, "map[") {
		text = regexp.MustCompile(`((?::|=>) *\d+)[ ,}]`).ReplaceAllString(strings.ReplaceAll(text, "map[", "["), "$1\n")
	}
	spaced := strings.NewReplacer("Counter(", " ", "(", " ", ")", " ", "[", " ", "]", " ", "{", " ", "}", " ", `"`, " ", ":", " ", "=", " ")
	flat := &file{Cursor: scan.NewCursor(strings.NewReader(spaced.Replace(text)), f.Name)}
	if readRows(&flat.Cursor, func(r *row) error { flat.keep(r); return nil }) != nil || len(flat.sample) < 2 {
		return nil
	}
	usual, _ := commonest(flat.sample, func(r row) int { return len(r.tokens) })
	rows := slices.DeleteFunc(slices.Clone(flat.sample), func(r row) bool {
		return len(r.tokens) != len(usual.tokens) || !slices.ContainsFunc(r.tokens, isWhole)
	})
	if 2*len(rows) <= len(flat.sample) {
		return nil
	}
	c := &columns{usual: pattern{width: len(usual.tokens)}, roles: f.log.Columns.spread(len(usual.tokens))}
	if f.log.Columns == nil && f.log.Form == "" {
		named := regexp.MustCompile(`(?i)^.*(count|freq|times\b|횟수|빈도)`).MatchString(text)
		c.findCounts(tableOf(rows), named)
	}
	at := slices.Index(c.roles, times)
	if c.doubt.id != "" {
		return f.errorAt(c.doubt.token, c.doubt.id, display.Quote(c.doubt.name()))
	} else if at < 0 || slices.ContainsFunc(rows, func(r row) bool { return !isWhole(r.tokens[at]) }) {
		return nil
	}
	for _, r := range rows {
		f.sample = append(f.sample, row{tokens: slices.Clone(c.read(&r).cards)})
	}
	keys := f.reshaped()
	c.vocabulary = learnVocabulary(keys, f.log.Start)
	c.add(slices.Concat(tableOf(keys)...))
	f.layout = &layout{columns: c, textLines: len(flat.sample) - len(rows)}
	f.log.note("decklog:counts", len(rows), whole(rows[0].tokens[at]), rows[0].tokens[at].line)
	for i, key := range keys {
		if err := f.log.take(deck{key.tokens, whole(rows[i].tokens[at]), f}); err != nil {
			return err
		}
	}
	return nil
}

// findCounts looks for numbers before or after outcomes that all differ. They
// could be seeds or scores, so it takes a sign that they are counts.
func (c *columns) findCounts(table [][]token, named bool) {
	varies := func(column []token) bool { return kinds(column) > 1 && !strings.HasSuffix(column[0].text, "%") }
	for at, column := range table {
		roles, keys, total, n := slices.Repeat(Columns{skipped}, len(table)), [][]token{}, 0, len(column)
		for i, other := range table {
			if i != at && (i < at || at == 0) && (varies(other) || !other[0].isText()) {
				roles[i], keys = eachCard, append(keys, other)
			}
		}
		if len(keys) == 0 || countFunc(column, isWhole) < n || isRun(column) || kinds(combine(keys)) < n || len(keys) > 1 && isCounter(keys[0]) {
			continue
		}
		for _, t := range column {
			total += whole(t)
		}
		var share float64 // of all the orders of the cards
		if orders := transpose(keys); areAnagrams(orders) || agree(orders) {
			share = float64(n) / math.Gamma(float64(max(len(keys), len(characters(orders[0])))+1))
		}
		alone := at == 0 || !slices.ContainsFunc(table[at+1:], func(other []token) bool { return varies(other) && isWhole(other[0]) })
		large, round := total >= 5*n && varies(column), total%100 == 0
		ofOrders := large && share > 0.1
		ofCards := large && alone && len(keys) == 1 && whole(slices.MinFunc(column, ascending)) != 1 && (round || keys[0][0].class != number)
		fromUniq := at == 0 && n >= 20 && len(keys) > 1 && isKey(keys[0]) && !isCounter(column) && whole(slices.MinFunc(column, ascending)) == 1
		if ofOrders && (!alone || !round && share < 0.8) {
			c.doubt = doubt{token: column[0], id: "decklog:maybe-counts"}
			return
		} else if ofOrders || ofCards || fromUniq || named && alone && varies(column) && !isKey(column) && (at > 0 || len(keys) > 1) {
			roles[at], c.roles = times, roles
			return
		}
	}
}
