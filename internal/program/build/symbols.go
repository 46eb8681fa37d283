package build

import (
	"debug/dwarf"
	"debug/elf"
	"fmt"
	"regexp"
	"strconv"
	"strings"
	"sync"

	"example.com/simpan/internal/program/lang"
)

// symbolizer returns a function that puts files and lines in the place of an
// executable's addresses, in a sanitizer's report. It looks each up once.
func symbolizer(executable string) func(string) string {
	frame := regexp.MustCompile(`\(.*` + regexp.QuoteMeta(lang.Executable) + `\+0x([[:xdigit:]]+)\)`)
	load := sync.OnceValue(func() *dwarf.Data {
		file, err := elf.Open(executable)
		if err != nil {
			return nil
		}
		defer file.Close()
		data, _ := file.DWARF() // without it, a report has no lines
		return data
	})
	var places sync.Map
	return func(report string) string {
		if !strings.Contains(report, lang.Executable+"+0x") {
			return report
		}
		return frame.ReplaceAllStringFunc(report, func(text string) string {
			place, known := places.Load(text)
			if !known {
				address, _ := strconv.ParseUint(frame.FindStringSubmatch(text)[1], 16, 64)
				place = lineAt(load(), address)
				places.Store(text, place)
			}
			return place.(string)
		})
	}
}

// lineAt goes through each row, as the standard search fails on the many sequences that templates give.
func lineAt(data *dwarf.Data, address uint64) string {
	const unknown = "?"
	if data == nil {
		return unknown
	}
	unit, err := data.Reader().SeekPC(address)
	if err != nil {
		return unknown
	}
	rows, _ := data.LineReader(unit)
	var last, row dwarf.LineEntry
	for ; rows != nil && rows.Next(&row) == nil; last = row {
		if last.File != nil && !last.EndSequence && last.Address <= address && address < row.Address {
			return fmt.Sprintf("%s:%d", last.File.Name, last.Line)
		}
	}
	return unknown
}
