package lang

import (
	"strings"
	"testing"

	"example.com/simpan/internal/program/run"
	"example.com/simpan/internal/text/msg"
)

const overflowThenIndex = `a.c:3:9: runtime error: signed integer overflow: 2 * 2000000000 cannot be represented in type 'int'
#0 /usr/include/c++/14/bits/stl_numeric.h:141
#1 a.c:3:9

a.c:5:2: runtime error: index 9 out of bounds for type 'int[9][2]'
#0 a.c:5:2
==1==ERROR: AddressSanitizer: global-buffer-overflow on address 0x1
WRITE of size 4 at 0x1 thread T0
#0 a.c:5:2
0x1 is located 0 bytes after global variable 'a' defined in 'a.c:1:5'
`

func TestOneHazardDoesNotHideTheNext(t *testing.T) {
	var got []string
	for _, hazard := range ReadHazards(run.Result{Stderr: []byte(overflowThenIndex)}) {
		got = append(got, hazard.Message.String())
	}
	if want := "line 3 computes 2 * 2000000000, which does not fit in int; line 5 writes element 9 of an array of 9"; strings.Join(got, "; ") != want {
		t.Errorf("got %q", got)
	}
}

func FuzzReadHazards(f *testing.F) {
	f.Add([]byte(overflowThenIndex))
	f.Add([]byte("simpan: element 3 of 3\n/usr/include/c++/12/bits/stl_vector.h:1: f(): Assertion 'x' failed.\nERROR: AddressSanitizer: ABRT\n#0 a:1"))
	f.Add([]byte("panicked at a.rs:1:2:\nattempt to add with overflow\n"))
	f.Fuzz(func(t *testing.T, stderr []byte) {
		result := run.Result{Stderr: stderr, ExitCode: 1}
		DiagnoseChecked(result)
		for _, hazard := range ReadHazards(result) {
			said := strings.Join(msg.Korean.Strings([]msg.Message{hazard.Message}), hazard.Message.String())
			if hazard.Kind == "" || hazard.Line < 0 || strings.Contains(said, "%!") && !strings.Contains(string(stderr), "%!") {
				t.Errorf("got %+v, %q", hazard, said)
			}
		}
	})
}
