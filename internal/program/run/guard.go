package run

import (
	"bytes"

	"example.com/simpan/internal/text/msg"
)

// GuardNote names the ban on writing outside the scratch folder, if that may be
// why the program failed. Otherwise it is zero.
func (r Result) GuardNote() msg.Message {
	// The system's own words, which every runtime passes on.
	denied := bytes.Contains(bytes.ToLower(r.Stderr), []byte("permission denied"))
	if !denied || r.OK() || len(Unenforced()) > 0 {
		return msg.Message{}
	}
	return msg.New("run:guard-note")
}
