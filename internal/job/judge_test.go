package job_test

import (
	"os"
	"slices"
	"strings"
	"testing"

	"example.com/simpan/internal/job"
	"example.com/simpan/internal/judge"
	"example.com/simpan/internal/judge/report"
	"example.com/simpan/internal/program/build"
	"example.com/simpan/internal/program/run"
	"example.com/simpan/internal/testenv"
	"example.com/simpan/internal/text/msg"
)

func TestMain(m *testing.M) {
	run.ServeIfHelper()
	os.Exit(m.Run())
}

func TestAJobNeedsNoFace(t *testing.T) {
	wrongFrom7 := build.Source{Argv: []string{testenv.Need(t, "sh"), "-c", "read n; [ $n -lt 7 ] && echo $n || echo no"}}
	request := job.Judge{
		Flags:    job.Flags{Against: "cat", Inputs: job.Description{Written: job.Typed("shape", "n: 1..99")}, From: job.Typed("found", "50")},
		Programs: []job.Program{{Source: wrongFrom7}},
	}
	var phases []judge.Phase
	prepared := false
	class, err := job.Run(t.Context(), request, func(event job.Event) {
		switch event := event.(type) {
		case job.Preparing:
			prepared = phases == nil
		case job.Judging:
			phases = append(phases, event.Phase)
		}
	})
	if err != nil || class.Err() != nil {
		t.Fatal(err, class.Err())
	}
	if want := []judge.Phase{judge.Building, judge.Hunting, judge.Shrinking}; !prepared || !slices.Equal(slices.Compact(phases)[:3], want) {
		t.Errorf("prepared first: %t; then %v", prepared, phases)
	}
	for locale, want := range map[msg.Locale]string{
		msg.English: "WA (wrong answer) on case 1: found\nLine 1 has \"no\" in place of \"7\".\n\nInput (the minimum",
		msg.Korean:  "WA (틀렸습니다) 1번째 케이스: found\n1번째 줄이 다릅니다. 정답: \"7\", 출력: \"no\".\n\n반례 (최소",
	} {
		if got := class.Text(report.Style{Locale: locale}); !strings.HasPrefix(got, want) {
			t.Errorf("got\n%s", got)
		}
	}
}
