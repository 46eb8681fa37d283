package job

import (
	"context"
	"path/filepath"
	"reflect"
	"strings"

	"example.com/simpan/internal/formats/icpc"
	"example.com/simpan/internal/games"
	"example.com/simpan/internal/problem"
	"example.com/simpan/internal/text/msg"
)

// Export asks for a problem to be written as an ICPC package, in the folder or
// zip at Path. Its report is the lines that say what was written.
type Export struct {
	// Problem is as in [Judge].
	Problem, Path string
	Zip, PassFail bool
	// The rest is not for a game. Each of the Wrong programs gets a test that catches it.
	Flags Flags
	Wrong []string
	Seed  uint64
}

func (j Export) run(ctx context.Context, emit func(Event)) ([]msg.Message, error) {
	target := filepath.Clean(j.Path)
	base, namesZip := strings.CutSuffix(filepath.Base(target), ".zip")
	if j.Path == "" || j.Zip && strings.Trim(base, `./\`) == "" {
		return nil, Usagef("icpc:nameless", j.Path)
	}
	check, write := icpc.CheckFolder, (*icpc.Package).WriteFolder
	if j.Zip || namesZip {
		check, write, target = icpc.CheckZip, (*icpc.Package).WriteZip, strings.TrimSuffix(target, ".zip")+".zip"
	}
	if err := check(target); err != nil {
		return nil, err
	}
	pack, notes, err := j.pack(ctx, emit)
	if err != nil {
		return nil, err
	}
	return append(describeExport(pack, target), notes...), write(pack, ctx, target)
}

func (j Export) pack(ctx context.Context, emit func(Event)) (*icpc.Package, []msg.Message, error) {
	g, isGame := games.Find(j.Problem)
	switch {
	case !isGame:
		return j.publish(ctx, emit)
	case len(j.Wrong) > 0 || !reflect.ValueOf(j.Flags).IsZero():
		return nil, nil, Usagef("export:game-extras", g.Name)
	}
	emit(Preparing{})
	p, err := prepareGame(ctx, g, "", &problem.Spec{})
	if err != nil {
		return nil, nil, err
	}
	if j.PassFail {
		p.Spec.Subtasks = nil
	}
	frozen, err := p.Freeze(ctx, j.Seed)
	if err != nil {
		return nil, nil, err
	}
	return icpc.Export(frozen), nil, nil
}

func describeExport(pack *icpc.Package, target string) []msg.Message {
	tests := msg.New("count:test", pack.Tests)
	var advice []msg.Message
	if pack.Subtasks > 0 {
		tests = msg.New("icpc:tests-in", tests, msg.New("count:subtask", pack.Subtasks))
		advice = append(advice, msg.New("icpc:without-scores"))
	}
	absolute, _ := filepath.Abs(target) // if that fails, so has the writing
	if strings.Trim(strings.TrimSuffix(filepath.Base(absolute), ".zip"), "abcdefghijklmnopqrstuvwxyz0123456789") != "" {
		advice = append(advice, msg.New("icpc:rename"))
	}
	return append([]msg.Message{msg.New("icpc:wrote", target, tests, msg.New("count:submission", pack.Submissions))}, advice...)
}
