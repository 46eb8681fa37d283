package cli

import (
	"cmp"
	"io"
	"os"
	"strings"

	"github.com/spf13/pflag"

	"example.com/simpan/internal/job"
	"example.com/simpan/internal/text/msg"
)

// locale is the language of the command line. Main sets it, once.
var locale = msg.English

// chooseLocale looks ahead at the arguments, so that a mistake in them is told in the right language.
// The system's language is only for a person at a terminal: scripts must ask.
func chooseLocale(args []string, system func() string, atTerminal bool) (msg.Locale, error) {
	flags := pflag.NewFlagSet("", pflag.ContinueOnError)
	flags.ParseErrorsAllowlist.UnknownFlags = true
	flags.SetOutput(io.Discard)
	flags.BoolP("help", "h", false, "")
	asked, asJSON := flags.String("locale", "", ""), flags.Bool("json", false, "")
	_ = flags.Parse(args) // the command reports any mistake
	source, name := "--locale", *asked
	if name == "" {
		source, name = "SIMPAN_LOCALE", os.Getenv("SIMPAN_LOCALE")
	}
	if name == "" && atTerminal && !*asJSON {
		chosen, _ := parseLocale(system())
		return chosen, nil
	}
	chosen, known := parseLocale(cmp.Or(name, "en"))
	if !known {
		return chosen, job.Usagef("cli:bad-locale", source, name)
	}
	return chosen, nil
}

// parseLocale takes "ko", "ko-KR" or "ko_KR.UTF-8". It gives English for a language that it does not know.
func parseLocale(name string) (_ msg.Locale, known bool) {
	if end := strings.IndexAny(name, "-_.:@"); end >= 0 {
		name = name[:end]
	}
	if strings.EqualFold(name, string(msg.Korean)) {
		return msg.Korean, true
	}
	return msg.English, strings.EqualFold(name, string(msg.English))
}

// systemLanguage follows gettext, in which LANGUAGE counts only once a locale is set.
func systemLanguage() string {
	name := cmp.Or(os.Getenv("LC_ALL"), os.Getenv("LC_MESSAGES"), os.Getenv("LANG"))
	switch name {
	case "":
		return desktopLanguage()
	case "C", "POSIX":
		return name
	}
	return cmp.Or(os.Getenv("LANGUAGE"), name)
}
