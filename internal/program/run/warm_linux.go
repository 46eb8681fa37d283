package run

import (
	"context"
	"errors"
	"slices"
)

// maxServers bounds the warm runners that one Runner keeps alive.
const maxServers = 6

// A command's credit is about how many fresh starts its warm runs have saved.
// Once that is spent, the command runs fresh for good.
const (
	firstCredit = 8
	mostCredit  = 64
	failureCost = 3 // a run that was wasted, or a runner that must be replaced
)

// warmRunners are one Runner's.
type warmRunners struct {
	accounts map[*Command]*account
	live     []*account // those with a server, the most recently used last
}

// An account is what a Runner knows of one command's warm runs.
type account struct {
	server *server
	credit int
	served int
}

// run reports false if the case must run fresh after all.
func (w *warmRunners) run(ctx context.Context, command *Command, request Request) (Result, bool) {
	a := w.account(command)
	if a.credit <= 0 || !SeesWaiting() {
		return Result{}, false
	}
	limits := request.Limits.WithDefaults()
	argv, args := command.Warm(ctx, slices.Concat(command.Argv(limits), request.Args))
	if argv == nil || !w.warmUp(ctx, a, command, argv, limits) {
		if ctx.Err() == nil {
			a.credit = 0
		}
		return Result{}, false
	}
	result, sure := a.server.run(ctx, command, request, args)
	if sure {
		a.served++
		a.credit = min(a.credit+1, mostCredit)
	}
	if (!sure || a.server.spent) && ctx.Err() == nil {
		a.credit -= failureCost
	}
	if a.server.spent || a.credit <= 0 || a.server.sharesSeed && a.server.runs >= runsPerSeed(a.served) {
		_ = w.retire(a) // only a temporary folder can be left
	}
	return result, sure
}

// runsPerSeed is how long a runner lasts whose runs share a hash seed. It is
// short at first, so that even a few cases meet several seeds.
func runsPerSeed(served int) int { return min(served/4, 32) }

func (w *warmRunners) account(command *Command) *account {
	if w.accounts == nil {
		w.accounts = map[*Command]*account{}
	}
	if w.accounts[command] == nil {
		w.accounts[command] = &account{credit: firstCredit}
	}
	return w.accounts[command]
}

// warmUp gives a a server that was started with argv, and reports whether it could.
func (w *warmRunners) warmUp(ctx context.Context, a *account, command *Command, argv []string, limits Limits) bool {
	if a.server != nil && !a.server.suits(argv, limits) {
		w.evict(a)
	}
	if a.server == nil && len(w.live) == maxServers {
		w.evict(w.live[0])
	}
	if a.server == nil {
		a.server = startServer(ctx, argv, command.Env, limits)
	}
	if a.server == nil {
		return false
	}
	w.live = append(slices.DeleteFunc(w.live, func(other *account) bool { return other == a }), a)
	return true
}

func (w *warmRunners) evict(a *account) {
	a.credit -= failureCost
	_ = w.retire(a) // only a temporary folder can be left
}

func (w *warmRunners) retire(a *account) error {
	err := a.server.close()
	a.server = nil
	w.live = slices.DeleteFunc(w.live, func(other *account) bool { return other == a })
	return err
}

func (w *warmRunners) close() (err error) {
	for len(w.live) > 0 {
		err = errors.Join(err, w.retire(w.live[0]))
	}
	return err
}
