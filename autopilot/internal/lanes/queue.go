package lanes

// A queue is a binary heap of spots, which gives the lowest rank first. It is searched too often to go through the interfaces of container/heap.
type queue []int64

func (q *queue) push(rank int32, at spot) {
	entry := int64(rank)<<32 | int64(at)
	*q = append(*q, entry)
	heap := *q
	i := len(heap) - 1
	for ; i > 0 && entry < heap[(i-1)/2]; i = (i - 1) / 2 {
		heap[i] = heap[(i-1)/2]
	}
	heap[i] = entry
}

func (q *queue) pop() (rank int32, at spot) {
	heap := *q
	top, last := heap[0], heap[len(heap)-1]
	i := 0
	for child := 1; child < len(heap)-1; child = 2*i + 1 {
		child += int(oneIf(heap[child+1] < heap[child]))
		if heap[child] >= last {
			break
		}
		heap[i] = heap[child]
		i = child
	}
	heap[i] = last
	*q = heap[:len(heap)-1]
	return int32(top >> 32), spot(top)
}
