package run

import (
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"os"
	"slices"
	"strings"
	"syscall"

	"example.com/simpan/internal/text/msg"
)

// The judge and its helper talk over a packet socket. The helper first sends
// the number of its starting thread with its scratch folder, and then one exit
// for each task. A task's files
// travel with it, so no byte of input or output passes through the helper.
// A separate pipe carries the numbers of tasks to kill, and its end is the
// helper's sign to clean up and leave.
const (
	helperFlag = "--serve-as-spawn-helper"
	socketFD   = 3
	controlFD  = 4
	maxFiles   = 5
	maxPacket  = 128 << 10
)

// A reply begins with one of these. After replyError come a message's ID and
// arguments, each after a zero byte but the first.
const (
	replyOK byte = iota
	replyError
)

// taskHeader is followed by argv and env, parted by zero bytes.
type taskHeader struct {
	Bounds bounds
	Args   int64
}

// descriptors returns the task's files in order. It puts each in blocking mode, as programs expect.
func (t task) descriptors() (fds []int) {
	for _, file := range append([]*os.File{t.stdin, t.stdout, t.stderr}, t.control...) {
		fds = append(fds, int(file.Fd()))
	}
	return fds
}

func encodeTask(t task) ([]byte, error) {
	words := slices.Concat(t.argv, t.env)
	text := strings.Join(words, "\x00")
	packet, err := binary.Append(nil, binary.NativeEndian, taskHeader{t.bounds, int64(len(t.argv))})
	packet = append(packet, text...)
	switch {
	case strings.Count(text, "\x00") >= len(words):
		return nil, msg.Errorf("run:zero-byte")
	case len(packet) > maxPacket:
		return nil, msg.Errorf("run:long-command")
	}
	return packet, err
}

// receiveTask uses buffer, of maxPacket bytes, and returns io.EOF at the end.
func receiveTask(buffer []byte) (task, error) {
	extra := make([]byte, syscall.CmsgSpace(maxFiles*4))
	size, extraSize, _, _, err := syscall.Recvmsg(socketFD, buffer, extra, syscall.MSG_CMSG_CLOEXEC)
	switch {
	case errors.Is(err, syscall.EINTR):
		return receiveTask(buffer)
	case err != nil:
		return task{}, err
	case size == 0:
		return task{}, io.EOF
	}
	var header taskHeader
	start, err := binary.Decode(buffer[:size], binary.NativeEndian, &header)
	if err != nil {
		return task{}, err
	}
	messages, err := syscall.ParseSocketControlMessage(extra[:extraSize])
	if err != nil || len(messages) != 1 {
		return task{}, syscall.EBADMSG
	}
	fds, err := syscall.ParseUnixRights(&messages[0])
	if err != nil || len(fds) < 3 {
		return task{}, syscall.EBADMSG
	}
	words := strings.Split(string(buffer[start:size]), "\x00")
	files := make([]*os.File, len(fds))
	for i, fd := range fds {
		files[i] = os.NewFile(uintptr(fd), "stream")
	}
	return task{
		argv: words[:header.Args], env: words[header.Args:], bounds: header.Bounds,
		stdin: files[0], stdout: files[1], stderr: files[2], control: files[3:],
	}, nil
}

// reply sends failure if there is one, and otherwise value, of a fixed size.
func reply(value any, failure error) error {
	packet, err := binary.Append([]byte{replyOK}, binary.NativeEndian, value)
	if err != nil {
		return err
	}
	if failure != nil {
		message := msg.Of(failure)
		packet = append([]byte{replyError}, message.ID...)
		for _, arg := range message.Args {
			packet = fmt.Appendf(packet, "\x00%v", arg)
		}
	}
	_, err = syscall.Write(socketFD, packet)
	return err
}

func decodeError(body []byte) error {
	words := strings.Split(string(body), "\x00")
	message := msg.Message{ID: msg.ID(words[0])}
	for _, arg := range words[1:] {
		message.Args = append(message.Args, arg)
	}
	return message.Err()
}
