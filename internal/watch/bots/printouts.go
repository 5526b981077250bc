package bots

import (
	"slices"
	"strings"
	"sync"

	"github.com/snake/snake/internal/system/readable"
)

// The bounds of what is kept for the screen. A [Log] has its own.
const (
	printoutLines   = 200
	printoutWidth   = 500
	printoutsMemory = 32 << 20
	bytesOfOverhead = 64 // about what a line or a printout takes besides its text
)

// A Printout is what a program printed before one answer, as harmless text.
type Printout struct {
	Move    int // the first that the answer was for, or 0 if the printout is not kept
	Answer  string
	Lines   []string
	LeftOut int // how many more lines there were
	size    int
}

// Printouts is a [Listener] that keeps a game's for the screen, as the program is ahead of the viewer.
// Once they outgrow their memory, the oldest go.
type Printouts struct {
	mu        sync.Mutex
	kept      []Printout // at rising moves
	size      int
	mostLines int
}

// Hear implements [Listener].
func (p *Printouts) Hear(line Line) {
	p.mu.Lock()
	defer p.mu.Unlock()
	i, isKept := p.find(line.Move)
	if !isKept {
		p.kept = slices.Insert(p.kept, i, Printout{Move: line.Move})
	}
	printout := &p.kept[i]
	size := printout.add(line)
	printout.size += size
	p.size += size
	p.mostLines = max(p.mostLines, len(printout.Lines))
	for p.size > printoutsMemory {
		p.size -= p.kept[0].size
		p.kept[0] = Printout{}
		p.kept = p.kept[1:]
	}
}

// add returns how much memory the line takes.
func (p *Printout) add(line Line) int {
	if line.Verb == Sent {
		return bytesOfOverhead
	}
	if line.Verb == Printed && len(p.Lines) == printoutLines {
		p.LeftOut++
		return 0
	}
	// The copy lets go of the rest of a long line.
	text := strings.Clone(readable.Text(line.Text[:min(len(line.Text), printoutWidth)]))
	if line.Verb == Answered {
		p.Answer = text
	} else {
		p.Lines = append(p.Lines, text)
	}
	return bytesOfOverhead + len(text)
}

func (p *Printouts) find(move int) (int, bool) {
	return slices.BinarySearchFunc(p.kept, move, func(kept Printout, move int) int { return kept.Move - move })
}

// For returns the printout that led to a move, which is an earlier move's if the answer was a path.
func (p *Printouts) For(move int) Printout {
	p.mu.Lock()
	defer p.mu.Unlock()
	i, isKept := p.find(move)
	switch {
	case isKept:
		return p.kept[i]
	case i > 0:
		return p.kept[i-1]
	}
	return Printout{}
}

// MostLines returns how many the longest printout has had. A nil Printouts has had none.
func (p *Printouts) MostLines() int {
	if p == nil {
		return 0
	}
	p.mu.Lock()
	defer p.mu.Unlock()
	return p.mostLines
}
