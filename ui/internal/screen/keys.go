package screen

import (
	"cmp"
	"slices"

	"github.com/gdamore/tcell/v2"

	"github.com/snake/snake/game"
	"github.com/snake/snake/ui/internal/key"
)

// A Row is what one action does on a screen.
type Row struct {
	Action key.Action
	Also   key.Action // another that does the same, unless it has a row of its own
	Fixed  string     // its keys, parted by spaces, where the player's do not count
	Hint   string     // for the foot of the screen, or empty
	Help   string     // rows with the same words share a line of help
	Do     func()
}

// Keys are a screen's table, from which its handling, its hints and its help all come.
type Keys struct {
	// Rows are in the order of the hints, of which a narrow window loses the last.
	// Only an action's first row counts. The host adds rows for help and quitting.
	Rows     []Row
	QuitHelp string // if there is more to say than "quit"

	Before func() // any key, even one with no row
	After  func() // likewise, unless the key has left the screen
	Other  func() // for a key with no row

	// Bindings, if not nil, stand in for the player's.
	Bindings key.Bindings
	// Steers holds where a snake is turned, which neither an unbound arrow nor a nudge of the mouse wheel may do.
	Steers bool
	// Pasted, if not nil, takes a text that is pasted where nothing is being typed.
	Pasted func(text string)
	// Typed, if not nil, takes all keys as they are, and the rows do not count.
	Typed func(*tcell.EventKey)
}

// HintIf returns a hint that is shown only at times.
func HintIf(isShown bool, hint string) string {
	if isShown {
		return hint
	}
	return ""
}

// Steering returns a row for each way.
func Steering(ways key.Ways, help string, turn func(game.Direction)) (rows []Row) {
	for way, action := range ways {
		rows = append(rows, Row{Action: action, Help: help, Do: func() { turn(game.Direction(way)) }})
	}
	return rows
}

// BackRow returns the row that closes the top screen.
func (h *Host) BackRow(hint, help string) Row {
	return Row{Action: key.Back, Hint: hint, Help: help, Do: h.Pop}
}

// Keys returns the top screen's table, made whole.
func (h *Host) Keys() Keys {
	if h.Top() == nil {
		return Keys{}
	}
	return h.Whole(h.Top().Keys())
}

// Whole adds to a table what works everywhere, drops what is overridden, and settles the bindings.
func (h *Host) Whole(k Keys) Keys {
	all := slices.Concat(k.Rows, []Row{
		{Action: key.Help, Fixed: "?", Hint: "help", Help: "this help", Do: h.openHelp},
		{Action: key.Quit, Fixed: "q", Hint: "quit", Help: cmp.Or(k.QuitHelp, "quit"), Do: h.Quit},
	})
	k.Rows = nil
	for _, row := range all {
		if rowOf(all, row.Also) >= 0 {
			row.Also = ""
		}
		if rowOf(k.Rows, row.Action) < 0 {
			k.Rows = append(k.Rows, row)
		}
	}
	switch {
	case k.Bindings != nil:
	case k.isFixed():
		for _, row := range k.Rows {
			k.Bindings = append(k.Bindings, key.Bind(row.Action, row.Fixed))
		}
	default:
		k.Bindings = h.Bindings.ForOne()
	}
	return k
}

func rowOf(rows []Row, a key.Action) int {
	return slices.IndexFunc(rows, func(row Row) bool { return row.Action == a })
}

// isFixed reports whether every row brings its own keys, so that they cannot be rebound.
func (k Keys) isFixed() bool {
	return !slices.ContainsFunc(k.Rows, func(row Row) bool { return row.Fixed == "" })
}

// Press hands an action, which is empty for a key that has none, to the top screen.
func (h *Host) Press(a key.Action) {
	top, keys := h.Top(), h.Keys()
	do := keys.Other
	for _, row := range keys.Rows {
		if a != "" && (a == row.Action || a == row.Also) {
			do = row.Do
			break
		}
	}
	call(keys.Before)
	call(do)
	if h.Top() == top {
		call(keys.After)
	}
}

func call(f func()) {
	if f != nil {
		f()
	}
}
