package main

import (
	"os"
	"strconv"
	"strings"
)

var zero int

func deep(k int) int {
	if k == 0 {
		return 1 / zero // deep
	}
	return deep(k-1) + 1
}

func main() {
	n, _ := strconv.Atoi(os.Args[2])
	os.Stderr.WriteString(strings.Repeat("noise: ", n))
	switch os.Args[1] {
	case "index":
		println(os.Args[3*n-10]) // index
	case "deep":
		deep(n)
	case "nil":
		println(*map[int]*int{}[n]) // nil
	case "library":
		println(strings.Repeat("x", -n)) // library
	case "own":
		panic("no way to " + os.Args[2] + " from " + strconv.Itoa(-n)) // own
	case "error":
		_, err := strconv.Atoi(strings.Repeat("x", n))
		panic(err) // error
	case "deadlock":
		<-make(chan int) // deadlock
	case "memory":
		println(len(make([]byte, 1<<47+n)))
	}
}
