package ui

import (
	"cmp"
	"errors"
	"fmt"
	"path/filepath"
	"strconv"
	"strings"
	"time"

	"github.com/snake/snake/game"
	"github.com/snake/snake/internal/catalog"
	"github.com/snake/snake/internal/editor"
	"github.com/snake/snake/internal/session"
	"github.com/snake/snake/levels"
	"github.com/snake/snake/ui/internal/term"
)

// levelSettings is the editor's list of what is typed and not drawn.
type levelSettings struct {
	chooser
	editor *editorScreen
}

// The verdict goes on following the drawing, under the list.
func (l *levelSettings) wake() time.Time    { return l.editor.wake() }
func (l *levelSettings) tick(now time.Time) { l.editor.tick(now) }

func (l *levelSettings) enter() {
	l.editor.follow()
	l.app, l.title = l.editor.app, "Level settings"
	var choices []choice
	for _, setting := range editor.Settings {
		value := setting.Get(l.editor.sheet.Drawing)
		set := func(text string) error { return l.editor.sheet.Set(setting, text) }
		c := choice{label: setting.Name, note: term.Fit(cmp.Or(value, "none"), 28), about: setting.About}
		c.do = l.app.opener(func(a *app) screen { return newPrompt(a, setting.Name, set).holding(value) })
		if setting.IsSwitch {
			c.do = func() error { defer l.enter(); return set("") }
		}
		choices = append(choices, c)
	}
	l.list.fill(choices)
}

func (e *editorScreen) askWhereToSave() {
	p := newPrompt(e.app, "Save as: a name, or a path", func(typed string) error {
		path, err := e.sheet.PathFor(typed)
		if err == nil {
			err = e.save(path, false)
		}
		if !errors.Is(err, editor.ErrExists) {
			return err
		}
		e.app.push(newChooser(e.app, term.Fit(filepath.Base(path), 30)+" exists", []choice{
			{label: "Choose another name", do: func() error { e.askWhereToSave(); return nil }},
			{label: "Overwrite it", do: func() error { return e.save(path, true) }},
		}))
		return nil
	})
	p.complete = catalog.CompletePath
	e.app.push(p.holding(e.sheet.Destination()))
}

func (e *editorScreen) save(path string, overwrite bool) error {
	err := e.sheet.Save(path, overwrite)
	if err == nil {
		e.news = "Saved as " + filepath.Base(path) + ", in " + filepath.Dir(path)
	}
	return err
}

func (e *editorScreen) beginnings() []choice {
	a := e.app
	instead := func(open func() error) func() error { return func() error { a.pop(); return open() } }
	choices := []choice{
		{label: "A random maze", about: "It has a full cycle, and replaces the map. Undo brings that back.", do: a.opener(func(a *app) screen {
			return newPrompt(a, "The maze's seed", e.drawMaze).holding(strconv.FormatUint(session.NewSeed(), 10))
		})},
		{label: "An empty board", about: "Any unsaved drawing is kept, and listed here.", do: instead(a.editNew)},
		{label: "Another level", about: "Any that you can play.", do: a.opener(func(a *app) screen {
			b := newLevelBrowser(a)
			b.use = a.edit
			return b
		})},
	}
	if e.sheet.IsUnsaved() {
		choices = append(choices, choice{label: "Discard this drawing", about: "Its unsaved changes are lost for good.", do: func() error {
			a.report(e.sheet.Discard())
			return instead(a.editNew)()
		}})
	}
	e.interrupt()
	drafts, err := a.Store.Drafts()
	if a.report(err); len(drafts) > 0 {
		choices = append(choices, choice{label: "Unsaved drawings"})
	}
	for _, draft := range drafts {
		level := draft.Entry.Level
		choices = append(choices, choice{
			label: term.Fit(cmp.Or(level.Name, "Untitled"), 24), note: fmt.Sprintf("%dx%d", level.Rows, level.Cols),
			about: draft.When.Format("Left on 2006-01-02 at 15:04. ") + draft.Path,
			do:    instead(func() error { return a.editDraft(draft) }),
		})
	}
	return choices
}

func (e *editorScreen) drawMaze(typed string) error {
	seed, err := strconv.ParseUint(strings.TrimSpace(typed), 10, 64)
	if err != nil {
		return errors.New("expected a whole number")
	}
	defer e.follow()
	return e.sheet.Maze(seed)
}

func (e *editorScreen) showCode() error {
	entry := e.sheet.Finished()
	if _, err := game.New(entry.Level, 0); err != nil {
		return fmt.Errorf("a friend could not open this: %w", err)
	}
	code := levels.Code(entry)
	e.app.terminal.SetClipboard([]byte(code))
	e.app.Shared = []string{code}
	e.app.push(&codeScreen{e.app, code, levels.CodeWarning(entry)})
	return nil
}

// A codeScreen shows a level's code from the left edge, with no frame, so that it can be selected.
type codeScreen struct {
	app     *app
	code    string
	warning string
}

func (s *codeScreen) press(action) { s.app.pop() }

func (s *codeScreen) draw(c canvas) {
	about := term.Wrap(`A friend opens this with snake play "CODE". It is on the clipboard, if your terminal allows that, and is printed when you quit. Hold Shift to select it.`, c.Window.W)
	about = append(about, term.Wrap(s.warning, c.Window.W)...)
	c.Lines(c.Window, about, c.Dim)
	s.app.drawHints(c, c.Window.Line(-1), hint{actBack, "back"})
	area := c.Window.Rows(len(about)+1, 1)
	rest := s.code
	for i := 0; rest != "" && i < area.H; i++ {
		line := rest
		// The last line is cut short, and shows that it is.
		if len(rest) > area.W && i < area.H-1 {
			line = rest[:strings.LastIndexByte(rest[:area.W], ' ')+1]
		}
		c.Text(area.Line(i), line, c.Strong)
		rest = rest[len(line):]
	}
}
