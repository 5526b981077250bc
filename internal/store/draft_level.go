package store

import (
	"errors"
	"image/color"
	"slices"

	"github.com/snake/snake/game"
)

// A draftLevel is a level as a draft stores it. Its tags are the format, whatever becomes of [game.Level].
type draftLevel struct {
	Name         string       `json:"Name"`
	Rows         int          `json:"Rows"`
	Cols         int          `json:"Cols"`
	Walls        []draftCell  `json:"Walls"`
	Bare         []draftCell  `json:"Bare"`
	Things       []draftThing `json:"Things"`
	Start        draftCell    `json:"Start"`
	Heading      uint8        `json:"Heading"` // clockwise from the right
	Length       int          `json:"Length"`
	RivalStart   draftCell    `json:"RivalStart"`
	RivalHeading uint8        `json:"RivalHeading"`
	Goal         int          `json:"Goal"`
	Rules        draftRules   `json:"Rules"`
	Puzzle       bool         `json:"Puzzle,omitempty"`
	Mosaic       *draftMosaic `json:"Mosaic,omitempty"`

	// Up to version 3, these stood in place of the things.
	Apples  []draftCell   `json:"Apples,omitempty"`
	Portals []draftPortal `json:"Portals,omitempty"`
}

type draftCell struct {
	Row int `json:"Row"`
	Col int `json:"Col"`
}

type draftThing struct {
	Kind  string    `json:"Kind"`
	At    draftCell `json:"At"`
	To    draftCell `json:"To,omitzero"`
	Which uint8     `json:"Which,omitempty"`
}

type draftPortal struct {
	From draftCell `json:"From"`
	To   draftCell `json:"To"`
	Kind int       `json:"Kind"` // its place in portalKinds
}

var portalKinds = []game.Content{game.Portal, game.OneWayPortal, game.RandomPortal}

type draftMosaic struct {
	Page    color.NRGBA   `json:"Page"`
	Colours []color.NRGBA `json:"Colours"`
	Rows    []string      `json:"Rows"`
}

type draftRules struct {
	Wrap        bool `json:"Wrap"`
	TailChase   bool `json:"TailChase"`
	Apples      int  `json:"Apples"`
	Dealt       bool `json:"Dealt"`
	RisingWalls bool `json:"RisingWalls"`
}

func storedLevel(l game.Level) draftLevel {
	d := draftLevel{
		Name: l.Name, Rows: l.Rows, Cols: l.Cols, Length: l.Length, Goal: l.Goal, Puzzle: l.Puzzle,
		Walls: convertCells[draftCell](l.Walls), Bare: convertCells[draftCell](l.Bare),
		Start: draftCell(l.Start), Heading: uint8(l.Heading),
		RivalStart: draftCell(l.RivalStart), RivalHeading: uint8(l.RivalHeading),
		Rules: draftRules(l.Rules), Mosaic: (*draftMosaic)(l.Mosaic),
	}
	for _, thing := range l.Things {
		d.Things = append(d.Things, draftThing{thing.Kind.String(), draftCell(thing.At), draftCell(thing.To), thing.Which})
	}
	return d
}

func (d draftLevel) level() (game.Level, error) {
	l := game.Level{
		Name: d.Name, Rows: d.Rows, Cols: d.Cols, Length: d.Length, Goal: d.Goal, Puzzle: d.Puzzle,
		Walls: convertCells[game.Cell](d.Walls), Bare: convertCells[game.Cell](d.Bare),
		Start: game.Cell(d.Start), Heading: game.Direction(d.Heading),
		RivalStart: game.Cell(d.RivalStart), RivalHeading: game.Direction(d.RivalHeading),
		Rules: game.Rules(d.Rules), Mosaic: (*game.Mosaic)(d.Mosaic),
	}
	for _, portal := range d.Portals {
		if portal.Kind < 0 || portal.Kind >= len(portalKinds) {
			return l, errors.New("a portal is of no known kind")
		}
		l.Things = append(l.Things, game.Thing{Kind: portalKinds[portal.Kind], At: game.Cell(portal.From), To: game.Cell(portal.To)})
	}
	l.Things = append(l.Things, game.Lay(game.Apple, convertCells[game.Cell](d.Apples)...)...)
	kinds := game.Kinds()
	for _, thing := range d.Things {
		i := slices.IndexFunc(kinds, func(kind game.Content) bool { return kind.String() == thing.Kind })
		if i < 0 {
			return l, errNewer
		}
		l.Things = append(l.Things, game.Thing{Kind: kinds[i], At: game.Cell(thing.At), To: game.Cell(thing.To), Which: thing.Which})
	}
	return l, nil
}

func convertCells[To, From draftCell | game.Cell](cells []From) (converted []To) {
	for _, c := range cells {
		converted = append(converted, To(c))
	}
	return converted
}
