package game

// An Outcome says whether a game has ended, and how.
type Outcome uint8

// The states of a game.
const (
	Playing  Outcome = iota
	Won              // the snake reached the goal length
	HitWall          // a wall, or the edge of the board
	HitBody          // any segment but the last
	HitTail          // the last segment, which had not moved yet
	HitRival         // the other snake of a duel
)

// Dead reports whether the game ended in a crash.
func (o Outcome) Dead() bool { return o == HitWall || o == HitBody || o == HitTail || o == HitRival }

// String returns "playing", "won", "wall", "body", "tail" or "rival".
func (o Outcome) String() string {
	if o > HitRival {
		return "unknown"
	}
	return [...]string{"playing", "won", "wall", "body", "tail", "rival"}[o]
}
