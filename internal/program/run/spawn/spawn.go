// Package spawn is the part of running a program that differs between
// operating systems: starting it, measuring it, and ending all of it.
//
// On Linux each Spawner is a helper process, this binary run again, which
// adopts every orphan and outlives the judge long enough to clean up.
// Elsewhere programs are the judge's own children.
package spawn

import (
	"os"
	"time"
)

// A Spawner runs one Job at a time in a scratch folder of its own.
type Spawner interface {
	// Dir is the scratch folder. The folder above it is the Spawner's too.
	Dir() string
	// Start must not be called again until the Process's Wait has returned.
	// The caller may close the Job's files at once, except a regular Stdout.
	Start(Job) (Process, error)
	// Close removes the scratch folder.
	Close() error
}

// Options configure a Spawner.
type Options struct {
	// Parent is where the scratch folder is made.
	Parent string
	// Confine forbids writing outside the scratch folder, where that is possible.
	Confine bool
}

// A Process is a program together with everything that it starts.
type Process interface {
	// Kill may be called from any goroutine, at any time.
	Kill()
	// Wait returns once all of it is gone. It must be called once.
	Wait() (Exit, error)
	// Waiting reports whether it is blocked reading the pipe that input writes
	// to, with nothing unread there or in output. Without SeesWaiting it guesses.
	Waiting(input, output *os.File) bool
}

// Job is a command and its limits.
type Job struct {
	// Argv begins with an absolute path.
	Argv, Env             []string
	Stdin, Stdout, Stderr *os.File
	Limits
}

// Limits are watched while a Job runs. One that ends quickly may pass a limit
// unseen, so the caller must also compare them with the Exit.
type Limits struct {
	CPU, Wall time.Duration
	Memory    int64 // resident bytes
	Stack     int64 // bytes to which the stack may grow
	Output    int64 // bytes in Stdout, if that is a regular file
	Disk      int64 // bytes in any one file, and in the scratch folder
}

// Stop is why a Job was killed.
type Stop int32

// The reasons for ending a Job.
const (
	NotStopped Stop = iota
	StoppedForCPU
	StoppedForWall
	StoppedForMemory
	StoppedForOutput
	StoppedByKill
)

// Exit is how a Job ended, and what it used.
type Exit struct {
	Stop Stop
	// Code is -1 if the program did not exit by itself.
	Code int64
	// Signal is an exception code on Windows.
	Signal     uint32
	CPU, Wall  time.Duration
	PeakMemory int64
}
