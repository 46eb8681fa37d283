package folder

import (
	"archive/zip"
	"bytes"
	"io/fs"
	"testing"
)

func FuzzVet(f *testing.F) {
	var seed bytes.Buffer
	writer := zip.NewWriter(&seed)
	for _, name := range []string{"a/1.in", `b\c/../d`, "\xb9\xae/"} {
		_, _ = writer.Create(name)
	}
	writer.Close()
	f.Add(seed.Bytes())
	f.Fuzz(func(t *testing.T, zipped []byte) {
		archive, _ := zip.NewReader(bytes.NewReader(zipped), int64(len(zipped)))
		if archive == nil {
			return
		}
		files, _ := vet(archive.File)
		for _, file := range files {
			if !fs.ValidPath(file.Name) || !file.Mode().IsRegular() || file.UncompressedSize64 > maxUnpackedBytes {
				t.Errorf("let through %+v", file.FileHeader)
			}
		}
	})
}
