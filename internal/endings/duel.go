package endings

import (
	"fmt"

	"github.com/snake/snake/game"
)

// SeatNames are for the recording of a duel, which does not say who played.
var SeatNames = [2]string{"Snake 1", "Snake 2"}

// You is the name of the person who is being told.
const You = "You"

// Duel says how one that is over came to its end, given the first seat's board and what the seats are called.
func Duel(first *game.Board, names [2]string) string {
	second := first.Rival()
	firstCrashed, secondCrashed := first.Outcome().Dead(), second.Outcome().Dead()
	firstCrash, secondCrash := crash(first, names[0], names[1]), crash(second, names[1], names[0])
	switch {
	case !firstCrashed && !secondCrashed:
		return "Time is up. " + byLength(first, second)
	case !secondCrashed:
		return firstCrash
	case !firstCrashed:
		return secondCrash
	case headsMet(first, second):
		return "The heads met. " + byLength(first, second)
	}
	return firstCrash + " " + secondCrash + " " + byLength(first, second)
}

// The ways to lose a duel that are no [game.Outcome]. In both, the other snake is longer.
const (
	HeadOn = "head"
	TimeUp = "time"
)

// DuelLoss names why a snake has lost: wall, body, tail, rival, head or time.
func DuelLoss(b *game.Board) string {
	switch {
	case !b.Outcome().Dead():
		return TimeUp
	case b.Rival().Outcome().Dead() && headsMet(b, b.Rival()):
		return HeadOn
	}
	return b.Outcome().String()
}

func crash(b *game.Board, name, rival string) string {
	own := "its own"
	if name == You {
		own = "your own"
	}
	if rival == You {
		rival = "you"
	}
	into := map[game.Outcome]string{
		game.HitWall: Obstacle(b, "a wall"),
		game.HitBody: own + " body", game.HitTail: own + " tail", game.HitRival: rival,
	}
	return fmt.Sprintf("%s ran into %s.", name, into[b.Outcome()])
}

func headsMet(a, b *game.Board) bool {
	swapped := a.Ahead() == b.Head() && b.Ahead() == a.Head()
	return a.Outcome() == game.HitRival && (a.Ahead() == b.Ahead() || swapped)
}

func byLength(a, b *game.Board) string {
	if a.Length() == b.Length() {
		return fmt.Sprintf("Both are %d long.", a.Length())
	}
	return fmt.Sprintf("The longer wins, %d to %d.", max(a.Length(), b.Length()), min(a.Length(), b.Length()))
}
