package rivals

// horizon is how many cells a flood reaches before it stops, which bounds its cost on a huge board.
const horizon = 7000

// A flood is the memory of a search outward from the heads.
type flood struct {
	reached []visit
	stamp   int32 // of the visits of this flood
	queue   []step
}

type visit struct {
	stamp int32
	moves int16
	side  int8 // or nobody
}

type step struct {
	at    cell
	moves int16
	side  int8
}

const nobody = 2

// A territory is what a side reaches before the other does.
type territory struct {
	cells   int
	apples  int
	nearest int // the moves to the first of those, or 0 for none
}

// divide floods from the heads of some sides at once. Tails move on as it goes.
// A cell that both reach together goes to the longer snake, which would win there.
func (f *field) divide(sides ...int) (shares [3]territory) {
	f.stamp++
	queue, isEven := f.queue[:0], f.snakes[me].length() == f.snakes[foe].length()
	for _, side := range sides {
		queue = append(queue, step{at: f.snakes[side].head, side: int8(side)})
	}
	if len(queue) == 2 && f.snakes[foe].length() > f.snakes[me].length() {
		queue[0], queue[1] = queue[1], queue[0]
	}
	for i := 0; i < len(queue) && i < horizon; i++ {
		from := queue[i]
		if from.moves > 0 {
			from.side = f.reached[from.at].side
			share := &shares[from.side]
			share.cells++
			if f.marks[from.at].apple {
				share.apples++
				if share.nearest == 0 {
					share.nearest = int(from.moves)
				}
			}
		}
		for _, to := range f.next[from.at] {
			if seen := &f.reached[to]; seen.stamp != f.stamp {
				if f.isFree(to, int32(from.moves)+1) {
					*seen, queue = visit{f.stamp, from.moves + 1, from.side}, append(queue, step{to, from.moves + 1, from.side})
				}
			} else if isEven && seen.moves == from.moves+1 && seen.side != from.side {
				seen.side = nobody
			}
		}
	}
	f.queue, f.effort = queue, f.effort+len(queue)
	return shares
}
