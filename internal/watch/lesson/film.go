package lesson

import (
	"cmp"
	"fmt"
	"strings"
	"time"

	"github.com/snake/snake/internal/draw/export"
)

// Slide returns the picture of a step, counting from 0, when a share of it is done.
func Slide(steps []Step, index int, share float64) export.Slide {
	slide := export.Slide{Current: index}
	slide.Scene = steps[index].Partway(share)
	slide.Title = fmt.Sprintf("%dx%d", slide.Scene.Rows, slide.Scene.Cols)
	slide.Note = fmt.Sprintf("step %d of %d", index+1, len(steps))
	for _, step := range steps {
		slide.Passages = append(slide.Passages, export.Passage{Heading: step.Title, Words: step.Words})
	}
	return slide
}

// Film grows the line of each step, and then holds it for long enough to read. A duration, unless it is 0, sets its pace instead.
func Film(steps []Step, duration time.Duration) export.Film {
	const mostFrames, leastFrameTime = 30, 50 * time.Millisecond
	growTime, wordTime := 1500*time.Millisecond, 200*time.Millisecond
	var usual time.Duration
	for _, step := range steps {
		usual += time.Duration(min(len(step.changes), 1))*growTime + time.Duration(len(strings.Fields(step.Words)))*wordTime
	}
	pace := cmp.Or(duration, usual).Seconds() / usual.Seconds()
	growTime, wordTime = time.Duration(float64(growTime)*pace), time.Duration(float64(wordTime)*pace)
	return func(yield func(export.Picture, time.Duration) bool) {
		for i, step := range steps {
			frames := min(len(step.changes), mostFrames, max(int(growTime/leastFrameTime), 1))
			for frame := range frames {
				if !yield(Slide(steps, i, float64(frame)/float64(frames)), growTime/time.Duration(frames)) {
					return
				}
			}
			if !yield(Slide(steps, i, 1), time.Duration(len(strings.Fields(step.Words)))*wordTime) {
				return
			}
		}
	}
}
