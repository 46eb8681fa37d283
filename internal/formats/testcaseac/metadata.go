package testcaseac

import (
	"cmp"
	"maps"
	"slices"
	"time"

	"example.com/simpan/internal/formats/folder"
	"example.com/simpan/internal/program/run"
	"example.com/simpan/internal/text/msg"
)

// SettingsFile holds a problem's limits.
const SettingsFile = "metadata.yaml"

type metadata struct {
	TimeLimitMS   float64           `yaml:"timeLimitMs"`
	MemoryLimitMB float64           `yaml:"memoryLimitMb"`
	SpecialJudge  bool              `yaml:"isSpecialJudge"`
	OutputOnly    bool              `yaml:"outputOnly"`
	Dialects      map[string]string `yaml:"codes"`
	Title         folder.Unused     `yaml:"title"`
	ExternalLink  folder.Unused     `yaml:"externalLink"`
	Authors       folder.Unused     `yaml:"authors"`
}

func readMetadata(f *folder.Folder) (meta metadata, err error) {
	if err := f.ReadYAML(SettingsFile, &meta, true); err != nil {
		return meta, err
	}
	cpu, errTime := folder.Duration("timeLimitMs", meta.TimeLimitMS, time.Millisecond)
	memory, errMemory := folder.Megabytes("memoryLimitMb", meta.MemoryLimitMB)
	if err := cmp.Or(errTime, errMemory); err != nil {
		return meta, f.ErrorIn(SettingsFile, err)
	}
	f.SetLimits(run.Limits{CPU: cpu, Memory: memory}, msg.Message{})
	var asked []msg.Message
	for _, file := range slices.Sorted(maps.Keys(meta.Dialects)) {
		asked = append(asked, msg.New("testcaseac:dialect", meta.Dialects[file], file))
	}
	if len(asked) > 0 {
		f.Spec.BuildHint = msg.New("testcaseac:dialects", SettingsFile, folder.Named(asked))
	}
	return meta, nil
}
