package game

// An Outcome says whether a game has ended, and how.
type Outcome uint8

// The states of a game.
const (
	Playing Outcome = iota
	Won             // the snake reached the goal length
	HitWall         // a wall, or the edge of the board
	HitBody         // any segment but the last
	HitTail         // the last segment, which had not moved yet
)

// Dead reports whether the game ended in a crash.
func (o Outcome) Dead() bool { return o == HitWall || o == HitBody || o == HitTail }

// String returns "playing", "won", "wall", "body" or "tail".
func (o Outcome) String() string {
	if o > HitTail {
		return "unknown"
	}
	return [...]string{"playing", "won", "wall", "body", "tail"}[o]
}
