package round

import (
	"time"

	"github.com/gdamore/tcell/v2"

	"github.com/snake/snake/internal/draw/scene"
	"github.com/snake/snake/internal/play"
	"github.com/snake/snake/internal/timeline"
	"github.com/snake/snake/ui/internal/board"
	"github.com/snake/snake/ui/internal/screen"
	"github.com/snake/snake/ui/internal/term"
)

// A pane is where a round's board is shown, whichever controller moves it.
type pane struct {
	round    *play.Round
	clock    *timeline.Clock
	isByHand bool // so that it is never too fast to be drawn in full
	isCut    bool // moves are being left out, so it is the whole board that tells the story

	view    board.View
	overlay *play.Overlay
	motion  motion
	// As last drawn: the room for the board, and the board itself.
	area, frame term.Rect
	hasSide     bool // something else is drawn beside it
}

func newPane(r *play.Round, clock *timeline.Clock) pane {
	return pane{round: r, clock: clock, overlay: play.NewOverlay(r.Playhead, r.Plan.Level), motion: motion{seen: momentOf(r)}}
}

func (p *pane) isFast() bool { return p.clock.Speed > calmSpeed && !p.isByHand }

// isBlur reports whether the snake is moving too fast to be followed.
func (p *pane) isBlur() bool { return p.isFast() && p.clock.Running() && !p.round.IsAtEnd() }

// follow must come after whatever may have moved the round. It reports whether that is worth the bell.
func (p *pane) follow(now time.Time) bool { return p.motion.follow(p.round, p.isFast(), now) }

// scene returns what there is to see of the round.
func (p *pane) scene() *scene.Scene {
	r := p.round
	picture := scene.At(r.Playhead)
	if ghost := r.Judge.GhostBoard(); ghost != nil {
		picture.Ghost = ghost
	}
	picture.Effect, picture.Progress = p.motion.effect, 1
	p.view.Fast = p.isFast()
	p.view.Blurred = p.isBlur()
	p.view.Whole = !p.isByHand && (p.isBlur() || p.isCut || r.IsWon() || picture.Mosaic != nil)
	return &picture
}

// A layout is the parts of a window round one board.
type layout struct {
	stage       term.Rect // all that is in use
	status      term.Rect // the line above
	board, side term.Rect
}

// layOut gives the board as much as it can use, beside a side of some width and above some lines.
func (p *pane) layOut(c screen.Canvas, picture *scene.Scene, side, footer int) layout {
	room, _ := c.Window.Rows(1, footer).Split(c.Window.W - side)
	w, h := p.view.Size(picture, room)
	p.hasSide = side > 0
	l := layout{stage: c.Stage(w+side, h+2+footer)}
	l.status = l.stage.Line(0).Inset(1, 0)
	l.board, l.side = l.stage.Rows(1, footer).Split(l.stage.W - side)
	return l
}

func (p *pane) draw(h *screen.Host, c screen.Canvas, picture *scene.Scene, area term.Rect) {
	p.motion.frameAt = time.Time{}
	if h.Settings.Motion {
		p.motion.animate(picture, p.clock, &p.view, time.Now())
	}
	if p.overlay.IsBusy() {
		p.lookAgain()
	}
	p.area = area
	p.frame = p.view.Draw(c, picture, area)
}

// lookAgain asks for another tick soon, while something is being worked out beside the loop.
func (p *pane) lookAgain() { p.motion.frameAt = time.Now().Add(motionTime) }

// drawCaption says what is going on: under the board if there is room, and else on its frame.
func (p *pane) drawCaption(c screen.Canvas, caption string, style tcell.Style) {
	if caption != "" {
		below := min(p.frame.Y+p.frame.H-p.area.Y, p.area.H-1)
		c.Centred(p.area.Line(below), " "+caption+" ", style)
	}
}

// drawHeading is drawCaption for above the board. What does not fit is left out.
func (p *pane) drawHeading(c screen.Canvas, heading string) {
	if heading != "" && term.Width(heading) < p.area.W {
		above := max(p.frame.Y-p.area.Y-1, 0)
		c.Centred(p.area.Line(above), " "+heading+" ", c.Dim)
	}
}
