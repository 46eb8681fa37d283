package judge

import (
	"math"
	"math/big"
	"strconv"
	"strings"

	"example.com/simpan/internal/problem"
	"example.com/simpan/internal/text/msg"
)

// These bound the cost of exact arithmetic, and are beyond any long double.
const (
	maxDecimalLength  = 10_000
	maxExponentDigits = 4
)

// isDecimal takes numbers as programs print them: -1, 0.5, .5, 5. and 1E+09.
func isDecimal(token []byte) bool {
	rest := token
	skip := func(anyOf string) bool {
		found := len(rest) > 0 && strings.IndexByte(anyOf, rest[0]) >= 0
		if found {
			rest = rest[1:]
		}
		return found
	}
	digits := func() (count int) {
		for ; len(rest) > 0 && '0' <= rest[0] && rest[0] <= '9'; rest = rest[1:] {
			count++
		}
		return count
	}
	skip("+-")
	count := digits()
	if skip(".") {
		count += digits()
	}
	if skip("eE") {
		skip("+-")
		if exponent := digits(); exponent == 0 || exponent > maxExponentDigits {
			return false
		}
	}
	return count > 0 && len(rest) == 0 && len(token) <= maxDecimalLength
}

// withinTolerance takes two decimals. If they are too far apart, it says how far.
func withinTolerance(r problem.Comparison, want, got string) (_ bool, why msg.Message) {
	// Floating point settles the numbers that are well within the limit, which are nearly all.
	a, _ := strconv.ParseFloat(want, 64)
	b, _ := strconv.ParseFloat(got, 64)
	rounding := 1e-14*(math.Abs(a)+math.Abs(b)) + 1e-300
	if math.Abs(a-b)+rounding < max(r.Absolute, r.Relative*math.Abs(a)) {
		return true, why
	}
	answer := exactly(want)
	distance := new(big.Rat).Sub(answer, exactly(got))
	limit := new(big.Rat).Mul(asWritten(r.Relative), answer.Abs(answer))
	if absolute := asWritten(r.Absolute); absolute.Cmp(limit) > 0 {
		limit = absolute
	}
	if distance.Abs(distance).Cmp(limit) <= 0 {
		return true, why
	}
	// Enough digits to tell the two apart, as far as a line has room.
	digits := 6
	for digits < 60 && rounded(distance, digits) == rounded(limit, digits) {
		digits++
	}
	return false, msg.New("compare:error", rounded(distance, digits), rounded(limit, digits))
}

func exactly(decimal string) *big.Rat {
	number, _ := new(big.Rat).SetString(decimal)
	return number
}

// asWritten returns the decimal that a tolerance was read from: 0.001, and not the float nearest to it.
func asWritten(tolerance float64) *big.Rat {
	return exactly(strconv.FormatFloat(tolerance, 'e', -1, 64))
}

func rounded(number *big.Rat, digits int) string {
	return new(big.Float).SetPrec(256).SetRat(number).Text('g', digits)
}
