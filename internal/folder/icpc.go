package folder

// The legacy version of the ICPC problem package format.

import (
	"cmp"
	"context"
	"fmt"
	"path"
	"slices"
	"strconv"
	"strings"
	"time"

	"example.com/simpan/internal/judge"
	"example.com/simpan/internal/plain"
	"example.com/simpan/internal/program/run"
	"example.com/simpan/internal/text/display"
)

const (
	packageFile   = "problem.yaml"
	timeLimitFile = ".timelimit"
	domjudgeFile  = "domjudge-problem.ini"
	// packageOutput is the format's usual limit on a program's output.
	packageOutput = 8 << 20
)

// packageSettings is problem.yaml.
type packageSettings struct {
	Type           string `yaml:"type"`
	Validation     string `yaml:"validation"`
	ValidatorFlags string `yaml:"validator_flags"`
	Limits         struct {
		Time             float64 `yaml:"time_limit"`
		Memory           float64 `yaml:"memory"`
		Output           float64 `yaml:"output"`
		ValidationTime   float64 `yaml:"validation_time"`
		ValidationMemory float64 `yaml:"validation_memory"`

		TimeMultiplier    unused `yaml:"time_multiplier"`
		TimeSafetyMargin  unused `yaml:"time_safety_margin"`
		Code              unused `yaml:"code"`
		CompilationTime   unused `yaml:"compilation_time"`
		CompilationMemory unused `yaml:"compilation_memory"`
		ValidationOutput  unused `yaml:"validation_output"`
	} `yaml:"limits"`
	// The format has had both names for these.
	Grading scoringSettings `yaml:"grading"`
	Scoring scoringSettings `yaml:"scoring"`

	Version     unused `yaml:"problem_format_version"`
	Name        unused `yaml:"name"`
	UUID        unused `yaml:"uuid"`
	Author      unused `yaml:"author"`
	Source      unused `yaml:"source"`
	SourceURL   unused `yaml:"source_url"`
	License     unused `yaml:"license"`
	RightsOwner unused `yaml:"rights_owner"`
	Keywords    unused `yaml:"keywords"`
}

type scoringSettings struct {
	Objective  string `yaml:"objective"`
	ShowGroups unused `yaml:"show_test_data_groups"`
}

// style is what a package's settings come to.
type style struct {
	scored, custom, interactive, customScore bool
}

func (r *reader) isPackage() bool {
	return r.has(packageFile) || r.has(domjudgeFile) || slices.ContainsFunc(r.files, func(file string) bool {
		return strings.HasPrefix(file, "data/secret/") && strings.HasSuffix(file, ".ans")
	})
}

func (r *reader) readPackage(ctx context.Context) error {
	settings, err := r.readPackageSettings()
	if err != nil {
		return err
	}
	style, err := settings.style()
	if err != nil {
		return r.errorf(packageFile, "%w", err)
	}
	validatorLimits, err := r.readPackageLimits(settings)
	if err != nil {
		return err
	}
	root, err := r.readGroup("data", defaultGroupSettings(), style, settings.ValidatorFlags)
	if err != nil {
		return err
	}
	ruler, err := r.chooseRuler(ctx, style, validatorLimits)
	if err != nil {
		return err
	}
	cases, err := r.groupCases(root, style)
	if err != nil {
		return err
	}
	if len(cases) == 0 {
		return r.noTests("NAME.in and NAME.ans under data/")
	}
	r.useOnly(cases)
	parts := []string{plain.Count(len(cases), "test"), ruler}
	if style.scored {
		parts = append(parts, "scored")
		r.problem.NewScorer = func() judge.Scorer { return &grader{root: root, results: map[*packageTest]result{}} }
	}
	r.problem.Name = fmt.Sprintf("%s (ICPC package: %s)", r.shown, strings.Join(parts, ", "))
	return nil
}

// readPackageSettings asks the version first, as the keys of a later one would
// otherwise be refused one by one.
func (r *reader) readPackageSettings() (settings packageSettings, err error) {
	var head struct {
		Version string `yaml:"problem_format_version"`
	}
	if err := r.readYAML(packageFile, &head, false); err != nil {
		return settings, err
	}
	if !slices.Contains([]string{"", "legacy", "legacy-icpc"}, head.Version) {
		return settings, r.errorf(packageFile, "problem_format_version %s is not supported, only legacy", display.Quote(head.Version))
	}
	for _, feature := range [][2]string{
		{"include", "code that is added to each submission is not supported"},
		{"output_validator", "this folder belongs to a version after legacy, which is not supported"},
	} {
		if len(r.under(feature[0])) > 0 {
			return settings, r.errorf(feature[0], "%s", feature[1])
		}
	}
	for _, file := range r.under("data") {
		if path.Base(file) == "test_group.yaml" {
			return settings, r.errorf(file, "this file belongs to a version after legacy, which is not supported")
		}
	}
	err = r.readYAML(packageFile, &settings, true)
	return settings, err
}

func (s packageSettings) style() (style style, err error) {
	if style.scored = s.Type == "scoring"; !style.scored && s.Type != "" && s.Type != "pass-fail" {
		return style, fmt.Errorf("the type %s is not supported, only pass-fail and scoring", display.Quote(s.Type))
	}
	if objective := cmp.Or(s.Grading.Objective, s.Scoring.Objective, "max"); style.scored && objective != "max" {
		return style, fmt.Errorf("the objective %s is not supported, only max", display.Quote(objective))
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
			return style, fmt.Errorf("%s in validation is not supported: expected default, or custom and then perhaps interactive and score", display.Quote(word))
		}
	}
	return style, nil
}

// readPackageLimits sets the program's limits, and returns the validator's.
func (r *reader) readPackageLimits(s packageSettings) (validator run.Limits, err error) {
	var limits run.Limits
	var errs [5]error
	limits.CPU, errs[0] = duration("time_limit", s.Limits.Time, time.Second)
	limits.Memory, errs[1] = megabytes("memory", s.Limits.Memory)
	limits.Output, errs[2] = megabytes("output", s.Limits.Output)
	validator.CPU, errs[3] = duration("validation_time", s.Limits.ValidationTime, time.Second)
	validator.Memory, errs[4] = megabytes("validation_memory", s.Limits.ValidationMemory)
	if err := cmp.Or(errs[:]...); err != nil {
		return validator, r.errorf(packageFile, "%w", err)
	}
	for _, file := range []string{domjudgeFile, timeLimitFile} {
		stated, err := r.readTimeLimit(file)
		if err != nil {
			return validator, err
		}
		limits.CPU = cmp.Or(stated, limits.CPU)
	}
	limits.Output = cmp.Or(limits.Output, packageOutput)
	r.setLimits(limits, statesNoTime+", and working one out by time_multiplier is not supported")
	return validator, nil
}

// readTimeLimit reads either of DOMjudge's files. It returns 0 for no limit.
func (r *reader) readTimeLimit(file string) (time.Duration, error) {
	if !r.has(file) {
		return 0, nil
	}
	text, err := r.text(file)
	if err != nil {
		return 0, err
	}
	value := strings.TrimSpace(string(text))
	if file == domjudgeFile {
		values := parseINI(text)
		for _, key := range []string{"special_run", "special_compare"} {
			if values[key] != "" {
				return 0, r.errorf(file, "%s names a program on a DOMjudge server, which is not supported", key)
			}
		}
		value = cmp.Or(values["timelimit"], "0")
	}
	seconds, err := strconv.ParseFloat(value, 64)
	if err != nil {
		return 0, r.errorf(file, "found %s, expected the time limit in seconds", display.Quote(value))
	}
	limit, err := duration("the time limit", seconds, time.Second)
	if err != nil {
		return 0, r.errorf(file, "%w", err)
	}
	return limit, nil
}
