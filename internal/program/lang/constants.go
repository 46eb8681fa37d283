package lang

import (
	"math"
	"math/big"
	"strings"
)

// Constants are the numbers and the short words that a source spells out.
type Constants struct {
	Numbers []int64
	Words   []string
}

// Constants returns each number, and the value of each sum or product of numbers, such as 10**9+7.
func (c *Code) Constants() (found Constants) {
	const number = `(?:0[xX][\da-fA-F]+|\d[\d_']*(?:\.\d*)?(?:[eE]\+?\d{1,3})?)[uUlLn]*`
	const operator = `\*\*|<<|[*+-]`
	for _, expression := range pattern(`\b`+number+`(?:\)?\s*(?:`+operator+`)\s*`+number+`){0,6}`).FindAll(c.bare, -1) {
		var terms []term
		for _, match := range pattern(`(`+operator+`)?\s*(`+number+`)`).FindAllStringSubmatch(string(expression), -1) {
			terms = append(terms, term{match[1], literalValue(match[2])})
		}
		for _, t := range terms {
			found.add(t.value)
		}
		for _, operators := range []string{"**", "*", "<<", "+ -"} { // 1<<30-1 is seldom meant as it binds
			terms = fold(terms, strings.Fields(operators))
		}
		found.add(terms[0].value)
	}
	for _, l := range c.literals {
		if word := c.value(l); pattern(`^[!-$&-\[\]-~]{2,30}$`).MatchString(word) {
			found.Words = append(found.Words, word)
		}
	}
	return found
}

func (c *Constants) add(value *big.Int) {
	if value.IsInt64() && value.Int64() > 1 {
		c.Numbers = append(c.Numbers, value.Int64())
	}
}

// A term is a number and the operator before it.
type term struct {
	operator string
	value    *big.Int
}

func literalValue(literal string) *big.Int {
	digits := strings.NewReplacer("_", "", "'", "").Replace(strings.TrimRight(literal, "uUlLn"))
	parsed, _, err := big.ParseFloat(digits, 0, 80, big.ToNearestEven)
	if err != nil || parsed.Cmp(big.NewFloat(math.MaxInt64)) > 0 {
		return new(big.Int)
	}
	value, _ := parsed.Int(nil)
	return value
}

// fold works out some of the operators, from the left.
func fold(terms []term, operators []string) (folded []term) {
	for i, t := range terms {
		if i == 0 || t.operator != operators[0] && t.operator != operators[len(operators)-1] {
			folded = append(folded, t)
			continue
		}
		left := &folded[len(folded)-1]
		small := t.value.IsInt64() && t.value.Int64() < 64 && left.value.IsInt64()
		switch result := new(big.Int); {
		case t.operator == "+":
			left.value = result.Add(left.value, t.value)
		case t.operator == "-":
			left.value = result.Sub(left.value, t.value)
		case t.operator == "*":
			left.value = result.Mul(left.value, t.value)
		case t.operator == "**" && small:
			left.value = result.Exp(left.value, t.value, nil)
		case small:
			left.value = result.Lsh(left.value, uint(t.value.Int64()))
		default:
			left.value = result
		}
	}
	return folded
}
