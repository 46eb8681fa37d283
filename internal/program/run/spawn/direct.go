package spawn

import (
	"os"
	"os/exec"
)

// direct is the portable Spawner. Its programs are children of this process,
// each in a group of its own.
type direct struct{ dir string }

func newDirect(options Options) (Spawner, error) {
	dir, err := makeScratch(options.Parent)
	if err != nil {
		return nil, err
	}
	return direct{dir}, nil
}

func (d direct) Dir() string  { return d.dir }
func (d direct) Close() error { return removeScratch(d.dir) }

func (d direct) Start(job Job) (Process, error) {
	command := &exec.Cmd{
		Path: job.Argv[0], Args: job.Argv, Env: job.Env, Dir: d.dir,
		Stdin: job.Stdin, Stdout: job.Stdout, Stderr: job.Stderr,
	}
	g, err := startGroup(command, job.Limits)
	if err != nil {
		return nil, err
	}
	return &child{command, g, watch(job, d.dir, g)}, nil
}

type child struct {
	command *exec.Cmd
	group   *group
	watcher *watcher
}

func (c *child) Kill()                      { c.watcher.stop() }
func (c *child) Waiting(_, _ *os.File) bool { return c.group.resting() }

func (c *child) Wait() (Exit, error) {
	err := c.command.Wait()
	state := c.command.ProcessState
	exit := c.watcher.finish(state != nil && diedOfKill(state))
	used := c.group.end(state)
	if state == nil {
		return Exit{}, err
	}
	exit.Code, exit.Signal = statusOf(state)
	exit.CPU = max(exit.CPU, used.cpu, state.UserTime()+state.SystemTime())
	exit.PeakMemory = max(exit.PeakMemory, used.memory)
	return exit, nil
}
