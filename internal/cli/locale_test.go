package cli

import (
	"strings"
	"testing"

	"example.com/simpan/internal/text/msg"
)

func TestWhichLocaleIsChosen(t *testing.T) {
	for _, c := range []struct {
		env, args string
		terminal  bool
		want      msg.Locale
	}{
		{"LANG=ko_KR.UTF-8", "judge", true, msg.Korean},
		{"LANG=ko_KR.UTF-8", "judge", false, msg.English},
		{"LANG=ko_KR.UTF-8", "judge --json", true, msg.English},
		{"LANG=ko_KR.UTF-8 LC_ALL=C LANGUAGE=ko", "judge", true, msg.English},
		{"LANG=en_US.UTF-8 LC_MESSAGES=ko_KR", "judge", true, msg.Korean},
		{"LANG=en_US.UTF-8 LANGUAGE=ko:en", "judge", true, msg.Korean},
		{"LANG=kok_IN", "judge", true, msg.English},
		{"LANG=ko_KR SIMPAN_LOCALE=en", "judge", true, msg.English},
		{"LANG=C SIMPAN_LOCALE=ko", "judge --json", false, msg.Korean},
		{"LANG=C SIMPAN_LOCALE=ko", "--locale en judge", true, msg.English},
		{"LANG=C", "stress -h --fresh --locale=KO", false, msg.Korean},
		{"LANG=C", "judge t -- java --locale ko", true, msg.English},
	} {
		for _, name := range []string{"LANG", "LANGUAGE", "LC_ALL", "LC_MESSAGES", "SIMPAN_LOCALE"} {
			t.Setenv(name, "")
		}
		for setting := range strings.FieldsSeq(c.env) {
			name, value, _ := strings.Cut(setting, "=")
			t.Setenv(name, value)
		}
		if got, err := chooseLocale(strings.Fields(c.args), systemLanguage, c.terminal); got != c.want || err != nil {
			t.Errorf("%+v: %v, %v", c, got, err)
		}
	}
}
