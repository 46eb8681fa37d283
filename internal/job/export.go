package job

import (
	"context"
	"path/filepath"
	"strings"

	"example.com/simpan/internal/formats/icpc"
	"example.com/simpan/internal/problem"
	"example.com/simpan/internal/text/msg"
)

// Export asks for a game to be written as an ICPC package, in the folder or zip
// at Path. Its report is the lines that say what was written.
type Export struct {
	Game, Path    string
	Zip, PassFail bool
}

func (j Export) run(ctx context.Context, emit func(Event)) ([]msg.Message, error) {
	g, err := findGame(j.Game)
	if err != nil {
		return nil, err
	}
	target := filepath.Clean(j.Path)
	base, namesZip := strings.CutSuffix(filepath.Base(target), ".zip")
	if j.Path == "" || j.Zip && strings.Trim(base, `./\`) == "" {
		return nil, Usagef("icpc:nameless", j.Path)
	}
	emit(Preparing{})
	p, err := prepareGame(ctx, g, "", &problem.Spec{})
	if err != nil {
		return nil, err
	}
	if j.PassFail {
		p.Spec.Subtasks = nil
	}
	frozen, err := p.Freeze(ctx, 1)
	if err != nil {
		return nil, err
	}
	pack := icpc.Export(frozen)
	write := pack.WriteFolder
	if j.Zip || namesZip {
		write, target = pack.WriteZip, strings.TrimSuffix(target, ".zip")+".zip"
	}
	return describeExport(pack, target), write(ctx, target)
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
