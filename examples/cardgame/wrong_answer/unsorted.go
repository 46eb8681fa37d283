//go:build ignore

// Pairs off neighbours without sorting the cards first.
// Smallest: 5 numbers
package main

import (
	"bufio"
	"fmt"
	"os"
)

func main() {
	in := bufio.NewReader(os.Stdin)
	var n int
	fmt.Fscan(in, &n)
	winner := "cubelover"
	for ; n > 0; n -= 2 {
		var first, second int
		if fmt.Fscan(in, &first, &second); first != second {
			winner = "koosaga"
		}
	}
	fmt.Println(winner)
}
