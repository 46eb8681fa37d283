// Echo says each number back, until 0. One goroutine reads, and another prints.
package main

import (
	"bufio"
	"fmt"
	"os"
)

func main() {
	heard := make(chan string)
	go func() {
		defer close(heard)
		for lines := bufio.NewScanner(os.Stdin); lines.Scan() && lines.Text() != "0"; {
			heard <- lines.Text()
		}
	}()
	for line := range heard {
		fmt.Println(line)
	}
}
