package spawn

import (
	"encoding/binary"
	"errors"
	"os"
	"os/exec"
	"strconv"
	"syscall"

	"example.com/simpan/internal/text/msg"
)

// client is the judge's side of a helper process.
type client struct {
	helper          *exec.Cmd
	socket, control *os.File
	socketFD        int
	dir             string
	jobs            uint64 // how many were started
	buffer          [8 << 10]byte
}

func startHelper(options Options) (Spawner, error) {
	fds, err := syscall.Socketpair(syscall.AF_UNIX, syscall.SOCK_SEQPACKET|syscall.SOCK_CLOEXEC, 0)
	if err != nil {
		return nil, os.NewSyscallError("socketpair", err)
	}
	_ = syscall.SetNonblock(fds[0], true) // blocking would only be slower
	c := &client{socketFD: fds[0], socket: os.NewFile(uintptr(fds[0]), "helper")}
	if err := c.launch(options, os.NewFile(uintptr(fds[1]), "judge")); err != nil {
		c.socket.Close()
		c.control.Close()
		return nil, msg.Errorf("run:helper-not-started", err)
	}
	dir, err := c.receive()
	if err != nil {
		return nil, errors.Join(err, c.Close())
	}
	c.dir = string(dir)
	return c, nil
}

func (c *client) launch(options Options, socket *os.File) error {
	defer socket.Close()
	control, ours, err := os.Pipe()
	if err != nil {
		return err
	}
	defer control.Close()
	c.control = ours
	c.helper = &exec.Cmd{
		Path: self,
		// A binary that answers to several names must see the same one again.
		Args: []string{os.Args[0], helperFlag, options.Parent, strconv.FormatBool(options.Confine)},
		// The race detector would otherwise sleep for a second on the way out.
		Env:        append(os.Environ(), "GORACE=atexit_sleep_ms=0"),
		ExtraFiles: []*os.File{socket, control},
		// Out of the terminal's reach, so that it survives Ctrl-C to clean up.
		SysProcAttr: &syscall.SysProcAttr{Setsid: true},
	}
	return c.helper.Start()
}

// receive returns the body of the next reply, which the one after overwrites.
func (c *client) receive() ([]byte, error) {
	size, err := c.socket.Read(c.buffer[:])
	switch {
	case err != nil:
		return nil, msg.Errorf("run:helper-ended", err)
	case c.buffer[0] == replyError:
		return nil, decodeError(c.buffer[1:size])
	}
	return c.buffer[1:size], nil
}

func (c *client) Dir() string { return c.dir }

func (c *client) Close() error {
	c.control.Close()
	c.socket.Close()
	if c.helper.Wait() == nil || c.dir == "" {
		return nil
	}
	return removeScratch(c.dir)
}

func (c *client) Start(job Job) (Process, error) {
	packet, err := encodeJob(job)
	if err != nil {
		return nil, err
	}
	// Fd also puts each file in blocking mode, as programs expect.
	files := syscall.UnixRights(int(job.Stdin.Fd()), int(job.Stdout.Fd()), int(job.Stderr.Fd()))
	// The helper has taken the last packet, so there is room for this one.
	if err := syscall.Sendmsg(c.socketFD, packet, files, nil, syscall.MSG_NOSIGNAL); err != nil {
		return nil, msg.Errorf("run:helper-ended", err)
	}
	c.jobs++
	return remote{c, c.jobs}, nil
}

// remote is a Process that a helper runs.
type remote struct {
	client *client
	number uint64
}

func (r remote) Kill() {
	// A helper that is gone has taken its program with it.
	_, _ = r.client.control.Write(binary.NativeEndian.AppendUint64(nil, r.number))
}

func (r remote) Wait() (exit Exit, err error) {
	body, err := r.client.receive()
	if err == nil {
		_, err = binary.Decode(body, binary.NativeEndian, &exit)
	}
	return exit, err
}

func (r remote) Waiting(input, output *os.File) bool {
	return waiting(r.client.helper.Process.Pid, input, output)
}
