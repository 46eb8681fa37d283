package infer_test

import "testing"

func TestSeveralAnswersAndTolerance(t *testing.T) {
	type want struct {
		several   bool
		tolerance float64
	}
	for output, want := range map[string]want{
		"If there are several answers, print any.":              {several: true},
		"Print the stations in any order.":                      {several: true},
		"If there are several answers, print the smallest one.": {},
		"Print YES if any stone is left.":                       {},
		"가능한 배치가 여러 가지라면 그중 하나를 출력한다.":                          {several: true},
		"답이 여러 개라면 가장 작은 것을 출력한다.":                              {},
		"스페셜 저지": {several: true},
		"스페셜 저지\n\n정답과의 절대오차 또는 상대오차가 10<sup>-4</sup> 이하이면 된다.":          {tolerance: 1e-4},
		"Your answer is accepted if its relative error is at most 10-9.": {tolerance: 1e-9},
	} {
		r := read(t, "Input\nThe only line contains an integer n (1 ≤ n ≤ 50).\nOutput\n"+output, "3")
		if (r.SeveralAnswers != "") != want.several || r.Tolerance != want.tolerance || r.Unread != nil {
			t.Errorf("%s: several %q, tolerance %v, unread %q", output, r.SeveralAnswers, r.Tolerance, r.Unread)
		}
	}
}
