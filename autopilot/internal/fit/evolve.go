package main

import (
	"errors"
	"log"
	"math"
	"math/rand/v2"
	"runtime"

	"golang.org/x/sync/errgroup"

	"github.com/snake/snake/autopilot/internal/lanes"
	"github.com/snake/snake/game"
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

// A stage is an evolution strategy for one set of weights. Each round plays
// pairs of games with the weights nudged in opposite directions, and moves
// toward the nudges that won.
type stage struct {
	name          string
	weights       func(*lanes.Fit) *lanes.Weights
	level         func(seed uint64) game.Level
	rounds, pairs int
	rate          float64 // the size of the first round's step
}

// jitter is the size of a nudge.
const jitter = 36

type trial struct {
	nudge   point
	with    score
	against score
}

// improve sets the weights to the mean of the last half of the rounds, which is less noisy than the last.
func (s stage) improve(fit *lanes.Fit) error {
	random := rand.NewPCG(firstSeed, uint64(s.pairs))
	var p point
	for phase, prices := range s.weights(fit) {
		for term, price := range prices {
			p[phase][term] = float64(price)
		}
	}
	var mean point
	averaged := s.rounds / 2
	for round := range s.rounds {
		trials, err := s.playRound(*fit, p, random, uint64(firstSeed+round*s.pairs))
		if err != nil {
			return err
		}
		p = p.plus(-s.rate*float64(5*s.rounds-3*round)/float64(5*s.rounds), slope(trials))
		if round >= s.rounds-averaged {
			mean = mean.plus(1/float64(averaged), p)
		}
		moves := 0
		for _, t := range trials {
			moves += t.with.moves + t.against.moves
		}
		log.Printf("%s, round %d of %d: %d moves", s.name, round+1, s.rounds, moves/(2*s.pairs))
	}
	*s.weights(fit) = *mean.weights()
	return nil
}

func (s stage) playRound(fit lanes.Fit, p point, random rand.Source, seed uint64) ([]trial, error) {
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
		with, against := fit, fit
		*s.weights(&with), *s.weights(&against) = *p.plus(jitter, t.nudge).weights(), *p.plus(-jitter, t.nudge).weights()
		group.Go(func() error {
			c, err := newCourse(s.level(seed + uint64(i)))
			if err != nil {
				return err
			}
			return errors.Join(t.with.play(c, seed+uint64(i), &with), t.against.play(c, seed+uint64(i), &against))
		})
	}
	return trials, group.Wait()
}

// slope estimates, in standard errors, how the score rises with each weight.
func slope(trials []trial) (p point) {
	for phase := range p {
		squares := 1.0
		for _, t := range trials {
			difference := float64(t.with.byPhase[phase] - t.against.byPhase[phase])
			squares += float64(difference * difference)
			for term, sign := range t.nudge[phase] {
				p[phase][term] += float64(sign * difference)
			}
		}
		for term := range p[phase] {
			p[phase][term] /= math.Sqrt(squares)
		}
	}
	return p
}
