// Snake is a game for the terminal, an autopilot that fills the board, and a
// workbench for the judge problem Baekjoon 3190.
//
//	snake                          the menu
//	snake autopilot --size 15x21   watch a pilot fill the board
//	snake judge case.txt           the judge's answer
//
// Run "snake help" for the rest.
package main

import (
	"os"

	"github.com/snake/snake/ui/cli"
)

func main() { os.Exit(cli.Main()) }
