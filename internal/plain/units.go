package plain

import (
	"fmt"
	"math"
	"time"
)

// Duration writes a time as people say it: "12 ms", "1.5 s".
func Duration(d time.Duration) string {
	if d < time.Second {
		return fmt.Sprintf("%d ms", d.Round(time.Millisecond).Milliseconds())
	}
	return fmt.Sprintf("%g s", math.Round(d.Seconds()*100)/100)
}

// Bytes writes a size as judges do, with 1024 KB to the MB.
func Bytes(n int64) string {
	switch {
	case n < 1<<10:
		return Count(n, "byte")
	case n < 1<<20:
		return fmt.Sprintf("%d KB", n>>10)
	default:
		return fmt.Sprintf("%g MB", math.Round(float64(n)/(1<<20)*10)/10)
	}
}
