package export

import (
	"image"

	"github.com/snake/snake/game"
	"github.com/snake/snake/internal/system/readable"
	"github.com/snake/snake/internal/timeline"
)

// A Race is games of one level side by side, each with its pilot for a title, over a chart of their lengths.
type Race struct {
	Lanes []Game
	// The caption is the title until every game has ended, and then the verdict, if there is one.
	Title, Verdict string
}

// Still returns the race at its playheads.
func (r Race) Still() Picture { return r.pictureOf(Game.Still) }

// Film returns the whole race, move for move, so that whoever needs fewer is seen to finish first.
func (r Race) Film(t Timing, progress func(share float64)) Film {
	var games []*timeline.Playhead
	for _, lane := range r.Lanes {
		games = append(games, lane.Playhead)
	}
	return t.film(games, func(m moment) Picture {
		now := timeline.SecondOf(games...)
		return r.pictureOf(func(lane Game) Still {
			if lane.Second() < now {
				return lane.frame(moment{isEnding: true, progress: 1}) // it has finished, and keeps still
			}
			return lane.frame(m)
		})
	}, progress)
}

// A racePicture is a race at one moment.
type racePicture struct {
	Race
	stills []Still // by lane
}

func (r Race) pictureOf(still func(Game) Still) Picture {
	picture := racePicture{Race: r}
	for _, lane := range r.Lanes {
		picture.stills = append(picture.stills, still(lane))
	}
	return picture
}

func (r racePicture) layOut(room size) page {
	p := page{title: r.Title, textSize: max(room.width/42, 6)}
	p.size.X = room.width
	across, cell := r.arrange(room, p.textSize)
	for i, still := range r.stills {
		b := board{scene: still.Scene, cell: cell}
		step := b.bounds().Size().Add(image.Pt(p.textSize*3/2, p.textSize*4))
		inRow := min(across, len(r.Lanes)-i/across*across)
		left := (room.width - inRow*step.X + p.textSize*3/2) / 2
		b.corner = image.Pt(left+i%across*step.X, p.textSize*5/2+i/across*step.Y)
		p.boards = append(p.boards, b)
		p.size.Y = b.bounds().Max.Y + p.textSize*3
		r.addLane(&p, i, b.bounds())
	}
	r.addChart(&p)
	if room.hasOwnCaption {
		r.addCaption(&p)
	}
	return p
}

// arrange tries the boards in one row and in two, and keeps the larger.
func (r racePicture) arrange(room size, textSize int) (across, cell int) {
	for _, inRow := range []int{len(r.Lanes), 2} {
		rows := (len(r.Lanes) + inRow - 1) / inRow
		lane := size{width: (room.width-textSize)/inRow - textSize*3/2, height: room.width * 5 / 12 / rows, cell: room.width}
		if fit := lane.cellFor(r.stills[0].Scene); fit > cell {
			across, cell = inRow, fit
		}
	}
	return across, cell
}

// inkOf counts from the last lane, as the screen does.
func (r Race) inkOf(lane int) ink { return snakeInk + ink(len(r.Lanes)-1-lane) }

// addLane puts a border round a board, with its pilot above and its moves below.
func (r Race) addLane(p *page, i int, bounds image.Rectangle) {
	lane, middle := r.Lanes[i], (bounds.Min.X+bounds.Max.X)/2
	name, count, colour := lane.Title, "move "+readable.Number(lane.Second()), dimInk
	width := max(p.textSize/8, 1)
	switch {
	case lane.Board().Outcome() == game.Won:
		name += ": " + r.placeOf(lane)
		count, colour = readable.Count(lane.Second(), "move"), r.inkOf(i)
		width *= 3
	case r.hasEnded(lane):
		count = "out at " + count
	}
	p.write(shorten(name, p.size.X/len(r.Lanes), p.textSize), middle, bounds.Min.Y-p.textSize*3/4, atMiddle, r.inkOf(i))
	p.write(count, middle, bounds.Max.Y+p.textSize*3/2, atMiddle, colour)
	p.border(bounds, width, r.inkOf(i))
}

// hasEnded takes the end of a tape for a pilot's giving up, unless the race was stopped short.
func (r Race) hasEnded(lane Game) bool { return lane.IsOver() || r.Verdict != "" && lane.IsAtEnd() }

func (r Race) placeOf(winner Game) string {
	ahead := 0
	for _, lane := range r.Lanes {
		if lane.Board().Outcome() == game.Won && lane.Second() < winner.Second() {
			ahead++
		}
	}
	return [...]string{"1st", "2nd", "3rd", "4th"}[ahead]
}

// addCaption leaves room for the verdict from the start, as the frames of a film are of one size.
func (r Race) addCaption(p *page) {
	isOver := r.Verdict != ""
	for _, lane := range r.Lanes {
		isOver = isOver && lane.IsAtEnd()
	}
	shown, other := r.Title, r.Verdict
	if isOver {
		shown, other = other, shown
	}
	spare := len(p.wrapped(other)) - len(p.wrapped(shown))
	p.addCaption(shown)
	for range spare {
		p.addLine()
	}
}
