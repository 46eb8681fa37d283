package cli

import (
	"fmt"
	"math/rand/v2"
	"strconv"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"example.com/simpan/internal/job"
	"example.com/simpan/internal/text"
	"example.com/simpan/internal/text/msg"
)

// durationFlag takes "1.5s" or "500ms". A bare number is seconds.
type durationFlag time.Duration

func (d *durationFlag) Set(text string) error {
	if _, err := strconv.ParseFloat(text, 64); err == nil {
		text += "s"
	}
	value, err := time.ParseDuration(strings.ReplaceAll(text, " ", ""))
	if err != nil || value < time.Millisecond || value > 24*time.Hour {
		return msg.Errorf("cli:expected-time")
	}
	*d = durationFlag(value)
	return nil
}

func (d *durationFlag) String() string {
	if *d == 0 {
		return ""
	}
	return msg.Duration(time.Duration(*d)).String()
}

func (*durationFlag) Type() string { return "time" }

// sizeFlag takes "256MB" or "1.5GB". As on contest sites, a KB is 1024 bytes.
// The library go-units would also take a bare 256, as bytes.
type sizeFlag int64

func (s *sizeFlag) Set(text string) error {
	number := strings.TrimSuffix(strings.TrimSuffix(strings.ToUpper(text), "B"), "I")
	for i, unit := range []string{"K", "M", "G"} {
		digits, hasUnit := strings.CutSuffix(number, unit)
		value, err := strconv.ParseFloat(strings.TrimSpace(digits), 64)
		value *= float64(int64(1) << (10 * (i + 1)))
		if hasUnit && err == nil && 1<<20 <= value && value <= 1<<40 {
			*s = sizeFlag(value)
			return nil
		}
	}
	return msg.Errorf("cli:expected-size")
}

func (s *sizeFlag) String() string {
	if *s == 0 {
		return ""
	}
	return msg.Bytes(int64(*s)).String()
}

func (*sizeFlag) Type() string { return "size" }

// countFlag takes a whole number from 1 to limit.
type countFlag struct {
	value *int
	limit int
}

func (c countFlag) Set(text string) error {
	value, err := strconv.Atoi(text)
	if err != nil || value < 1 || value > c.limit {
		return msg.Errorf("cli:expected-count", c.limit)
	}
	*c.value = value
	return nil
}

func (c countFlag) String() string { return strconv.Itoa(*c.value) }

func (countFlag) Type() string { return "int" }

// numberFlag is in place of pflag's own, which take 010 for 8 and word their errors for programmers.
type numberFlag[N int | uint64 | float64] struct{ value *N }

func number[N int | uint64 | float64](value *N, initial N) numberFlag[N] {
	*value = initial
	return numberFlag[N]{value}
}

func (n numberFlag[N]) Set(text string) (err error) {
	expected := msg.New("cli:expected-whole")
	switch value := any(n.value).(type) {
	case *int:
		*value, err = strconv.Atoi(text)
	case *uint64:
		*value, err = strconv.ParseUint(text, 10, 64)
		expected = msg.New("cli:expected-unsigned")
	case *float64:
		*value, err = strconv.ParseFloat(text, 64)
		expected = msg.New("cli:expected-number")
	}
	if err != nil {
		return expected.Err()
	}
	return nil
}

func (n numberFlag[N]) String() string { return fmt.Sprint(*n.value) }

func (n numberFlag[N]) Type() string { return fmt.Sprintf("%T", *n.value) }

// addSeedFlag adds --seed and returns a function that gives its value, or a
// fresh seed that is short enough to type again.
func addSeedFlag(command *cobra.Command, help describer) func() uint64 {
	var seed uint64
	command.Flags().Var(number(&seed, 0), "seed", help("flag:seed"))
	fresh := rand.Uint64N(1_000_000)
	return func() uint64 {
		if command.Flags().Changed("seed") {
			return seed
		}
		return fresh
	}
}

// encodingFlag is --encoding, which holds for every file that a command reads.
type encodingFlag struct{ text.Encoding }

func addEncodingFlag(command *cobra.Command, help describer) *encodingFlag {
	f := new(encodingFlag)
	command.Flags().Var(f, "encoding", help("flag:encoding"))
	return f
}

func (f *encodingFlag) Set(name string) (err error) {
	f.Encoding, err = text.ParseEncoding(name)
	return err
}

func (f *encodingFlag) String() string { return string(f.Encoding) }

func (*encodingFlag) Type() string { return "string" }

// file is the input that a flag names. An unset flag gives the zero Input.
func (f *encodingFlag) file(path string) job.Input {
	if path == "" {
		return job.Input{}
	}
	return job.File(path, f.Encoding)
}

// argument is the input that an optional FILE argument names, or else standard input.
func (f *encodingFlag) argument(args []string) job.Input {
	if len(args) == 0 {
		return job.File("-", f.Encoding)
	}
	return job.File(args[0], f.Encoding)
}
