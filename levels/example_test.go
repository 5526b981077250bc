package levels_test

import (
	"fmt"
	"strings"

	"github.com/snake/snake/game"
	"github.com/snake/snake/levels"
)

// The judge's answer is the second at which a script's game ends.
func Example() {
	entries, err := levels.Read("pasted", strings.NewReader("My case\n4\n1\n1 3\n1\n2 D\n"))
	if err != nil {
		panic(err)
	}
	script := entries[0].Script
	g, err := game.New(script.Level(), 0)
	if err != nil {
		panic(err)
	}
	g.Run(game.Follow(script.Headings()), -1)
	fmt.Println(g.Second(), g.Outcome())
	// Output: 6 wall
}
