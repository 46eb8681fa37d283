package run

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
	id              helperID
	socket, control *os.File
	socketFD        int
	dir             string
	started         uint64 // how many tasks
	buffer          [8 << 10]byte
}

// openWorkspace makes a Workspace in parent. To confine its programs is to
// forbid them to write outside it, where that is possible.
func openWorkspace(parent string, confine bool) (*Workspace, error) {
	if !SeesWaiting() {
		return withoutHelper(parent)
	}
	fds, err := syscall.Socketpair(syscall.AF_UNIX, syscall.SOCK_SEQPACKET|syscall.SOCK_CLOEXEC, 0)
	if err != nil {
		return nil, os.NewSyscallError("socketpair", err)
	}
	_ = syscall.SetNonblock(fds[0], true) // blocking would only be slower
	c := &client{socketFD: fds[0], socket: os.NewFile(uintptr(fds[0]), "helper")}
	if err := c.launch(parent, confine, os.NewFile(uintptr(fds[1]), "judge")); err != nil {
		c.socket.Close()
		c.control.Close()
		return nil, msg.Errorf("run:helper-not-started", err)
	}
	greeting, err := c.receive()
	if err != nil {
		return nil, errors.Join(err, c.close())
	}
	c.id = helperID{int32(c.helper.Process.Pid), int32(binary.NativeEndian.Uint32(greeting))}
	c.dir = string(greeting[4:])
	return &Workspace{Dir: c.dir, helper: c.id, start: c.start, remove: c.close}, nil
}

func (c *client) launch(parent string, confine bool, socket *os.File) error {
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
		Args: []string{os.Args[0], helperFlag, parent, strconv.FormatBool(confine)},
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

func (c *client) close() error {
	c.control.Close()
	c.socket.Close()
	if c.helper.Wait() == nil || c.dir == "" {
		return nil
	}
	return removeScratch(c.dir)
}

func (c *client) start(t task) (process, error) {
	packet, err := encodeTask(t)
	if err != nil {
		return process{}, err
	}
	files := syscall.UnixRights(t.descriptors()...)
	// The helper has taken the last packet, so there is room for this one.
	if err := syscall.Sendmsg(c.socketFD, packet, files, nil, syscall.MSG_NOSIGNAL); err != nil {
		return process{}, msg.Errorf("run:helper-ended", err)
	}
	c.started++
	number := binary.NativeEndian.AppendUint64(nil, c.started)
	kill := func() { _, _ = c.control.Write(number) } // a helper that is gone has taken its program with it
	wait := func() (Result, error) {
		var e exit
		body, err := c.receive()
		if err == nil {
			_, err = binary.Decode(body, binary.NativeEndian, &e)
		}
		return e.result(t.Limits), err
	}
	return process{kill, wait, c.waiting}, nil
}
