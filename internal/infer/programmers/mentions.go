package programmers

// Finding the quantities that a sentence speaks of.

import (
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"example.com/simpan/internal/program/harness"
)

// A mention is words such as "a, b의 길이". In a sentence it is replaced by one sign, from firstSign on.
type mention struct {
	quantities []*quantity
	// inward counts the steps from a list to its elements, as in "a의 원소" or "a[i]".
	inward int
}

const (
	firstSign = '\ue000'
	sign      = `[\x{e000}-\x{f8ff}]`
	// maxMentions keeps the signs within their range.
	maxMentions = 1000
)

// A sentence is one of the limits, with signs for its mentions.
type sentence struct {
	source, text string
	mentions     []mention
}

func (s *sentence) mentionAt(text string) mention { return s.mentions[[]rune(text)[0]-firstSign] }

// A descriptor is one of the words that may follow a name.
const descriptor = `^(?:\[(?P<index>[^\[\],]{1,8})\]` +
	`|\s*(?:의|에 (?:있는|담긴|들어있는|들어 있는)|안의)?\s*(?:(?P<each>각각의|각|모든)\s*)?` +
	`(?:(?P<rows>행의? ?(?:길이|개수|수|크기)|세로 ?(?:길이|크기))|(?P<width>열의? ?(?:길이|개수|수|크기)|가로 ?(?:길이|크기))` +
	`|(?P<length>길이|크기|자릿수|(?:원소|요소)의? ?(?:개수|수))|(?P<element>원소들?|요소들?|항목|행|문자열|단어)|(?P<sum>합)|배열|리스트|값|숫자|수))`

func (p *problem) scan(source string) *sentence {
	s := &sentence{source: source}
	names := slices.SortedFunc(maps.Keys(p.names), func(a, b string) int { return len(b) - len(a) })
	for i, name := range names {
		if names[i] = regexp.QuoteMeta(name); name[0] < 0x80 {
			names[i] = `\b` + names[i] + `\b`
		}
	}
	name := `(?:` + strings.Join(names, "|") + `)`
	one, list := regexp.MustCompile(name), regexp.MustCompile(`"[^"]*"|'[^']*'|`+name+`(?:\s*(?:,|와|과|및)\s*`+name+`)*`)
	rest := pattern(sign).ReplaceAllString(normalize(source), "")
	for at := list.FindStringIndex(rest); at != nil && len(s.mentions) < maxMentions; at = list.FindStringIndex(rest) {
		named := rest[at[0]:at[1]]
		s.text, rest = s.text+rest[:at[0]], rest[at[1]:]
		if named[0] == '"' || named[0] == '\'' {
			s.text += named
			continue
		}
		var m mention
		used := 0
		for _, name := range one.FindAllString(named, -1) {
			var q *quantity
			if q, m.inward, used = describe(p.names[name], rest); q != nil {
				m.quantities = append(m.quantities, q)
			}
		}
		s.add(m)
		rest = rest[used:]
	}
	s.text += rest
	return s
}

// add joins a mention to the one just before it, as in "a의 길이, b의 길이".
func (s *sentence) add(m mention) {
	joint := pattern(sign + `(\s*(?:,|와|과)\s*)$`).FindStringSubmatchIndex(s.text)
	if last := len(s.mentions) - 1; joint != nil && s.mentions[last].inward == m.inward {
		s.text, s.mentions[last].quantities = s.text[:joint[2]], append(s.mentions[last].quantities, m.quantities...)
		return
	}
	s.text, s.mentions = s.text+string(firstSign+rune(len(s.mentions))), append(s.mentions, m)
}

// describe follows the words after a name to the quantity that they mean, or nil, and says how many bytes they take.
func describe(named *quantity, words string) (q *quantity, inward, used int) {
	q = named
	re, a := pattern(descriptor), named.owner
	for q == a.value || q != nil && !q.isLength {
		m := re.FindStringSubmatch(words[used:])
		if m == nil {
			if each := pattern(`^의 (각|모든) \p{Hangul}+?(은|는|이|가)\s`).FindStringSubmatchIndex(words[used:]); each != nil {
				inward, used = inward+1, used+each[4]
			}
			break
		}
		has := func(group string) bool { return m[re.SubexpIndex(group)] != "" }
		switch column, err := strconv.Atoi(m[re.SubexpIndex("index")]); {
		case err == nil && inward == 1 && 0 <= column && column < len(a.columns):
			q = a.columns[column]
		case err == nil, has("sum"):
			q = nil
		case has("rows") && !has("each"):
			q = a.length(0)
		case has("rows"), has("width"):
			q = a.length(1)
		case has("length"):
			q = a.length(inward)
		case has("index"), has("element"):
			inward++
		}
		used += len(m[0])
	}
	return q, inward, used
}

// length returns that of a parameter's lists or strings, so many steps in, or nil.
func (a *parameter) length(inward int) *quantity {
	if len(a.lengths) == 0 || inward > len(a.lengths) {
		return nil
	}
	return a.lengths[min(inward, len(a.lengths)-1)]
}

// bounded returns what a range means for a mention. For a string that is its length.
func (m mention) bounded(ofLength bool) (quantities []*quantity) {
	for _, q := range m.quantities {
		switch a := q.owner; {
		case q.isLength:
		case ofLength && len(a.lengths) > 0:
			q = a.length(m.inward)
		case a.kind == harness.String:
			q = a.length(m.inward)
		}
		if q != nil {
			quantities = append(quantities, q)
		}
	}
	return quantities
}

// learnNames takes the names that a sentence gives to the columns of a list, as in
// "[a, b] 형태", or to its lengths. topic is the parameter that was last spoken of.
func (p *problem) learnNames(s *sentence, topic *parameter) {
	name := func(word string, q *quantity) {
		if word = strings.TrimSpace(word); p.names[word] == nil && q != nil && pattern(`^([A-Za-z]\w*|\p{Hangul}[\p{Hangul} ]+)$`).MatchString(word) {
			p.names[word] = q
		}
	}
	for _, m := range pattern(`\[([^\[\]]+,[^\[\]]+)\]`).FindAllStringSubmatch(normalize(s.source), -1) {
		if words := strings.Split(m[1], ","); topic != nil && len(words) == len(topic.columns) {
			for i, word := range words {
				name(word, topic.columns[i])
			}
		}
	}
	for _, m := range pattern(`(`+sign+`)\s*=\s*([A-Za-z]\w*)\s*(?:[≤<]|$)|([A-Za-z]\w*)\s*=\s*(`+sign+`)`).FindAllStringSubmatch(s.text, -1) {
		if quantities := s.mentionAt(m[1] + m[4]).quantities; len(quantities) == 1 {
			name(m[2]+m[3], quantities[0])
		}
	}
	if m := pattern(`\b([A-Za-z])\s*[x*X]\s*([A-Za-z])\b`).FindStringSubmatch(s.text); m != nil && topic != nil && len(topic.lengths) > 1 {
		name(m[1], topic.lengths[0])
		name(m[2], topic.lengths[1])
	}
}

// topic returns the first parameter that a sentence mentions, or else the last topic.
func (s *sentence) topic(last *parameter) *parameter {
	for _, m := range s.mentions {
		if len(m.quantities) > 0 {
			return m.quantities[0].owner
		}
	}
	return last
}
