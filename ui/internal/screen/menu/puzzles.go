package menu

import (
	"fmt"
	"slices"
	"time"

	"github.com/snake/snake/internal/play"
	"github.com/snake/snake/internal/play/score"
	"github.com/snake/snake/internal/store"
	"github.com/snake/snake/levels"
	"github.com/snake/snake/ui/internal/screen"
)

// A puzzleScreen lists the day's puzzle, and then the others by chapter, with their stars.
type puzzleScreen struct {
	host    *screen.Host
	list    screen.List
	preview preview
	rows    []puzzleRow
}

// A puzzleRow is a puzzle, or with only a label the heading of a chapter.
type puzzleRow struct {
	label string
	setup play.Setup
	best  store.Score
}

func (r puzzleRow) isInChapter() bool { return r.setup.IsPuzzle() && r.setup.Day == "" }

func newPuzzleScreen(h *screen.Host) screen.Screen { return &puzzleScreen{host: h} }

func puzzleRows(h *screen.Host) (rows []puzzleRow) {
	history := h.History()
	add := func(label string, setup play.Setup) {
		best, _ := history.Best(setup.Table(h.Settings))
		rows = append(rows, puzzleRow{label, setup, best})
	}
	add("Today's puzzle", play.DailyPuzzleSetup(time.Now()))
	for _, chapter := range levels.Chapters() {
		rows = append(rows, puzzleRow{label: chapter.Name})
		for _, entry := range chapter.Puzzles {
			add(entry.Level.Name, play.Setup{Entry: entry})
		}
	}
	return rows
}

// puzzleStars counts those of the chapters.
func puzzleStars(rows []puzzleRow) (stars, most int) {
	for _, row := range rows {
		if row.isInChapter() {
			stars += row.best.Stars
			most += score.MaxStars
		}
	}
	return stars, most
}

func puzzleChoice(h *screen.Host) screen.Choice {
	c := screen.Choice{Label: "Puzzles", About: "No clock: find the shortest way. There is a new one every day."}
	c.Do = h.Opens(newPuzzleScreen)
	if stars, _ := puzzleStars(puzzleRows(h)); stars > 0 {
		c.Note = fmt.Sprintf("%d %s", stars, h.Look().Star)
	}
	return c
}

func (s *puzzleScreen) Enter() {
	h, before := s.host, s.rows
	s.rows = puzzleRows(h)
	choices := make([]screen.Choice, len(s.rows))
	for i, row := range s.rows {
		choices[i].Label = row.label
		if row.setup.IsPuzzle() {
			choices[i].Note = h.Look().Stars(row.best.Stars, score.MaxStars)
			choices[i].Do = h.Starts(row.setup)
		}
	}
	s.list.Fill(choices)
	if at := s.list.Selected(); before == nil || s.rows[at].best.Won && !before[at].best.Won {
		s.selectUnsolved(at)
	}
}

// selectUnsolved goes on from a row to the next unsolved puzzle of the chapters, if there is one.
func (s *puzzleScreen) selectUnsolved(from int) {
	next := slices.IndexFunc(s.rows[from:], func(r puzzleRow) bool { return r.isInChapter() && !r.best.Won })
	s.list.Select(from + max(next, 0))
}

func (s *puzzleScreen) Keys() screen.Keys { return s.list.Keys(s.host, "play") }

func (s *puzzleScreen) Draw(c screen.Canvas) {
	stage, row := c.Stage(140, 40), s.rows[s.list.Selected()]
	s.host.DrawHints(c, stage.Line(-1), s.Keys())
	left, right := splitForPreview(stage.Rows(0, 1))
	stars, most := puzzleStars(s.rows)
	s.list.Draw(s.host, c, c.Panel(left, fmt.Sprintf("Puzzles %d/%d %s", stars, most, c.Star)).Inset(-1, 0))
	terms := "One star for a win, and three for par with no hint."
	if row.best.Won {
		terms = "Your best is " + score.HeadlineInWords(row.best) + "."
	}
	title := row.label + ", " + score.ParInWords(row.setup.Entry.Par)
	s.preview.drawWithText(c, right, s.list.Selected(), row.setup.Entry, title, terms)
}
