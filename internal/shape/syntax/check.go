package syntax

import (
	"math/big"
	"strconv"
	"strings"

	"example.com/simpan/internal/text/msg"
	"example.com/simpan/internal/text/scan"
)

// typeSet is the set of the kinds of value that an expression can have.
type typeSet uint8

const (
	numbers typeSet = 1 << iota
	words
	truths
)

const (
	maxPlaces       = 18
	maxConstantBits = 128
	maxOperations   = 200
)

func (s typeSet) name() msg.Message {
	switch {
	case s == numbers|words:
		return msg.New("syntax:type.mixed")
	case s&numbers != 0:
		return msg.New("syntax:type.number")
	case s == words:
		return msg.New("syntax:type.word")
	}
	return msg.New("syntax:type.condition")
}

func (p *parser) require(e *Expr, allowed typeSet) {
	if e.types&^allowed != 0 {
		p.fail(e.At, "syntax:wrong-type", e.types.name(), allowed.name())
	}
}

func (p *parser) requireWhole(e *Expr) {
	p.require(e, numbers|truths)
	if e.Places > 0 {
		p.fail(e.At, "syntax:not-whole")
	}
}

func (p *parser) requireSingle(e *Expr) {
	if e.List {
		p.fail(e.At, "syntax:not-single")
	}
}

func (p *parser) requireAlike(a, b *Expr) {
	if a.types == words && b.types&words == 0 || b.types == words && a.types&words == 0 {
		p.fail(b.At, "syntax:incomparable", b.types.name(), a.types.name())
	}
}

func (p *parser) build(op Op, at scan.Pos, result typeSet, args ...*Expr) *Expr {
	e := &Expr{Op: op, At: at, Args: args, types: result, operations: 1}
	for _, arg := range args {
		p.settle(arg)
		e.List = e.List || arg.List
		e.operations += arg.operations
		e.Uses = append(e.Uses, arg.Uses...)
	}
	if e.operations > maxOperations {
		p.fail(at, "syntax:too-many-operations", maxOperations)
	}
	return e
}

func (p *parser) binary(op Op, a, b *Expr) *Expr {
	result, places := truths, max(a.Places, b.Places)
	switch op {
	case And, Or:
		p.require(a, truths)
		p.require(b, truths)
	case Equal, Unequal, Less, AtMost:
		p.requireAlike(a, b)
		return p.build(op, a.At, truths, p.scaled(a, places), p.scaled(b, places))
	case Divide, Remainder, Power:
		p.requireWhole(a)
		p.requireWhole(b)
		result = numbers
	default:
		p.require(a, numbers|truths)
		p.require(b, numbers|truths)
		result = numbers
		if op == Multiply {
			places = a.Places + b.Places
		} else {
			a, b = p.scaled(a, places), p.scaled(b, places)
		}
	}
	if places > maxPlaces {
		p.fail(a.At, "syntax:too-many-places", maxPlaces)
		return a
	}
	if a.Op == Number && b.Op == Number && p.err == nil {
		return p.fold(op, a, b, places)
	}
	e := p.build(op, a.At, result, a, b)
	e.Places = places
	return e
}

func (p *parser) fold(op Op, a, b *Expr, places int) *Expr {
	x, y, z := a.constant, b.constant, new(big.Int)
	switch {
	case op == Add:
		z.Add(x, y)
	case op == Subtract:
		z.Sub(x, y)
	case op == Multiply:
		z.Mul(x, y)
	case op == Power && (y.Sign() < 0 || y.Cmp(big.NewInt(maxConstantBits)) > 0):
		p.fail(b.At, "syntax:exponent", y, maxConstantBits)
	case op == Power:
		z.Exp(x, y, nil)
	case y.Sign() == 0:
		p.fail(b.At, "syntax:zero-division")
	case op == Divide:
		z.Div(x, y)
	default:
		z.Mod(x, y)
	}
	e := exact(z, places, a.At)
	if z.BitLen() > maxConstantBits {
		p.settle(e)
	}
	return e
}

// settle refuses a constant that is still past 64 bits where it is used.
func (p *parser) settle(e *Expr) *Expr {
	if e.Op == Number && !e.constant.IsInt64() {
		p.fail(e.At, "syntax:too-large")
	}
	return e
}

// scaled returns e in units of the given decimal place.
func (p *parser) scaled(e *Expr, places int) *Expr {
	if e.Places >= places || e.types == words {
		return e
	}
	return p.binary(Multiply, e, exact(powerOfTen(places-e.Places), places-e.Places, e.At))
}

func powerOfTen(exponent int) *big.Int {
	return new(big.Int).Exp(big.NewInt(10), big.NewInt(int64(exponent)), nil)
}

func exact(value *big.Int, places int, at scan.Pos) *Expr {
	return &Expr{Op: Number, At: at, Number: value.Int64(), Places: places, types: numbers, constant: value}
}

func whole(value int64, at scan.Pos) *Expr { return exact(big.NewInt(value), 0, at) }

func zero(at scan.Pos) *Expr { return whole(0, at) }

// number parses 12, 0.50, 1e9 or 2.5e5.
func (p *parser) number() *Expr {
	at, token := p.at, p.token()
	digits, power, hasPower := strings.Cut(strings.ToLower(token), "e")
	units, fraction, _ := strings.Cut(digits, ".")
	value, ok := new(big.Int).SetString(units+fraction, 10)
	exponent, err := strconv.ParseUint(power, 10, 8)
	if !ok || hasPower && err != nil || len(fraction) > maxPlaces {
		p.failHere("expected:number", p.found())
		return zero(at)
	}
	p.take(token)
	places := len(fraction) - int(exponent)
	return exact(value.Mul(value, powerOfTen(max(0, -places))), max(0, places), at)
}
