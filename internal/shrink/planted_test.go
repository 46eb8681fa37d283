package shrink_test

import (
	"cmp"
	"fmt"
	"math"
	"math/big"
	"slices"
	"strconv"
	"strings"
)

// planted is a problem with a solution whose bug can be switched on.
type planted struct {
	name, shape string
	solve       func(in *tokens, bug bool) any
	smallest    string
}

type tokens struct {
	text string
	left []string
}

func (in *tokens) word() string {
	word := in.left[0]
	in.left = in.left[1:]
	return word
}

func (in *tokens) int() int {
	v, _ := strconv.Atoi(in.word())
	return v
}

func (in *tokens) ints(n int) []int {
	list := make([]int, n)
	for i := range list {
		list[i] = in.int()
	}
	return list
}

func (p planted) output(input []byte, bug bool) string {
	return fmt.Sprintln(p.solve(&tokens{string(input), strings.Fields(string(input))}, bug))
}

func (p planted) fails(input []byte) bool { return p.output(input, true) != p.output(input, false) }

func plantedBugs() []planted {
	return []planted{
		{"a sum in 32 bits", `n: 1..200000; a[n]: -1e9..1e9`, sum32, "3\n147483648 1000000000 1000000000\n"},
		{"a product in 32 bits", `repeat 1..1000 { a: 0..1e5, b: 0..1e5 } until "0 0"`, products32, "21475 100000\n0 0\n"},
		{"only neighbours count as equal", `n: 1..1e5; a[n]: 1..1e9`, countDistinct, "3\n1 2 1\n"},
		{"a total kept between cases", `t: 1..100; repeat t { n: 1..50, k: 1..n; a[n]: 0..9 }`, sumOfFirst, "2\n1 1\n1\n1 1\n0\n"},
		{"a diameter through the root", `n: 2..1e5; repeat n-1 { u: 1..n, v: 1..n } where tree(u, v)`, diameter, "6\n1 2\n2 3\n2 4\n3 5\n4 6\n"},
		{
			"the path of fewest edges",
			`n: 2..100, m: n-1..n*(n-1)/2; repeat m { u: 1..n, v: 1..n, w: 1..1e6 } where simple(u, v) and connected(u, v, n)`,
			shortestPath, "3 3\n1 2 1\n1 3 3\n2 3 1\n",
		},
		{"brackets only counted", `s: [()]{1..1e5}`, brackets, ")(\n"},
		{"islands that touch at corners", `n: 1..300, m: 1..300; repeat n { row: [.#]{m} }`, islands, "2 2\n#.\n.#\n"},
		{
			"prefix sums never updated",
			`n: 1..1e5, q: 1..1e5; a[n]: 0..1e9; repeat q { either { 1, i: 1..n, x: 0..1e9 } or { 2, l: 1..n, r: l..n } }`,
			rangeSums, "1 2\n0\n1 1 1\n2 1 1\n",
		},
		{"two places fixed by every swap", `n: 1..1e5; p[n]: 1..n where distinct(p)`, swaps, "4\n2 3 4 1\n"},
		{"a search that stops at any match", `n: 1..1e5; a[n]: -1e9..1e9 where sorted(a); i: 1..n`, firstMatch, "3\n0 0 0\n1\n"},
		{"intervals merged unsorted", `n: 1..1e5; repeat n { l: 0..1e9, r: l..1e9 }`, mergedIntervals, "2\n1 1\n0 0\n"},
		{"a word after every space", `line: [a-z ]{1..1e5}`, countWords, "a  a\n"},
		{"long numbers compared as text", `a: [1-9][0-9]{0..99}, b: [1-9][0-9]{0..99}`, larger, "2 10\n"},
		{"cents cut off a float", `n: 1..1000; price[n]: 0.00..1000.00`, cents, "1\n0.29\n"},
		{"greedy change", `n: 1..20, amount: 1..1000; coin[n]: 2..100 where distinct(coin)`, change, "2 6\n3 4\n"},
		{"a height that follows first children", `n: 2..1e5; parent[n-1 as i]: 1..i`, height, "4\n1 1 3\n"},
		{"triangles that need only two edges", `n: 1..30; g[n as i][n as j]: 0..(i != j) where symmetric(g)`, triangles, "3\n0 0 1\n0 0 1\n1 1 0\n"},
	}
}

func sum32(in *tokens, bug bool) any {
	sum := 0
	for _, v := range in.ints(in.int()) {
		sum += v
	}
	if bug {
		return int32(sum)
	}
	return sum
}

func products32(in *tokens, bug bool) any {
	var products []int
	for len(in.left) > 2 {
		product := in.int() * in.int()
		if bug {
			product = int(int32(product))
		}
		products = append(products, product)
	}
	return products
}

func countDistinct(in *tokens, bug bool) any {
	list := in.ints(in.int())
	if !bug {
		slices.Sort(list)
	}
	return len(slices.Compact(list))
}

func sumOfFirst(in *tokens, bug bool) any {
	var sums []int
	sum := 0
	for range in.int() {
		if !bug {
			sum = 0
		}
		n, k := in.int(), in.int()
		for _, v := range in.ints(n)[:k] {
			sum += v
		}
		sums = append(sums, sum)
	}
	return sums
}

func diameter(in *tokens, bug bool) any {
	next := make([][]int, in.int()+1)
	for len(in.left) > 0 {
		u, v := in.int(), in.int()
		next[u], next[v] = append(next[u], v), append(next[v], u)
	}
	longest := 0
	var depth func(v, parent int) int
	depth = func(v, parent int) int {
		deepest := 0
		for _, child := range next[v] {
			if child != parent {
				d := 1 + depth(child, v)
				if !bug || v == 1 {
					longest = max(longest, deepest+d)
				}
				deepest = max(deepest, d)
			}
		}
		return deepest
	}
	depth(1, 0)
	return longest
}

func shortestPath(in *tokens, bug bool) any {
	const toll = 1 << 32 // makes the number of edges count first
	n := in.int()
	edges := in.ints(3 * in.int())
	distance := slices.Repeat([]int{math.MaxInt / 2}, n+1)
	distance[1] = 0
	for range n {
		for e := range slices.Chunk(edges, 3) {
			w := e[2]
			if bug {
				w += toll
			}
			distance[e[0]] = min(distance[e[0]], distance[e[1]]+w)
			distance[e[1]] = min(distance[e[1]], distance[e[0]]+w)
		}
	}
	return distance[n] % toll
}

func brackets(in *tokens, bug bool) any {
	depth := 0
	for _, c := range in.word() {
		if c == '(' {
			depth++
		} else if depth--; depth < 0 && !bug {
			return false
		}
	}
	return depth == 0
}

func islands(in *tokens, bug bool) any {
	n, m := in.int(), in.int()
	cells := []byte(strings.Join(in.left, ""))
	var sink func(row, column int)
	sink = func(row, column int) {
		if row < 0 || row >= n || column < 0 || column >= m || cells[row*m+column] != '#' {
			return
		}
		cells[row*m+column] = '.'
		for step := range 9 {
			if bug || step%2 == 1 {
				sink(row+step/3-1, column+step%3-1)
			}
		}
	}
	count := 0
	for i := range cells {
		if cells[i] == '#' {
			count++
			sink(i/m, i%m)
		}
	}
	return count
}

func rangeSums(in *tokens, bug bool) any {
	n, q := in.int(), in.int()
	list := in.ints(n)
	var sums []int
	for range q {
		kind, a, b := in.int(), in.int(), in.int()
		if kind == 2 {
			sums = append(sums, 0)
			for _, v := range list[a-1 : b] {
				sums[len(sums)-1] += v
			}
		} else if !bug {
			list[a-1] = b
		}
	}
	return sums
}

func swaps(in *tokens, bug bool) any {
	p, misplaced, count := in.ints(in.int()), 0, 0
	for i, v := range p {
		if v != i+1 {
			misplaced++
		}
	}
	if bug {
		return (misplaced + 1) / 2
	}
	for i := range p {
		for ; p[i] != i+1; count++ {
			p[i], p[p[i]-1] = p[p[i]-1], p[i]
		}
	}
	return count
}

func firstMatch(in *tokens, bug bool) any {
	list := in.ints(in.int())
	wanted := list[in.int()-1]
	for lo, hi := 0, len(list)-1; bug; {
		switch middle := (lo + hi) / 2; cmp.Compare(list[middle], wanted) {
		case 0:
			return middle
		case -1:
			lo = middle + 1
		default:
			hi = middle - 1
		}
	}
	return slices.Index(list, wanted)
}

func mergedIntervals(in *tokens, bug bool) any {
	intervals := slices.Collect(slices.Chunk(in.ints(2*in.int()), 2))
	if !bug {
		slices.SortFunc(intervals, slices.Compare)
	}
	count, end := 0, -1
	for _, interval := range intervals {
		if interval[0] > end {
			count++
		}
		end = max(end, interval[1])
	}
	return count
}

func countWords(in *tokens, bug bool) any {
	if bug {
		return strings.Count(in.text, " ") + 1
	}
	return len(in.left)
}

func larger(in *tokens, bug bool) any {
	a, b := in.word(), in.word()
	if bug {
		return strings.Compare(a, b)
	}
	x, _ := new(big.Int).SetString(a, 10)
	y, _ := new(big.Int).SetString(b, 10)
	return x.Cmp(y)
}

func cents(in *tokens, bug bool) any {
	total := 0
	for range in.int() {
		price, _ := strconv.ParseFloat(in.word(), 64)
		if price *= 100; !bug {
			price = math.Round(price)
		}
		total += int(price)
	}
	return total
}

func change(in *tokens, bug bool) any {
	n, amount := in.int(), in.int()
	coins := append(in.ints(n), 1)
	slices.Sort(coins)
	fewest := make([]int, amount+1)
	for sum := 1; sum <= amount; sum++ {
		fewest[sum] = sum
		for _, coin := range coins {
			if coin <= sum && (bug || fewest[sum-coin] < fewest[sum]) {
				fewest[sum] = fewest[sum-coin] + 1
			}
		}
	}
	return fewest[amount]
}

func height(in *tokens, bug bool) any {
	depth, hasChild := []int{0}, map[int]bool{}
	for _, parent := range in.ints(in.int() - 1) {
		d := depth[parent-1] + 1
		if bug && hasChild[parent] {
			d = math.MinInt / 2
		}
		depth, hasChild[parent] = append(depth, d), true
	}
	return slices.Max(depth)
}

func triangles(in *tokens, bug bool) any {
	n := in.int()
	g, count := in.ints(n*n), 0
	for c := range n {
		for b := range c {
			for a := range b {
				if g[a*n+c] == 1 && g[b*n+c] == 1 && (bug || g[a*n+b] == 1) {
					count++
				}
			}
		}
	}
	return count
}
