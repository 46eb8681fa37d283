package spawn

import (
	"encoding/binary"
	"errors"
	"io"
	"os"
	"slices"
	"strings"
	"syscall"
)

// The judge and its helper talk over a packet socket. The helper first sends
// its scratch folder, and then one Exit for each Job. A Job's three files
// travel with it, so no byte of input or output passes through the helper.
// A separate pipe carries the numbers of Jobs to kill, and its end is the
// helper's sign to clean up and leave.
const (
	helperFlag = "--serve-as-spawn-helper"
	socketFD   = 3
	controlFD  = 4
	maxPacket  = 128 << 10
)

// A reply begins with one of these. After replyError comes the error's text.
const (
	replyOK byte = iota
	replyError
)

// jobHeader is followed by Argv and Env, parted by zero bytes.
type jobHeader struct {
	Limits
	Args int64
}

func encodeJob(job Job) ([]byte, error) {
	words := slices.Concat(job.Argv, job.Env)
	text := strings.Join(words, "\x00")
	packet, err := binary.Append(nil, binary.NativeEndian, jobHeader{job.Limits, int64(len(job.Argv))})
	switch packet = append(packet, text...); {
	case strings.Count(text, "\x00") >= len(words):
		return nil, errors.New("an argument holds a zero byte")
	case len(packet) > maxPacket:
		return nil, errors.New("the command line is past the limit of 128 KB")
	}
	return packet, err
}

// receiveJob uses buffer, of maxPacket bytes, and returns io.EOF at the end.
func receiveJob(buffer []byte) (Job, error) {
	extra := make([]byte, syscall.CmsgSpace(3*4))
	size, extraSize, _, _, err := syscall.Recvmsg(socketFD, buffer, extra, syscall.MSG_CMSG_CLOEXEC)
	switch {
	case errors.Is(err, syscall.EINTR):
		return receiveJob(buffer)
	case err != nil:
		return Job{}, err
	case size == 0:
		return Job{}, io.EOF
	}
	var header jobHeader
	start, err := binary.Decode(buffer[:size], binary.NativeEndian, &header)
	if err != nil {
		return Job{}, err
	}
	messages, err := syscall.ParseSocketControlMessage(extra[:extraSize])
	if err != nil || len(messages) != 1 {
		return Job{}, syscall.EBADMSG
	}
	fds, err := syscall.ParseUnixRights(&messages[0])
	if err != nil || len(fds) != 3 {
		return Job{}, syscall.EBADMSG
	}
	words := strings.Split(string(buffer[start:size]), "\x00")
	return Job{
		Argv: words[:header.Args], Env: words[header.Args:], Limits: header.Limits,
		Stdin:  os.NewFile(uintptr(fds[0]), "stdin"),
		Stdout: os.NewFile(uintptr(fds[1]), "stdout"),
		Stderr: os.NewFile(uintptr(fds[2]), "stderr"),
	}, nil
}

// reply sends failure if there is one, and otherwise value, of a fixed size.
func reply(value any, failure error) error {
	packet, err := binary.Append([]byte{replyOK}, binary.NativeEndian, value)
	if err != nil {
		return err
	}
	if failure != nil {
		packet = append([]byte{replyError}, failure.Error()...)
	}
	_, err = syscall.Write(socketFD, packet)
	return err
}
