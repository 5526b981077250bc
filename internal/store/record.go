package store

import (
	"fmt"
	"strings"

	"github.com/snake/snake/internal/system/readable"
)

// Human is the name of a friend at the keyboard, as a rival.
const Human = "human"

// A Record counts a person's rounds against one rival.
type Record struct {
	Wins   int `json:"wins"`
	Losses int `json:"losses"`
	Draws  int `json:"draws"`
}

func (r Record) with(round Result) Record {
	switch {
	case round.Won:
		r.Wins++
	case round.Drawn:
		r.Draws++
	default:
		r.Losses++
	}
	return r
}

// Rounds returns how many there have been.
func (r Record) Rounds() int { return r.Wins + r.Losses + r.Draws }

// String returns nothing if there has been no round.
func (r Record) String() string {
	if r == (Record{}) {
		return ""
	}
	return strings.TrimSuffix(fmt.Sprintf("%d won, %d lost, %d drawn", r.Wins, r.Losses, r.Draws), ", 0 drawn")
}

// Against puts the record against a rival into words.
func (r Record) Against(rival string) string {
	if rival == Human {
		return fmt.Sprintf("Rounds of the first snake against a friend: %v", r)
	}
	return fmt.Sprintf("Rounds against %s: %v", readable.Text(rival), r)
}
