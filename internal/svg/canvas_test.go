package svg_test

import (
	"encoding/xml"
	"path/filepath"
	"testing"

	"example.com/simpan/internal/outfile"
	"example.com/simpan/internal/svg"
)

func TestTextStaysText(t *testing.T) {
	const text = `</text><script>alert("&")</script> 심판`
	var c svg.Canvas
	c.Text(1, 2, text+"\x00", svg.Font{Anchor: svg.Middle, Bold: true, Vertical: true})
	c.Rect(0, 0, 1.004, 2, svg.Style{Fill: svg.Red, Stroke: svg.Blue, Radius: 2, Dashed: true})
	var picture struct {
		Title   string   `xml:"title"`
		Texts   []string `xml:"text"`
		Scripts []string `xml:"script"`
	}
	if err := xml.Unmarshal(c.SVG(10, 10, text), &picture); err != nil {
		t.Fatal(err)
	}
	if picture.Title != text || len(picture.Texts) != 1 || picture.Texts[0] != text+"\ufffd" || len(picture.Scripts) > 0 {
		t.Errorf("read back %q", picture)
	}
}

func TestPictureMayBeReplaced(t *testing.T) {
	path := filepath.Join(t.TempDir(), "picture.svg")
	for range 2 {
		if err := outfile.Write(path, new(svg.Canvas).SVG(1, 1, "empty")); err != nil {
			t.Fatal(err)
		}
	}
}
