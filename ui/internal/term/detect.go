package term

import (
	"cmp"
	"image"
	"os"
	"slices"
	"strings"
	"time"

	"github.com/gdamore/tcell/v2"
)

// A Protocol is a way to send pixels, by its name in the settings.
type Protocol string

// The protocols. Any other name stands for none.
const (
	Kitty Protocol = "kitty"
	Sixel Protocol = "sixel"
	// AnyProtocol is whichever the terminal says that it has.
	AnyProtocol Protocol = "auto"
)

// Graphics is how a terminal is sent pixels. The zero value is for one that gets none.
type Graphics struct {
	Protocol  Protocol
	Character image.Point // its size in pixels
}

// An Answer is a part of what the terminal says about its pixels. Hand it to [Terminal.Hear].
type Answer struct {
	tcell.EventTime
	name      string      // the terminal's own, with its version
	area      image.Point // of all the characters, in pixels
	window    image.Point // in characters
	character image.Point
	protocol  Protocol
	isLast    bool // the device attributes, which every terminal gives
}

const (
	nameQuery      = "\x1b[>q"
	areaQuery      = "\x1b[14t"
	windowQuery    = "\x1b[18t"
	characterQuery = "\x1b[16t"
	// The character goes last, so that its answer is checked against fresh ones.
	sizeQuery  = areaQuery + windowQuery + characterQuery
	kittyQuery = "\x1b_Gi=1,s=1,v=1,a=q,t=d,f=24;AAAA\x1b\\"
	// Every terminal answers this. So it goes last, and the others need no time-out.
	attributesQuery = "\x1b[c"
	sixelAttribute  = 4

	// A line is quick enough if an answer from behind so much padding comes in time.
	paddingBytes = 8192
	quickTime    = 120 * time.Millisecond
	// An answer that is only a little late may be from a terminal that is still starting.
	hopefulTime = 600 * time.Millisecond
	mostTries   = 3

	largestCharacter = 128 // in pixels, each way
)

// usualCharacter is the VT340's, for a terminal that is sent pixels though it will not give its own.
var usualCharacter = image.Pt(10, 20)

// unfitNames open the names of terminals whose claim to pixels is not taken, in small letters.
// A multiplexer's says nothing of the terminal beyond it. iTerm2 keeps each image that is drawn over.
var unfitNames = []string{"tmux", "zellij", "screen", "iterm2"}

// A detector finds out whether a terminal shows pixels, and never waits for it.
// First it asks for its name, the size of a character and sixel. Only if
// that gives hope does it time the line, and ask for kitty's protocol.
type detector struct {
	ask     func(query string)
	measure func() image.Point // a character, by the size that the terminal has given its tty

	isAsked      bool
	isUnfit      bool        // by its name
	area, window image.Point // as they were last answered
	told         image.Point // the size of a character, if that was answered
	isRounded    bool        // a character is no whole number of pixels, so images would not meet
	protocol     Protocol
	isQuick      bool
	tries        int
	triedAt      time.Time
}

func (d *detector) graphics(wanted Protocol) Graphics {
	isForced := wanted == Kitty || wanted == Sixel
	if !isForced && (wanted != AnyProtocol || isMultiplexed()) {
		return Graphics{}
	}
	if !d.isAsked {
		d.isAsked = true
		d.ask(nameQuery + sizeQuery + attributesQuery)
	}
	character := d.character()
	switch {
	case isForced:
		return Graphics{wanted, cmp.Or(character, usualCharacter)}
	case d.isQuick && !d.isRounded && isSound(character):
		return Graphics{d.protocol, character}
	}
	return Graphics{}
}

// character returns the size of one, or zero. Debian's xterm gives it only to the tty.
func (d *detector) character() image.Point {
	size := cmp.Or(d.told, d.measure())
	if !isSound(size) {
		return image.Point{}
	}
	return size
}

func isSound(character image.Point) bool {
	return min(character.X, character.Y) > 1 && max(character.X, character.Y) <= largestCharacter
}

func (d *detector) hear(a *Answer) {
	d.isUnfit = d.isUnfit || isUnfit(a.name)
	d.hearSizes(a)
	if d.protocol != Kitty {
		d.protocol = cmp.Or(a.protocol, d.protocol)
	}
	if !a.isLast || d.isQuick {
		return
	}
	took := a.When().Sub(d.triedAt)
	switch {
	case d.isUnfit, isMultiplexed(): // tmux would take kitty's query for a title
	case d.tries == 0:
		if isSound(d.told) || d.protocol == Sixel {
			d.try()
		}
	case d.protocol == "":
	case took <= quickTime:
		d.isQuick = true
	case took <= hopefulTime && d.tries < mostTries:
		d.try()
	}
}

// hearSizes checks a character against the area, which leaves out a window's padding and spare pixels.
func (d *detector) hearSizes(a *Answer) {
	d.area = cmp.Or(a.area, d.area)
	d.window = cmp.Or(a.window, d.window)
	if a.character == (image.Point{}) {
		return
	}
	d.told = a.character
	covered := image.Pt(d.window.X*d.told.X, d.window.Y*d.told.Y)
	canCheck := d.area != image.Point{} && d.window != image.Point{}
	d.isRounded = canCheck && covered != d.area
}

func (d *detector) try() {
	query := strings.Repeat("\x00", paddingBytes)
	if isSound(d.told) { // some older terminals would print it
		query += kittyQuery
	}
	d.tries++
	d.triedAt = time.Now()
	d.ask(query + attributesQuery)
}

func isUnfit(name string) bool {
	name = strings.ToLower(name)
	return slices.ContainsFunc(unfitNames, func(unfit string) bool { return strings.HasPrefix(name, unfit) })
}

// isMultiplexed goes by the environment, which ssh or a container may hide.
func isMultiplexed() bool {
	name := os.Getenv("TERM")
	isNamed := strings.HasPrefix(name, "tmux") || strings.HasPrefix(name, "screen")
	return isNamed || os.Getenv("TMUX") != "" || os.Getenv("STY") != "" || os.Getenv("ZELLIJ") != ""
}

// Graphics returns how to send pixels, by what is known so far. The rest comes as an [Answer] or several.
func (t *Terminal) Graphics(wanted Protocol) Graphics { return t.detector.graphics(wanted) }

// Hear takes in an answer, which may change what [Terminal.Graphics] returns.
func (t *Terminal) Hear(a *Answer) { t.detector.hear(a) }

// Measure asks again for the size of a character, as the font may have changed.
func (t *Terminal) Measure() {
	if isSound(t.detector.told) {
		t.ask(sizeQuery)
	}
}

func (t *Terminal) ask(query string) {
	if t.line != nil && t.takesQueries {
		t.line.ask(query)
	}
}

func (t *Terminal) measureTty() image.Point {
	if t.line == nil {
		return image.Point{}
	}
	size, err := t.line.WindowSize()
	if err != nil || size.Width == 0 || size.Height == 0 {
		return image.Point{}
	}
	return image.Pt(size.CellDimensions())
}
