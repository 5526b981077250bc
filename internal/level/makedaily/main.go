// Makedaily prints weeks of daily puzzles, as levels/puzzles/daily.txt holds them: on each line a par and the rows of a map.
//
//	nice go run ./internal/level/makedaily -weeks 53
//
// For each day it draws a symmetric outline, and moves a few things about on it until they make a good puzzle.
// It does not look for repeats: in the table, two Mondays that mirrored earlier ones gave way to those of weeks 54 and 55.
package main

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"strings"
)

// A recipe is what a day of the week asks for.
type recipe struct {
	par        int // or up to two more
	rows, cols int
	kits       string // the things to choose from, a word for each choice
}

var week = [7]recipe{
	{13, 4, 5, "***→ ***o ***aA"},
	{17, 5, 5, "***→→ ***oo ****aA ****o ****→"},
	{21, 5, 6, "***o→ ***aA→ ***aAo ****→→ ****oo"},
	{25, 5, 6, "****o→ ****aA→ ****aAo ****→→"},
	{29, 5, 7, "****aA→ ****aAo ****oo ****o→→"},
	{33, 5, 7, "*****o→ ****aAo→ ****aAbB ****oo→"},
	{38, 6, 7, "*****aAo→ *****aA→→ *****oo→ *****aAoo"},
}

func main() {
	weeks := flag.Int("weeks", 1, "how many weeks to make, each from Monday")
	skip := flag.Int("skip", 0, "how many weeks to pass over; a day always gets the same puzzle")
	flag.Parse()
	for day := *skip * len(week); day < (*skip+*weeks)*len(week); day++ {
		random := rand.New(rand.NewPCG(1, uint64(day)))
		puzzle := week[day%len(week)].make(day/len(week), random)
		fmt.Println(puzzle.par(), puzzle)
	}
}

// make tries outlines until one takes a puzzle. The kits take turns, so that the easiest to place do not crowd out the rest.
func (r recipe) make(turn int, random *rand.Rand) board {
	kits := strings.Fields(r.kits)
	for {
		b := drawOutline(r.rows, r.cols, random)
		b.scatter("@"+kits[turn%len(kits)], random)
		if puzzle, ok := refine(b, r.par, random); ok {
			return puzzle
		}
	}
}
