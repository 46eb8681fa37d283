package workspace

import "testing"

func TestAStatementNamesItsFolder(t *testing.T) {
	for statement, want := range map[string]string{
		"\nBest stretch\ntime limit per test: 1 second":    "Best-stretch",
		"Home\nContests\nC - Two Paths\nTime Limit: 2 sec": "C-Two-Paths",
		"로그인\n9998번\n제출\n문제\n":                             "9998번",
		"Score : 300 points\n\nA. B":                       "problem",
		"문제\n두 수를 더하시오.":                                   "problem",
		"<html>":                                           "problem",
	} {
		if got := folderName(Title(statement)); got != want {
			t.Errorf("%q: %q, want %q", statement, got, want)
		}
	}
}
