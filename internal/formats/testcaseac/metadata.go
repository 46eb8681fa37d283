package testcaseac

import (
	"cmp"
	"maps"
	"slices"
	"strings"
	"time"

	"example.com/simpan/internal/formats/folder"
	"example.com/simpan/internal/problem"
	"example.com/simpan/internal/program/lang"
	"example.com/simpan/internal/program/run"
	"example.com/simpan/internal/text/msg"
)

// SettingsFile holds a problem's limits.
const SettingsFile = "metadata.yaml"

// The site's limits, where a problem states none.
const (
	siteMemory = 256 << 20
	siteOutput = 80 << 20
)

type metadata struct {
	TimeLimitMS   float64           `yaml:"timeLimitMs"`
	MemoryLimitMB float64           `yaml:"memoryLimitMb"`
	SpecialJudge  bool              `yaml:"isSpecialJudge"`
	OutputOnly    bool              `yaml:"outputOnly"`
	Dialects      map[string]string `yaml:"codes"`
	ExternalLink  string            `yaml:"externalLink"`
	Title         folder.Unused     `yaml:"title"`
	Authors       folder.Unused     `yaml:"authors"`
}

// readMetadata sets the Spec's limits, and says what of codes it cannot follow.
func readMetadata(f *folder.Folder) (meta metadata, err error) {
	if err := f.ReadYAML(SettingsFile, &meta, true); err != nil {
		return meta, err
	}
	cpu, errTime := folder.Duration("timeLimitMs", meta.TimeLimitMS, time.Millisecond)
	memory, errMemory := folder.Megabytes("memoryLimitMb", meta.MemoryLimitMB)
	if err := cmp.Or(errTime, errMemory); err != nil {
		return meta, f.ErrorIn(SettingsFile, err)
	}
	f.SetLimits(run.Limits{CPU: cpu, Memory: cmp.Or(memory, siteMemory), Output: siteOutput}, msg.Message{})
	f.Spec.Allowances = problem.Allowances{ByLanguage: baekjoonAllowances()}
	if inOtherCollection(f.Path()) && !strings.Contains(meta.ExternalLink, "acmicpc.net") {
		f.Spec.Allowances = problem.Allowances{FixedTime: true, FixedMemory: true}
	}
	var asked []msg.Message
	for _, file := range slices.Sorted(maps.Keys(meta.Dialects)) {
		if meta.standard(file) == nil {
			asked = append(asked, msg.New("testcaseac:dialect", meta.Dialects[file], file))
		}
	}
	if len(asked) > 0 {
		f.Spec.BuildHint = msg.New("testcaseac:dialects", SettingsFile, folder.Named(asked))
		f.Spec.Warnings = append(f.Spec.Warnings, f.Spec.BuildHint)
	}
	return meta, nil
}

// standard returns the compiler's flag for the version of C or C++ that a file is pinned to, or nil.
func (m metadata) standard(file string) []string {
	switch tag := m.Dialects[file]; tag {
	case "c99", "c11":
		return []string{"-std=gnu" + tag[1:]}
	case "cpp14", "cpp17", "cpp20", "cpp23":
		return []string{"-std=gnu++" + tag[3:]}
	}
	return nil
}

// inOtherCollection reports whether a path is testcase/TYPE/…, for a type other
// than Baekjoon's. Those problems give no allowance.
func inOtherCollection(path string) bool {
	const root = "/testcase/"
	at := strings.LastIndex(path, root)
	if at < 0 {
		return false
	}
	collection, _, nested := strings.Cut(path[at+len(root):], "/")
	return nested && collection != "boj"
}

// baekjoonAllowances are the site's. It counts only the heap of a virtual
// machine, so a tiny limit is raised to where one can start.
func baekjoonAllowances() map[string]lang.Allowance {
	virtual := lang.Allowance{TimeFactor: 2, ExtraSeconds: 1, MemoryFactor: 2, ExtraMB: 16, LeastMB: 96}
	return map[string]lang.Allowance{
		"python":     {TimeFactor: 3, ExtraSeconds: 2, MemoryFactor: 2, ExtraMB: 32},
		"pypy":       {TimeFactor: 3, ExtraSeconds: 2, MemoryFactor: 2, ExtraMB: 128},
		"javascript": {TimeFactor: 3, ExtraSeconds: 2, MemoryFactor: 2, LeastMB: 96},
		"go":         {TimeFactor: 1, ExtraSeconds: 2, MemoryFactor: 1, ExtraMB: 512},
		"rust":       {TimeFactor: 1, MemoryFactor: 1, ExtraMB: 16},
		"java":       virtual, "kotlin": virtual, "csharp": virtual,
	}
}
