package aim

import (
	"fmt"
	"math"
	"math/rand/v2"
	"strconv"

	"example.com/simpan/internal/shape"
	"example.com/simpan/internal/shape/walk"
	"example.com/simpan/internal/text/token"
)

const (
	// maxFavourite is the most bytes of an input that is kept to be varied.
	maxFavourite = 4 << 10
	perKind      = 6
	maxKinds     = 400
)

// favourites keeps a few inputs for each kind of answer. Random inputs mostly
// give one kind, such as "No", and bugs hide behind the rare ones.
type favourites struct {
	kinds           []*kind
	byName          map[string]*kind
	highest, lowest float64
}

type kind struct {
	inputs []*walk.Input
	// uses counts how often it has come, and how often it has been varied.
	uses int
}

func (f *favourites) consider(legal *shape.Shape, input, answer []byte) {
	if f.byName == nil {
		f.byName, f.highest, f.lowest = map[string]*kind{}, math.Inf(-1), math.Inf(1)
	}
	name, first, isNumber := classify(answer)
	f.keep(legal, name, input, false)
	if isNumber && first > f.highest {
		f.highest = first
		f.keep(legal, "highest", input, true)
	}
	if isNumber && first < f.lowest {
		f.lowest = first
		f.keep(legal, "lowest", input, true)
	}
}

// keep files an input under a kind. A record replaces the others there, and makes the kind new again.
func (f *favourites) keep(legal *shape.Shape, name string, input []byte, record bool) {
	parsed, k := legal.Columns(input), f.byName[name]
	if parsed == nil || k == nil && len(f.kinds) >= maxKinds {
		return
	}
	if k == nil {
		k = new(kind)
		f.kinds, f.byName[name] = append(f.kinds, k), k
	}
	if record {
		*k = kind{}
	}
	k.uses++
	if len(k.inputs) < perKind {
		k.inputs = append(k.inputs, parsed)
	} else {
		k.inputs[k.uses%perKind] = parsed
	}
}

// choose prefers a fresh record, or a rare kind. It returns nil if there is none yet.
func (f *favourites) choose(random *rand.Rand) *walk.Input {
	if len(f.kinds) == 0 {
		return nil
	}
	const patience = 100 // changes to a record that has stopped moving
	if k := f.byName[[]string{"highest", "lowest"}[random.IntN(2)]]; k != nil && k.uses < patience && random.IntN(2) == 0 {
		k.uses++
		return k.inputs[0]
	}
	var rarest *kind
	for range 3 {
		if k := f.kinds[random.IntN(len(f.kinds))]; rarest == nil || k.uses < rarest.uses {
			rarest = k
		}
	}
	rarest.uses++
	return rarest.inputs[random.IntN(len(rarest.inputs))]
}

// classify names a kind of answer by its first token: a short word, or a number's sign and magnitude.
func classify(answer []byte) (name string, first float64, isNumber bool) {
	const shortWord = 12
	tokens := token.NewScanner(answer)
	if !tokens.Next() {
		return "", 0, false
	}
	first, err := strconv.ParseFloat(string(tokens.Token), 64)
	switch {
	case err == nil && math.Abs(first) <= 2:
		return fmt.Sprint(math.Round(first)), first, true
	case err == nil:
		return fmt.Sprint(first < 0, math.Ilogb(first)), first, true
	case len(tokens.Token) <= shortWord:
		return string(tokens.Token), 0, false
	}
	return fmt.Sprint("word ", math.Ilogb(float64(len(tokens.Token)))), 0, false
}
