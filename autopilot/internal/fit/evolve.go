package main

import (
	"log"
	"math"
	"math/rand/v2"
	"runtime"

	"golang.org/x/sync/errgroup"

	"github.com/snake/snake/autopilot/internal/lanes"
)

// firstSeed keeps the games of the fit apart from those that figures are measured on.
const firstSeed = 1 << 40

// A point is a set of weights, not yet rounded.
type point [lanes.Phases][lanes.Terms]float64

func (p point) plus(scale float64, q point) point {
	for phase := range p {
		for term := range p[phase] {
			// The conversion forbids a fused multiply-add, which rounds differently.
			p[phase][term] += float64(scale * q[phase][term])
		}
	}
	return p
}

func (p point) weights() *lanes.Weights {
	var w lanes.Weights
	for phase := range p {
		for term, price := range p[phase] {
			w[phase][term] = int32(math.Round(price))
		}
	}
	return &w
}

// A stage is an evolution strategy on one size of board. Each round plays
// pairs of games with the weights nudged in opposite directions, and moves
// toward the nudges that won.
type stage struct {
	side, rounds, pairs int
	jitter              float64 // the size of a nudge
	rate                float64 // the size of the first round's step
}

type trial struct {
	nudge   point
	with    score
	against score
}

// improve returns the mean of the last quarter of the rounds, which is less noisy than the last.
func (s stage) improve(p point) (point, error) {
	random := rand.NewPCG(firstSeed, uint64(s.side))
	var mean point
	averaged := s.rounds / 4
	for round := range s.rounds {
		trials, err := s.playRound(p, random, uint64(firstSeed+round*s.pairs))
		if err != nil {
			return p, err
		}
		p = p.plus(-s.rate*float64(5*s.rounds-3*round)/float64(5*s.rounds), slope(trials))
		if round >= s.rounds-averaged {
			mean = mean.plus(1/float64(averaged), p)
		}
		moves := 0
		for _, t := range trials {
			moves += t.with.moves + t.against.moves
		}
		log.Printf("%dx%d, round %d of %d: %d moves", s.side, s.side, round+1, s.rounds, moves/(2*s.pairs))
	}
	return mean, nil
}

func (s stage) playRound(p point, random rand.Source, seed uint64) ([]trial, error) {
	trials := make([]trial, s.pairs)
	var group errgroup.Group
	group.SetLimit(runtime.GOMAXPROCS(0))
	for i := range trials {
		t := &trials[i]
		for phase := range t.nudge {
			for term := range t.nudge[phase] {
				t.nudge[phase][term] = float64(random.Uint64()>>63)*2 - 1
			}
		}
		group.Go(func() error { return t.with.play(s.side, seed+uint64(i), p.plus(s.jitter, t.nudge).weights()) })
		group.Go(func() error { return t.against.play(s.side, seed+uint64(i), p.plus(-s.jitter, t.nudge).weights()) })
	}
	return trials, group.Wait()
}

// slope estimates, in standard errors, how the moves rise with each weight.
func slope(trials []trial) (p point) {
	for phase := range p {
		var squares int64 = 1
		for _, t := range trials {
			difference := t.with.byPhase[phase] - t.against.byPhase[phase]
			squares += difference * difference
			for term, sign := range t.nudge[phase] {
				p[phase][term] += sign * float64(difference)
			}
		}
		for term := range p[phase] {
			p[phase][term] /= math.Sqrt(float64(squares))
		}
	}
	return p
}
