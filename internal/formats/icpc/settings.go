package icpc

import (
	"cmp"
	"path"
	"slices"
	"strings"
	"time"

	"example.com/simpan/internal/formats/folder"
	"example.com/simpan/internal/problem"
	"example.com/simpan/internal/program/run"
	"example.com/simpan/internal/text/display"
	"example.com/simpan/internal/text/msg"
)

const (
	// SettingsFile is what makes a folder a package.
	SettingsFile = "problem.yaml"
	domjudgeFile = "domjudge-problem.ini"
	// The format's usual limits on a program's output, and on an output validator's time.
	packageOutput  = 8 << 20
	validationTime = time.Minute
)

// settings is problem.yaml.
type settings struct {
	Type           string `yaml:"type"`
	Validation     string `yaml:"validation"`
	ValidatorFlags string `yaml:"validator_flags"`
	Limits         struct {
		Time             float64 `yaml:"time_limit"`
		Memory           float64 `yaml:"memory"`
		Output           float64 `yaml:"output"`
		ValidationTime   float64 `yaml:"validation_time"`
		ValidationMemory float64 `yaml:"validation_memory"`

		TimeMultiplier    folder.Unused `yaml:"time_multiplier"`
		TimeSafetyMargin  folder.Unused `yaml:"time_safety_margin"`
		Code              folder.Unused `yaml:"code"`
		CompilationTime   folder.Unused `yaml:"compilation_time"`
		CompilationMemory folder.Unused `yaml:"compilation_memory"`
		ValidationOutput  folder.Unused `yaml:"validation_output"`
	} `yaml:"limits"`
	// The format has had both names for these.
	Grading scoringSettings `yaml:"grading"`
	Scoring scoringSettings `yaml:"scoring"`

	Version     folder.Unused `yaml:"problem_format_version"`
	Name        folder.Unused `yaml:"name"`
	UUID        folder.Unused `yaml:"uuid"`
	Author      folder.Unused `yaml:"author"`
	Source      folder.Unused `yaml:"source"`
	SourceURL   folder.Unused `yaml:"source_url"`
	License     folder.Unused `yaml:"license"`
	RightsOwner folder.Unused `yaml:"rights_owner"`
	Keywords    folder.Unused `yaml:"keywords"`
}

type scoringSettings struct {
	Objective  string        `yaml:"objective"`
	ShowGroups folder.Unused `yaml:"show_test_data_groups"`

	// These are older than testdata.yaml, and overrule it in every group.
	AcceptScore *float64 `yaml:"accept_score"`
	RejectScore *float64 `yaml:"reject_score"`
	Range       string   `yaml:"range"`
	OnReject    string   `yaml:"on_reject"`
}

func (s scoringSettings) overrule(g *groupSettings) {
	g.AcceptScore, g.RejectScore, g.Range = *cmp.Or(s.AcceptScore, &g.AcceptScore), *cmp.Or(s.RejectScore, &g.RejectScore), cmp.Or(s.Range, g.Range)
	switch s.OnReject {
	case "first_error":
		g.OnReject = "break"
	case "grade":
		g.OnReject = "continue"
	}
}

// style is what a package's settings come to.
type style struct {
	scored, custom, interactive, customScore bool
}

// readSettings asks the version first, as the keys of a later one would
// otherwise be refused one by one.
func readSettings(f *folder.Folder) (s settings, err error) {
	var head struct {
		Version string `yaml:"problem_format_version"`
	}
	if err := f.ReadYAML(SettingsFile, &head, false); err != nil {
		return s, err
	}
	if !slices.Contains([]string{"", "legacy", "legacy-icpc"}, head.Version) {
		return s, f.Errorf(SettingsFile, "icpc:version", display.Quote(head.Version))
	}
	if len(f.Under("include")) > 0 {
		return s, f.Errorf("include", "icpc:included-code")
	}
	if len(f.Under("output_validator")) > 0 {
		return s, f.Errorf("output_validator", "icpc:newer-folder")
	}
	for _, file := range f.Under("data") {
		if path.Base(file) == "test_group.yaml" {
			return s, f.Errorf(file, "icpc:newer-file")
		}
	}
	err = f.ReadYAML(SettingsFile, &s, true)
	return s, err
}

func (s settings) style() (style style, err error) {
	style.scored = s.Type == "scoring"
	if !style.scored && s.Type != "" && s.Type != "pass-fail" {
		return style, msg.Errorf("icpc:type", display.Quote(s.Type))
	}
	if objective := cmp.Or(s.Grading.Objective, s.Scoring.Objective, "max"); style.scored && objective != "max" {
		return style, msg.Errorf("icpc:objective", display.Quote(objective))
	}
	if onReject := cmp.Or(s.Grading.OnReject, s.Scoring.OnReject); !slices.Contains([]string{"", "first_error", "worst_error", "grade"}, onReject) {
		return style, msg.Errorf("icpc:old-on-reject", display.Quote(onReject))
	}
	for i, word := range strings.Fields(s.Validation) {
		switch {
		case i == 0 && (word == "default" || word == "custom"):
			style.custom = word == "custom"
		case style.custom && word == "interactive":
			style.interactive = true
		case style.custom && word == "score":
			style.customScore = true
		default:
			return style, msg.Errorf("icpc:validation", display.Quote(word))
		}
	}
	return style, nil
}

// readLimits sets the program's limits, and returns the validator's.
func (r *reader) readLimits() (validator run.Limits, err error) {
	var limits run.Limits
	var errs [5]error
	limits.CPU, errs[0] = folder.Duration("time_limit", r.Limits.Time, time.Second)
	limits.Memory, errs[1] = folder.Megabytes("memory", r.Limits.Memory)
	limits.Output, errs[2] = folder.Megabytes("output", r.Limits.Output)
	validator.CPU, errs[3] = folder.Duration("validation_time", r.Limits.ValidationTime, time.Second)
	validator.Memory, errs[4] = folder.Megabytes("validation_memory", r.Limits.ValidationMemory)
	if err := cmp.Or(errs[:]...); err != nil {
		return validator, r.ErrorIn(SettingsFile, err)
	}
	if limits.CPU == 0 {
		if limits.CPU, err = r.readTimeLimit(); err != nil {
			return validator, err
		}
	}
	// A time limit that is only assumed keeps the allowance, as the real one may be longer.
	r.Spec.Allowances = problem.Allowances{FixedTime: limits.CPU > 0, FixedMemory: true}
	limits.Output, validator.CPU = cmp.Or(limits.Output, packageOutput), cmp.Or(validator.CPU, validationTime)
	r.SetLimits(limits, msg.New("icpc:no-time"))
	return validator, nil
}
