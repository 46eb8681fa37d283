package icpc

import (
	"regexp"
	"strings"
	"testing"
)

func TestOnlySoundMathematicsIsKept(t *testing.T) {
	for line, want := range map[string]string{
		`$1 \le a_{i}^2 \lt 10^9$`:   `$1 \le a_{i}^2 < 10^9${}`,
		`$$$N≤\frac{a}{2}$$$개`:       `$N\le \frac{a}{2}${}개`,
		`A_{i} ≤ 10^{5}`:             `A${}_{i}$ ≤ 10${}^{5}$`,
		`pay $5 and $6`:              `pay \$5 and \$6`,
		`$a^2^3$`:                    `\$a\textasciicircum{}2\textasciicircum{}3\$`,
		`$\input{x}$`:                `\$\textbackslash{}input\{x\}\$`,
		`${a$ 50% #1`:                `\$\{a\$ 50\% \#1`,
		"**not** `a_b` 2**3 [1] --x": `\textbf{not} \texttt{a\_b} 2**3 {[}1{]} {-}{-}x`,
	} {
		if got := strings.TrimPrefix(statementTeX(line), `\mbox{}`); got != want+"\n" {
			t.Errorf("%s\ngave %s", line, got)
		}
	}
}

func FuzzStatementTeX(f *testing.F) {
	f.Add("# T\n\n$a_{i} \\le \\sqrt{2}$ `x` **y**\n```\n\\end{document} %\n```")
	known := mathCommands + " frac sqrt mathrm mathit mathtt mathbf mbox section texttt textbf textbackslash textasciicircum textasciitilde "
	f.Fuzz(func(t *testing.T, statement string) {
		tex, depth, dollars := statementTeX(statement), 0, 0
		for _, token := range regexp.MustCompile(`\\[a-zA-Z]+|\\.|[{}$%#&]`).FindAllString(tex, -1) {
			depth += map[string]int{"{": 1, "}": -1}[token]
			dollars += map[string]int{"$": 1}[token]
			if depth < 0 || strings.ContainsAny(token[:1], "%#&") || len(token) > 2 && !regexp.MustCompile(`\b`+token[1:]+`\b`).MatchString(known) {
				t.Fatalf("%q in %q", token, tex)
			}
		}
		if depth != 0 || dollars%2 != 0 {
			t.Fatalf("unbalanced: %q", tex)
		}
	})
}
