package formula

import (
	_ "embed"
	"strings"
	"sync"
)

// texSigns gives each sign the commands that print it. The first line prints a blank.
//
//go:embed tex.txt
var texSigns string

var texSign = sync.OnceValue(func() map[string]string {
	signs := map[string]string{" ": " "}
	for line := range strings.Lines(texSigns) {
		sign, commands, _ := strings.Cut(line, " ")
		for command := range strings.FieldsSeq(commands) {
			signs[command] = sign
		}
	}
	return signs
})

func (l *lexer) command() {
	whole := lexemes().command.FindString(l.rest)
	if whole == "" {
		l.rest = l.rest[1:]
		return
	}
	name := whole[1:]
	sign, known := texSign()[name]
	switch {
	case known && strings.TrimSpace(sign) == "":
		l.rest, l.spaced = l.rest[len(whole):], true
	case known:
		l.emit(Sign, sign, len(whole))
	case !isLetter(rune(name[0])):
		l.emit(Sign, name, len(whole))
	default:
		l.rest = l.rest[len(whole):]
		l.namedCommand(name)
	}
}

func (l *lexer) namedCommand(name string) {
	switch name {
	case "not":
		l.rest = strings.TrimLeft(l.rest, " ")
		if strings.HasPrefix(l.rest, "=") {
			l.emit(Sign, "≠", 1)
		} else {
			l.emit(Sign, "¬", 0)
		}
	case "hspace", "phantom", "color", "vspace":
		l.argument()
		l.spaced = true
	case "texttt", "mathtt":
		l.emit(Quoted, strings.ReplaceAll(l.argument(), `\`, ""), 0)
	case "text", "textrm", "textbf", "textit", "mbox", "mathrm", "mathit", "mathbf", "mathsf", "mathcal", "operatorname":
		inner := l.argument()
		if strings.Contains(inner, " ") && l.formula > 0 && !strings.ContainsAny(inner, `\_$`) {
			inner = "$ " + inner + " $"
		}
		if strings.HasPrefix(l.rest, `\`) || l.rest != "" && isLetter(rune(l.rest[0])) {
			inner += " "
		}
		l.rest = inner + l.rest
	case "ell":
		l.emit(Word, "l", 0)
	case "bmod", "pmod":
		l.emit(Word, "mod", 0)
	default:
		l.emit(Word, name, 0)
	}
}

// argument takes the group in braces after a command, if one follows closely.
func (l *lexer) argument() string {
	const longest = 200
	text, depth := strings.TrimLeft(l.rest, " "), 0
	for i := 0; i < min(len(text), longest) && text[0] == '{'; i++ {
		switch text[i] {
		case '{':
			depth++
		case '}':
			depth--
		}
		if depth == 0 {
			l.rest = text[i+1:]
			return text[1:i]
		}
	}
	return ""
}
