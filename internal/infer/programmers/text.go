package programmers

import (
	"math/big"
	"strings"

	"example.com/simpan/internal/infer/page"
)

// plainLines returns the lines that hold anything. A row of a table is one, with tabs between its cells.
func plainLines(source string) (lines []string) {
	source = pattern(`(?is)<table.*?</table>`).ReplaceAllStringFunc(source, func(table string) string {
		return pattern(`(?i)<br ?/?>|</?(p|div)\b[^>]*>|\s*[\r\n]\s*`).ReplaceAllString(table, "")
	})
	source = page.Text(pattern(`(?i)</?q>`).ReplaceAllString(source, `"`))
	source = strings.NewReplacer("`", "", "\u00a0", " ", "\u2005", " ", "\u200b", "", "\r", "\n").Replace(source)
	for line := range strings.Lines(source) {
		if line = strings.TrimSpace(line); line != "" {
			lines = append(lines, line)
		}
	}
	return lines
}

// title returns a line without the marks of a heading or of an item in a list.
func title(line string) string { return strings.Trim(line, " \t#*[]【】<>:■●▶") }

// partAtLimits returns the sentences before the list of limits, and those in it.
func partAtLimits(lines []string) (story, limits []string) {
	into := &story
	for _, line := range lines {
		switch heading := title(line); {
		case pattern(`^(제한 ?(사항|조건)|입력 ?형식|(?i:constraints))$`).MatchString(heading):
			into = &limits
		case pattern(`^(출력 ?형식|(정확성|효율성) 테스트.{0,20}|테스트 ?케이스 구성.*|입출력 ?예.{0,4}|예제 ?입출력)$`).MatchString(heading):
			into = &story
		default:
			line = pattern(`^([-*•◦▪·](\s+|$))+`).ReplaceAllString(strings.ReplaceAll(line, "**", ""), "")
			for sentence := range strings.Lines(pattern(`(다\.)\s+`).ReplaceAllString(line, "$1\n")) {
				*into = append(*into, strings.TrimSpace(sentence))
			}
		}
	}
	return story, limits
}

// normalize writes a sentence's numbers and signs in one way each.
func normalize(sentence string) string {
	s := strings.NewReplacer("<=", "≤", ">=", "≥", "≦", "≤", "≧", "≥", "＜", "<", "−", "-", "–", "-", "×", "*", "{", "", "}", "",
		"“", `"`, "”", `"`, "‘", "'", "’", "'", "∼", "~").Replace(sentence)
	s = pattern(`\b\d{1,3}(,\d{3})+\b`).ReplaceAllStringFunc(s, func(number string) string { return strings.ReplaceAll(number, ",", "") })
	s = pattern(`\b\d+[십백천]?[만억조]|\b\d+천`).ReplaceAllStringFunc(s, func(number string) string {
		return strings.NewReplacer("십", "0", "백", "00", "천", "000", "만", "0000", "억", "00000000", "조", "000000000000").Replace(number)
	})
	s = pattern(`\(\s*=\s*(\w+)\s*\)`).ReplaceAllString(s, "= $1")
	s = pattern(`\s?\([^()]*\p{Hangul}[^()]*\)`).ReplaceAllStringFunc(s, func(remark string) string {
		if pattern(`이상|이하|[≤<]`).MatchString(remark) {
			return remark
		}
		return ""
	})
	return pattern(`(\d)\s*x\s*(\d)`).ReplaceAllString(s, "$1*$2")
}

// constant works out a number such as 2*10^5 or 2^31-1.
func constant(text string) (_ int64, ok bool) {
	m := pattern(`^(-)?(?:(\d{1,19})\*)?(\d{1,19})(?:\^(\d\d?))?([-+]\d{1,19})?$`).FindStringSubmatch(strings.ReplaceAll(text, " ", ""))
	if m == nil {
		return 0, false
	}
	part := func(digits string, otherwise int64) *big.Int {
		if number, ok := new(big.Int).SetString(digits, 10); ok {
			return number
		}
		return big.NewInt(otherwise)
	}
	value := new(big.Int).Exp(part(m[3], 0), part(m[4], 1), nil)
	if value.Mul(value, part(m[2], 1)); m[1] != "" {
		value.Neg(value)
	}
	value.Add(value, part(m[5], 0))
	return value.Int64(), value.IsInt64()
}
