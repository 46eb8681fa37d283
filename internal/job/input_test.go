package job

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"example.com/simpan/internal/text"
	"example.com/simpan/internal/text/msg"
)

func TestAHugeFileIsRefusedUnread(t *testing.T) {
	path := filepath.Join(t.TempDir(), "sparse")
	for size, refused := range map[int64]bool{text.MaxBytes: false, text.MaxBytes + 1: true} {
		if err := errors.Join(os.WriteFile(path, nil, 0o666), os.Truncate(path, size)); err != nil {
			t.Fatal(err)
		}
		opened, err := File(path, "").open(nil, msg.Message{})
		opened.Close()
		if (err != nil) != refused || refused && !strings.HasSuffix(err.Error(), ":1:1: the input is past the limit of 2 GB") {
			t.Errorf("%d bytes: %v", size, err)
		}
	}
}
