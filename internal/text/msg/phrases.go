package msg

import (
	"math"
	"time"
)

// And lists items as a sentence would: "a, b and c".
func And[Item any](items []Item) Message {
	return list(items, func(rest Message, last Item) Message { return New("text:and", rest, last) })
}

// Or is [And] for alternatives.
func Or[Item any](items []Item) Message {
	return list(items, func(rest Message, last Item) Message { return New("text:or", rest, last) })
}

func list[Item any](items []Item, pair func(rest Message, last Item) Message) Message {
	if last := len(items) - 1; last > 0 {
		return pair(Join(", ", items[:last]...), items[last])
	}
	return Join("", items...)
}

// About puts a file's name, a flag or the like before what is said of it.
func About(subject, what any) Message { return Join(": ", subject, what) }

// Duration gives a time as people say it: "12 ms", "1.5 s".
func Duration(d time.Duration) Message {
	if d < time.Second {
		return Join[any](" ", d.Round(time.Millisecond).Milliseconds(), "ms")
	}
	return Join[any](" ", math.Round(d.Seconds()*100)/100, "s")
}

// Bytes gives a size as judges do, with 1024 KB to the MB.
func Bytes(n int64) Message {
	switch {
	case n < 1<<10:
		return New("count:byte", n)
	case n < 1<<20:
		return Join[any](" ", n>>10, "KB")
	}
	return Join[any](" ", math.Round(float64(n)/(1<<20)*10)/10, "MB")
}
