package report_test

import (
	"encoding/csv"
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"example.com/simpan/internal/judge"
	"example.com/simpan/internal/judge/report"
	"example.com/simpan/internal/testenv"
	"example.com/simpan/internal/text/msg"
)

func failing(name, input string) report.Entry {
	return entry(name, judge.Report{Verdict: judge.WA, Failure: failure(input)})
}

// written returns the folder, and its sheet's rows after the first.
func written(t *testing.T, entries ...report.Entry) (dir string, rows [][]string) {
	t.Helper()
	dir = filepath.Join(t.TempDir(), "week 1")
	if _, err := (report.Class{Entries: entries}).WriteFolder(dir, msg.Korean); err != nil {
		t.Fatal(err)
	}
	sheet, marked := strings.CutPrefix(read(t, dir, "results.csv"), "\ufeff학생,")
	if !marked || !strings.HasSuffix(sheet, "\r\n") {
		t.Fatalf("Excel would misread %q", sheet)
	}
	rows, err := csv.NewReader(strings.NewReader("," + sheet)).ReadAll()
	if err != nil {
		t.Fatal(err)
	}
	return dir, rows[1:]
}

func read(t *testing.T, path ...string) string {
	t.Helper()
	text, err := os.ReadFile(filepath.Join(path...))
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

func TestAStudentsNameStaysTextInTheSheet(t *testing.T) {
	for _, class := range []map[string]string{
		{
			"c/=1+1.py": "'=1+1", "c/@x.py": "'@x", "c/ ＝1.py": "' ＝1", "c/007.py": "'007", "c/3-12.py": "'3-12", "c/1e5.py": "'1e5", "c/20231234.c": "20231234",
			"c/\u1100\u1175\u11b7.py": "김", "c/\xb9\xda.py": "박", "c/a,\"b\".py": `a,"b"`, "c/lee.c": "lee.c", "c/lee.py": "lee.py", "c/Kim.c": "Kim", "c/kim.c": "kim",
		},
		{"/c/kim/main.py": "kim", "/c/lee/Main.java": "lee"},
		{"only.py": "only"},
	} {
		var entries []report.Entry
		for program := range class {
			entries = append(entries, failing(program, "-1\n"))
		}
		dir, rows := written(t, entries...)
		for i, row := range rows {
			if want := class[entries[i].Name]; row[0] != want || row[8] != "'-1" {
				t.Errorf("got %q, want %q", row, want)
			}
		}
		pages, _ := os.ReadDir(filepath.Join(dir, "students"))
		folded := map[string]bool{}
		for _, page := range pages {
			folded[strings.ToLower(page.Name())] = !strings.ContainsAny(page.Name(), `"<>`)
		}
		if len(folded) != len(class) {
			t.Errorf("%d pages for %d students", len(folded), len(class))
		}
	}
}

func TestStudentsAreGroupedByTheirInput(t *testing.T) {
	entries := []report.Entry{
		failing("a.py", "7\n"), failing("b.py", "1\n"), entry("c.py", judge.Report{Verdict: judge.AC}), failing("d.py", "1\n"), {Name: "e.py", Err: errors.New("gone")},
	}
	_, rows := written(t, entries...)
	var groups []string
	for _, row := range rows {
		groups = append(groups, row[7])
	}
	if !slices.Equal(groups, []string{"2", "1", "", "1", ""}) {
		t.Errorf("got %q", groups)
	}
	text := report.Class{Entries: entries}.Text(report.Style{Locale: msg.English})
	if !strings.Contains(text, "\n2 programs fail on this input: b.py and d.py\n    1\n\nAccepted") {
		t.Error(text)
	}
}

func TestAPageHoldsUsersTextAsTextAndNoOtherStudent(t *testing.T) {
	dir, _ := written(t, failing("<b>#.py", "<script>&\n"+strings.Repeat("1\n", 99)), failing("other.py", "1\n"))
	page, index := read(t, dir, "students", "_b_#.html"), read(t, dir, "index.html")
	for _, text := range []string{page, index} {
		if strings.Contains(text, "<script") || strings.Contains(text, "<b>") || !strings.Contains(text, "&lt;script&gt;&amp;") {
			t.Error(text)
		}
	}
	if strings.Contains(page, "other") || !strings.Contains(page, "base64,PHNjcmlwdD4m") || !strings.Contains(index, `href="students/_b_%23.html"`) {
		t.Error(page, index)
	}
}

func TestAReportReplacesOnlyAnUneditedOne(t *testing.T) {
	dir, _ := written(t, failing("a.py", "1\n"))
	again := report.Class{Entries: []report.Entry{failing("a.py", "22\n")}}
	for _, file := range []string{"results.csv", "index.html", "students/a.html"} {
		if _, err := again.WriteFolder(dir, msg.English); err != nil || !strings.Contains(read(t, dir, file), "22") {
			t.Fatal(file, err)
		}
		ours := read(t, dir, file)
		if err := os.WriteFile(filepath.Join(dir, file), []byte("grades"), 0o666); err != nil {
			t.Fatal(err)
		}
		testenv.WantError(t, report.CheckFolder(dir, []string{"a.py"}), filepath.Base(file))
		if _, err := again.WriteFolder(dir, msg.English); err == nil || read(t, dir, file) != "grades" {
			t.Errorf("%s was replaced", file)
		}
		if err := os.WriteFile(filepath.Join(dir, file), []byte(ours), 0o666); err != nil {
			t.Fatal(err)
		}
	}
}
