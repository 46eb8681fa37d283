package icpc

import (
	"cmp"
	"path"
	"slices"
	"strconv"
	"strings"
	"time"

	"example.com/simpan/internal/formats/folder"
	"example.com/simpan/internal/program/run"
	"example.com/simpan/internal/text/display"
	"example.com/simpan/internal/text/msg"
)

const (
	// SettingsFile is what makes a folder a package.
	SettingsFile = "problem.yaml"
	domjudgeFile = "domjudge-problem.ini"
	// packageOutput is the format's usual limit on a program's output.
	packageOutput = 8 << 20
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
	for _, file := range []string{domjudgeFile, folder.TimeLimitFile} {
		stated, err := r.readTimeLimit(file)
		if err != nil {
			return validator, err
		}
		limits.CPU = cmp.Or(stated, limits.CPU)
	}
	limits.Output = cmp.Or(limits.Output, packageOutput)
	r.SetLimits(limits, msg.New("icpc:no-time"))
	return validator, nil
}

// readTimeLimit reads either of DOMjudge's files. It returns 0 for no limit.
func (r *reader) readTimeLimit(file string) (time.Duration, error) {
	if !r.Has(file) {
		return 0, nil
	}
	text, err := r.Text(file)
	if err != nil {
		return 0, err
	}
	value := strings.TrimSpace(string(text))
	if file == domjudgeFile {
		values := parseINI(text)
		for _, key := range []string{"special_run", "special_compare"} {
			if values[key] != "" {
				return 0, r.Errorf(file, "icpc:server-program", key)
			}
		}
		value = cmp.Or(values["timelimit"], "0")
	}
	seconds, err := strconv.ParseFloat(value, 64)
	if err != nil {
		return 0, r.Errorf(file, "icpc:seconds", display.Quote(value))
	}
	limit, err := folder.Duration(msg.New("icpc:time-limit"), seconds, time.Second)
	if err != nil {
		return 0, r.ErrorIn(file, err)
	}
	return limit, nil
}

// parseINI reads the "key = value" lines of DOMjudge's settings.
func parseINI(text []byte) map[string]string {
	values := map[string]string{}
	for line := range strings.Lines(string(text)) {
		line, _, _ = strings.Cut(line, ";")
		if key, value, found := strings.Cut(line, "="); found {
			values[strings.ToLower(strings.TrimSpace(key))] = strings.Trim(strings.TrimSpace(value), `"'`)
		}
	}
	return values
}
