// Package forest is a union-find: it tells whether a link would join two trees, or close a loop.
package forest

// A Forest has the parent of each node from 1, or 0 for a root. So in one that is newly made, no nodes are joined.
type Forest []int32

// Join links the trees of two nodes, or reports false if they are one already.
func (f Forest) Join(a, b int32) bool {
	a, b = f.root(a), f.root(b)
	if a == b {
		return false
	}
	f[b] = a
	return true
}

// root halves the way there, for the next time.
func (f Forest) root(n int32) int32 {
	for f[n] != 0 {
		if above := f[f[n]]; above != 0 {
			f[n] = above
		}
		n = f[n]
	}
	return n
}
