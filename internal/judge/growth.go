package judge

import (
	"cmp"
	"context"
	"maps"
	"math"
	"slices"
	"time"

	"example.com/simpan/internal/problem"
	"example.com/simpan/internal/problem/aim"
	"example.com/simpan/internal/program/run"
	"example.com/simpan/internal/shape/walk"
	"example.com/simpan/internal/text/msg"
)

const (
	// A time tells something from leastTelling on, and one of enoughTelling ends the measuring.
	leastTelling  = 10 * time.Millisecond
	enoughTelling = 150 * time.Millisecond
	probeLimit    = time.Second
	growthBudget  = 5 * time.Second
)

// Growth is an estimate of how a program's time grows, from smaller copies of an input that was too slow.
type Growth struct {
	// Of names the size.
	Of msg.Message
	// Points ascend in size. Their times leave out the program's start.
	Points []Point
	// Power is that of the size, or 0 if the time multiplies with each step of it.
	Power float64
	// At is the size of the failing input, and Seconds the estimate there.
	At      int64
	Seconds float64
}

// A Point is one measurement.
type Point struct {
	Size int64
	Time time.Duration
}

// Message gives the law, a measurement and the estimate.
func (g *Growth) Message() msg.Message {
	const longest = 24 * time.Hour
	law, estimate := msg.New("growth:power", g.Of, g.Power), msg.New("growth:over-a-day")
	switch g.Power {
	case 0:
		law = msg.New("growth:exponential", g.Of)
	case 1:
		law = msg.New("growth:linear", g.Of)
	}
	if g.Seconds < longest.Seconds() {
		digit := math.Pow(10, math.Floor(math.Log10(g.Seconds))-1) // two digits are more than is known
		estimate = msg.New("growth:about", msg.Duration(time.Duration(math.Round(g.Seconds/digit)*digit*float64(time.Second))))
	}
	last := g.Points[len(g.Points)-1]
	return msg.New("growth:estimate", law, msg.Duration(last.Time), g.Of, last.Size, estimate, g.At)
}

// estimateGrowth tries all the sizes of an input together, and then each of its other numbers.
// It returns nil if none explains the time.
func (r *referee) estimateGrowth(ctx context.Context, c problem.Case) *Growth {
	if r.Shape == nil || r.Spec.Interactor != nil {
		return nil
	}
	input := r.Shape.Columns(c.Input)
	if input == nil {
		return nil
	}
	ctx, cancel := context.WithTimeout(ctx, growthBudget)
	defer cancel()
	extents := input.Extents(r.Shape.Tree)
	dimensions := slices.SortedFunc(maps.Keys(extents), func(a, b walk.Dimension) int {
		return cmp.Or(cmp.Compare(extents[b], extents[a]), a.Node.ID-b.Node.ID)
	})
	dimensions = slices.DeleteFunc(dimensions, func(d walk.Dimension) bool { return extents[d] < 8 })
	groups := [][]walk.Dimension{slices.DeleteFunc(slices.Clone(dimensions), func(d walk.Dimension) bool { return !aim.IsSize(d) })}
	for _, d := range dimensions {
		if !aim.IsSize(d) {
			groups = append(groups, []walk.Dimension{d})
		}
	}
	for _, group := range groups {
		if len(group) == 0 {
			continue
		}
		g := &Growth{Of: aim.Name(group[0]), At: extents[group[0]]}
		g.measure(func(size int64) (Point, bool) {
			caps := walk.Extents{}
			for _, d := range group {
				caps[d] = max(1, int64(float64(extents[d])/float64(g.At)*float64(size)))
			}
			return r.timeCopy(ctx, c, input, caps, group[0])
		})
		if g.fit() && g.Seconds > r.limits.CPU.Seconds()/2 {
			return g
		}
	}
	return nil
}

// timeCopy runs the program on a case held down by caps. It reports false if that does not end in time.
func (r *referee) timeCopy(ctx context.Context, c problem.Case, input *walk.Input, caps walk.Extents, size walk.Dimension) (Point, bool) {
	smaller, ok := r.Shape.Capped(input, caps)
	if c.Aim != nil { // cutting would spoil a tree, or keys that collide
		capped := *c.Aim
		capped.Caps = caps
		drawn, err := r.Shape.Aimed(c.Seed, capped)
		smaller, ok = drawn, err == nil
	}
	if !ok || ctx.Err() != nil {
		return Point{}, false
	}
	limits := r.limits
	limits.CPU = min(limits.CPU, probeLimit)
	result, err := r.workers[0].run(ctx, r.program, run.Request{Stdin: smaller.Text, Limits: aloneWait.limits(limits)})
	return Point{aim.Measure(r.Shape, smaller.Text)[size], result.CPU}, err == nil && result.OK()
}

// measure climbs in size until a run takes long enough, and goes back by halves from one that takes too long.
func (g *Growth) measure(timeAt func(size int64) (Point, bool)) {
	start, ok := timeAt(1)
	good, bad, spent := int64(1), g.At, time.Duration(0)
	for ok && (spent < enoughTelling || len(g.Points) < 2) {
		next := walk.Times(good, 2)
		switch {
		case spent >= enoughTelling: // one step went from nothing to much, so look just below it
			next, bad = max(1, good*7/8), 0
		case spent < leastTelling/4 && good >= 32:
			next = walk.Times(good, 4)
		}
		if bad != 0 && next >= bad {
			next = good + (bad-good)/2
		}
		if next == good {
			break
		}
		point, ended := timeAt(next)
		point.Time -= start.Time
		switch {
		case ended && point.Time >= leastTelling:
			g.Points = append(g.Points, point)
		case !ended && bad != 0:
			bad = next
			continue
		}
		good, spent, ok = next, point.Time, bad != 0
	}
	slices.SortFunc(g.Points, func(a, b Point) int { return cmp.Compare(a.Size, b.Size) })
}

// fit draws a law through the last two points.
func (g *Growth) fit() bool {
	const steepestPower = 5.5
	if len(g.Points) < 2 {
		return false
	}
	before, last := g.Points[len(g.Points)-2], g.Points[len(g.Points)-1]
	if before.Size >= last.Size || before.Time >= last.Time || before.Size == 0 {
		return false
	}
	slowdown := math.Log(last.Time.Seconds() / before.Time.Seconds())
	power := slowdown / math.Log(float64(last.Size)/float64(before.Size))
	if power > steepestPower {
		g.Seconds = last.Time.Seconds() * math.Exp(slowdown*float64(g.At-last.Size)/float64(last.Size-before.Size))
		return true
	}
	g.Power = math.Round(power)
	if power < 0.75 || math.Abs(power-1.5) < 0.12 { // square roots are the only other powers that are common
		g.Power = math.Floor(power) + 0.5
	}
	g.Seconds = last.Time.Seconds() * math.Pow(float64(g.At)/float64(last.Size), g.Power)
	return true
}
