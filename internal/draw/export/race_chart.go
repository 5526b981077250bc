package export

import (
	"image"

	"github.com/snake/snake/internal/system/readable"
)

// addChart plots each snake's length against its moves, at the foot of the page.
func (r Race) addChart(p *page) {
	text, goal, moves := p.textSize, r.Lanes[0].Board().Goal(), 1
	for _, lane := range r.Lanes {
		moves = max(moves, lane.Seconds())
		goal = max(goal, lane.LengthAt(lane.Seconds()))
	}
	plot := image.Rect(text*9/2, p.size.Y, p.size.X-text*3/2, p.size.Y+text*8)
	p.size.Y = plot.Max.Y + text*5/2

	axes := []image.Point{plot.Min, {plot.Min.X, plot.Max.Y}, plot.Max}
	p.lines = append(p.lines, line{axes, max(text/16, 1), dimInk})
	p.write(readable.Number(goal), plot.Min.X-text/2, plot.Min.Y+text/3, atEnd, dimInk)
	p.write("length", plot.Min.X-text/2, plot.Min.Y+plot.Dy()/2+text/3, atEnd, dimInk)
	p.write("0", plot.Min.X-text/2, plot.Max.Y+text/3, atEnd, dimInk)
	p.write(readable.Count(moves, "move"), plot.Max.X, plot.Max.Y+text*4/3, atEnd, dimInk)

	for i, lane := range r.Lanes {
		pointAt := func(second int) image.Point {
			return image.Pt(plot.Min.X+second*plot.Dx()/moves, plot.Max.Y-lane.LengthAt(second)*plot.Dy()/goal)
		}
		// The points stay where they are from frame to frame, so that a curve only grows.
		const points = 120
		var curve []image.Point
		for second := 0; second < lane.Second(); second += moves/points + 1 {
			curve = append(curve, pointAt(second))
		}
		tip := pointAt(lane.Second())
		p.lines = append(p.lines,
			line{append(curve, tip), max(text/6, 1), r.inkOf(i)},
			line{[]image.Point{tip, tip}, text * 3 / 5, r.inkOf(i)})
	}
}
