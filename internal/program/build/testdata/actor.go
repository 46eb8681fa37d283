package main

import (
	"fmt"
	"os"
)

func depth(n int) int {
	if n == 0 {
		return 0
	}
	return depth(n-1) + 1
}

func main() {
	switch os.Args[1] {
	case "add":
		for {
			var a, b int
			if _, err := fmt.Scan(&a, &b); err != nil {
				return
			}
			fmt.Println(a + b)
		}
	case "deep":
		fmt.Println(depth(500000))
	case "runaway":
		depth(100000000)
	case "huge":
		fmt.Println(len(make([]byte, 1<<47+len(os.Args))))
	}
}
