package game

// A queue is the snake's body: a ring buffer of grid indexes.
type queue struct {
	ring       []int32
	head, tail int // places in ring
	length     int
}

func newQueue(capacity int, first int32) queue {
	q := queue{ring: make([]int32, capacity), length: 1}
	q.ring[0] = first
	return q
}

// push adds a head, and returns its place in the ring.
func (q *queue) push(at int32) int {
	if q.head++; q.head == len(q.ring) {
		q.head = 0
	}
	q.ring[q.head] = at
	q.length++
	return q.head
}

// pop removes the tail and returns it.
func (q *queue) pop() int32 {
	at := q.ring[q.tail]
	if q.tail++; q.tail == len(q.ring) {
		q.tail = 0
	}
	q.length--
	return at
}

// at returns the segment i places behind the head.
func (q *queue) at(i int) int32 {
	// Counting back from the head is its own inverse.
	return q.ring[q.behindHead(i)]
}

func (q *queue) behindHead(place int) int {
	if place > q.head {
		return q.head - place + len(q.ring)
	}
	return q.head - place
}
