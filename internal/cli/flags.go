package cli

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"example.com/simpan/internal/job"
	"example.com/simpan/internal/text"
	"example.com/simpan/internal/text/msg"
)

// parsedFlag is in place of pflag's own, which take 010 for 8 and word their errors for programmers.
type parsedFlag[T comparable] struct {
	value    *T
	kind     string
	parse    func(text string) (value T, ok bool)
	expected msg.Message
}

func (f parsedFlag[T]) Set(text string) error {
	value, ok := f.parse(text)
	if !ok {
		return f.expected.Err()
	}
	*f.value = value
	return nil
}

// String is empty for a time, size or name that was not given.
func (f parsedFlag[T]) String() string {
	if *f.value == *new(T) && slices.Contains([]string{"time", "size", "string"}, f.kind) {
		return ""
	}
	return fmt.Sprint(*f.value)
}

func (f parsedFlag[T]) Type() string { return f.kind }

// duration takes "1.5s" or "500ms". A bare number is seconds.
func duration(value *time.Duration) pflag.Value {
	return parsedFlag[time.Duration]{value, "time", func(text string) (time.Duration, bool) {
		if _, err := strconv.ParseFloat(text, 64); err == nil {
			text += "s"
		}
		d, err := time.ParseDuration(strings.ReplaceAll(text, " ", ""))
		return d, err == nil && time.Millisecond <= d && d <= 24*time.Hour
	}, msg.New("cli:expected-time")}
}

// byteSize takes "256MB" or "1.5GB". As on contest sites, a KB is 1024 bytes.
// The library go-units would also take a bare 256, as bytes.
func byteSize(value *int64) pflag.Value {
	return parsedFlag[int64]{value, "size", func(text string) (int64, bool) {
		number := strings.TrimSuffix(strings.TrimSuffix(strings.ToUpper(text), "B"), "I")
		for unit, bytes := range map[string]float64{"K": 1 << 10, "M": 1 << 20, "G": 1 << 30} {
			if digits, hasUnit := strings.CutSuffix(number, unit); hasUnit {
				units, err := strconv.ParseFloat(strings.TrimSpace(digits), 64)
				return int64(units * bytes), err == nil && 1<<20 <= units*bytes && units*bytes <= 1<<40
			}
		}
		return 0, false
	}, msg.New("cli:expected-size")}
}

// count takes a whole number from 1 to limit.
func count(value *int, limit int) pflag.Value {
	return parsedFlag[int]{value, "int", func(text string) (int, bool) {
		n, err := strconv.Atoi(text)
		return n, err == nil && 1 <= n && n <= limit
	}, msg.New("cli:expected-count", limit)}
}

func number[N int | uint64 | float64](value *N, initial N) pflag.Value {
	*value = initial
	kind := fmt.Sprintf("%T", initial)
	return parsedFlag[N]{value, kind, func(text string) (n N, ok bool) {
		var err error
		switch n := any(&n).(type) {
		case *int:
			*n, err = strconv.Atoi(text)
		case *uint64:
			*n, err = strconv.ParseUint(text, 10, 64)
		case *float64:
			*n, err = strconv.ParseFloat(text, 64)
		}
		return n, err == nil
	}, msg.New("cli:expected." + msg.ID(kind))}
}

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
	command.Flags().Var(parsedFlag[text.Encoding]{&f.Encoding, "string", text.ParseEncoding, msg.New("cli:expected-encoding")}, "encoding", help("flag:encoding"))
	return f
}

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
