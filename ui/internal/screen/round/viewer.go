package round

import (
	"time"

	"github.com/snake/snake/internal/draw/scene"
	"github.com/snake/snake/internal/play"
	"github.com/snake/snake/internal/watch/pilots"
	"github.com/snake/snake/ui/internal/key"
	"github.com/snake/snake/ui/internal/screen"
)

const sideWidth = 17

// A viewer shows one round's tape, with a bar to go along it. It is what watching and replaying have in common.
type viewer struct {
	transport
	round   *play.Round
	pane    pane
	overlay overlayChoice
	news    string // shown until the next key

	printouts     *pilots.Printouts // nil unless a program steers
	printoutPanel printoutPanel
}

func newViewer(h *screen.Host, tape *play.Replaying, overlay overlayChoice) viewer {
	r := tape.Rounds[0]
	return viewer{transport: transport{host: h, tape: tape}, round: r, pane: newPane(r, &tape.Clock), overlay: overlay}
}

func (v *viewer) press(a key.Action) {
	v.news = ""
	if a == key.Overlay {
		v.overlay = v.overlay.next()
		v.news = "Showing " + v.overlay.String()
	}
	v.printoutPanel.press(a)
	v.transport.press(a)
	v.pane.follow(time.Now())
}

// show draws the board with its overlay and its legend, the notes, the status and the bar.
func (v *viewer) show(c screen.Canvas, pilot pilots.Name, s status, n notes, hints []screen.Hint) {
	picture := v.pane.scene()
	v.pane.addOverlay(picture, v.overlay, pilot)
	if pilot == pilots.Planner && picture.Cycle == nil && v.overlay.hasCycle() && !v.tape.IsAtEnd() {
		n.sentences = append(n.sentences, "Just now it has no cycle to show.")
	}
	panelHeight := printoutHeight(c, v.printouts.MostLines())
	l := v.layOut(c, picture, 2+panelHeight)
	drawStatus(c, l.status, v.round, s)
	v.pane.draw(v.host, c, picture, l.board)
	if panelHeight > 0 {
		v.printoutPanel.draw(c, printoutArea(l, panelHeight, 2), "Printed", v.printouts, v.moveInView())
	}
	v.drawBar(c, l.stage.Line(-2).Inset(1, 0))
	v.host.DrawHints(c, l.stage.Line(-1), v.hints(hints...)...)
	if l.side.W > 0 {
		v.drawSide(c, picture, n)
	}
	switch {
	case v.tape.IsHeldUp():
		v.pane.drawCaption(c, "Waiting for the pilot", c.Strong)
	case v.news != "":
		v.pane.drawCaption(c, v.news, c.Strong)
	case l.side.W == 0:
		v.drawCaption(c, picture, n)
	case !v.tape.IsAtEnd():
		drawNews(c, &v.pane)
	}
}

// moveInView is the one that is decided from the position on the screen: the next, or at the end the last.
func (v *viewer) moveInView() int {
	if v.round.IsOver() {
		return v.round.Second()
	}
	return v.round.Second() + 1
}

// layOut has a side only where that costs the board no whole step of its scale.
func (v *viewer) layOut(c screen.Canvas, picture *scene.Scene, footer int) layout {
	room := c.Window.Rows(1, footer)
	narrower, _ := room.Split(room.W - sideWidth)
	w, _ := v.pane.view.Size(picture, room)
	givesWay := v.pane.view.IsImage() || !v.pane.view.FitsIn(picture, room)
	hasSide := w <= narrower.W || givesWay && room.W >= 4*sideWidth
	if hasSide && room.H >= 12 {
		return v.pane.layOut(c, picture, sideWidth, footer)
	}
	return v.pane.layOut(c, picture, 0, footer)
}
