package game

// A queue is the snake's body: a ring buffer of grid indexes.
type queue struct {
	ring       []int32
	head, tail int // places in ring
	length     int
}

func newQueue(capacity int) queue { return queue{ring: make([]int32, capacity), head: -1} }

// push adds a head, and returns its place in the ring.
func (q *queue) push(at int32) int {
	q.head, q.length = q.after(q.head), q.length+1
	q.ring[q.head] = at
	return q.head
}

// pop drops the tail, and returns its grid index.
func (q *queue) pop() int32 {
	at := q.ring[q.tail]
	q.tail, q.length = q.after(q.tail), q.length-1
	return at
}

// slide is a push that also drops the tail.
func (q *queue) slide(at int32) int {
	ring, head := q.ring, q.after(q.head)
	q.head, q.tail, ring[head] = head, q.after(q.tail), at
	return head
}

func (q *queue) after(place int) int {
	if place+1 == len(q.ring) {
		return 0
	}
	return place + 1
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
