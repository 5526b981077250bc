package edit

import (
	"time"

	"github.com/gdamore/tcell/v2"
	"github.com/rivo/tview"

	"github.com/snake/snake/internal/level/editor"
	"github.com/snake/snake/internal/system/readable"
	"github.com/snake/snake/ui/internal/screen"
	"github.com/snake/snake/ui/internal/term"
)

// levelSettings is the form for what is typed and not drawn. A field takes effect as it is left.
type levelSettings struct {
	editor *Editor
	form   *tview.Form
	focus  term.Focus
}

func newLevelSettings(e *Editor) *levelSettings {
	l := &levelSettings{editor: e, form: tview.NewForm().SetItemPadding(0)}
	l.form.SetBorderPadding(0, 0, 0, 0)
	for _, setting := range editor.Settings {
		value := setting.Get(e.sheet.Drawing)
		if setting.IsSwitch {
			toggle := func(bool) { e.host.Refuse(l.set(setting, "")) }
			box := tview.NewCheckbox().SetCheckedString("on").SetUncheckedString("off").SetChecked(value == "on")
			l.form.AddFormItem(box.SetLabel(setting.Name).SetChangedFunc(toggle))
		} else {
			l.form.AddInputField(setting.Name, readable.Text(value), 0, nil, nil)
		}
	}
	l.focus.Give(l.form)
	return l
}

func (*levelSettings) IsPopup() {}

func (l *levelSettings) Keys() screen.Keys { return screen.Keys{Typed: l.typed} }

// The verdict goes on following the drawing, under the form.
func (l *levelSettings) Wake() time.Time    { return l.editor.Wake() }
func (l *levelSettings) Tick(now time.Time) { l.editor.Tick(now) }

func (l *levelSettings) set(setting editor.Setting, text string) error {
	defer l.editor.follow()
	return l.editor.sheet.Set(setting, text)
}

// accept takes what has been typed into the field that has the keys, and reports whether it could.
func (l *levelSettings) accept() bool {
	i, _ := l.form.GetFocusedItemIndex()
	setting := editor.Settings[i]
	field, isTyped := l.form.GetFormItem(i).(*tview.InputField)
	if !isTyped || field.GetText() == readable.Text(setting.Get(l.editor.sheet.Drawing)) {
		return true
	}
	err := l.set(setting, field.GetText())
	l.editor.host.Refuse(err)
	return err == nil
}

func (l *levelSettings) moveTo(i int) {
	if l.accept() {
		count := l.form.GetFormItemCount()
		l.focus.Give(l.form.GetFormItem((i + count) % count))
	}
}

func (l *levelSettings) typed(event *tcell.EventKey) {
	i, _ := l.form.GetFocusedItemIndex()
	k := event.Key()
	switch {
	case k == tcell.KeyEscape:
		l.accept()
		l.editor.host.Pop()
	case k == tcell.KeyUp:
		l.moveTo(i - 1)
	case k == tcell.KeyDown, k == tcell.KeyTab, k == tcell.KeyEnter && !editor.Settings[i].IsSwitch:
		l.moveTo(i + 1)
	default:
		l.focus.Type(l.form, event)
	}
}

func (l *levelSettings) Draw(c screen.Canvas) {
	const aboutRows = 3
	count := l.form.GetFormItemCount()
	c.OnClick(c.Window, func() { l.typed(tcell.NewEventKey(tcell.KeyEscape, 0, tcell.ModNone)) })
	frame := c.Window.Centre(50, count+aboutRows+2)
	inside := c.Panel(frame, "Level settings")
	c.OnClick(frame, func() {})
	fields := inside.Rows(0, max(min(aboutRows, inside.H-count), 0))
	c.Place(l.form, fields)
	focused, _ := l.form.GetFocusedItemIndex()
	for i, setting := range editor.Settings {
		_, y, _, _ := l.form.GetFormItem(i).GetRect()
		if !fields.Holds(fields.X, y) {
			continue
		}
		line := fields.Line(y - fields.Y)
		c.OnClick(line, func() { l.moveTo(i) })
		if i == focused {
			c.Text(line, setting.Name, c.Selected)
		}
	}
	c.Lines(inside.Rows(fields.H+1, 0), term.Wrap(editor.Settings[focused].About, inside.W), c.Dim)
	c.Centred(frame.Inset(1, 0).Line(-1), " Type to change; esc closes ", c.Dim)
}
