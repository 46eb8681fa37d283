package lang

import (
	"slices"
	"testing"
)

func TestConstants(t *testing.T) {
	for source, want := range map[string]int64{
		"M = 10**9+7": 1_000_000_007, "M = int(1e9) + 9": 1_000_000_009, "a = [0] * (2*10**5+1)": 200_001, "x = 1LL<<40": 1 << 40,
		"(1<<30)-1": 1<<30 - 1, "0x3f3f3f3f": 0x3f3f3f3f, "1'000'000": 1_000_000, "998_244_353n": 998_244_353, "2.5e3": 2500, "0500": 500,
	} {
		if got := parse("cpp", []byte(source)).Constants().Numbers; !slices.Contains(got, want) {
			t.Errorf("%s: got %v", source, got)
		}
	}
	got := parse("python", []byte("x37 = 'chokudai' # 99\nprint(\"%d\\n\", '41', 9**999)")).Constants()
	if !slices.Equal(got.Numbers, []int64{9, 999}) || !slices.Equal(got.Words, []string{"chokudai", "41"}) {
		t.Errorf("got %v", got)
	}
}

func FuzzConstants(f *testing.F) {
	f.Add("1e9+7 2**63-1 1<<2<<3 0x1e+5 1e999999999")
	f.Fuzz(func(t *testing.T, source string) {
		if found := parse("python", []byte(source)).Constants().Numbers; len(found) > 0 && slices.Min(found) < 2 {
			t.Errorf("got %v", found)
		}
	})
}
