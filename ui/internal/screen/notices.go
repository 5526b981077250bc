package screen

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"github.com/snake/snake/levels"
)

// Notices are what the player is told, across the bottom of the window and after leaving.
type Notices struct {
	Notice  string   // shown until the next key
	IsAlarm bool     // the notice is of something that went wrong
	Faults  []error  // to repeat once the terminal is restored
	Printed []string // to print then
	Parting string   // to print last

	// Shorten makes a fault's text fit the window.
	Shorten *strings.Replacer
}

// Refuse tells the player why what they chose cannot be done, unless the error is nil.
func (n *Notices) Refuse(err error) {
	if err != nil {
		n.Notice, n.IsAlarm = err.Error(), true
	}
}

// Complain tells of a fault in loading or saving, now and again on leaving, unless it is nil.
func (n *Notices) Complain(err error) {
	if err == nil {
		return
	}
	n.Notice, n.IsAlarm = n.Shorten.Replace(err.Error()), true
	if !slices.ContainsFunc(n.Faults, func(known error) bool { return known.Error() == err.Error() }) {
		n.Faults = append(n.Faults, err)
	}
}

// Warn adds what a level's reader has remarked on.
func (n *Notices) Warn(warnings []*levels.Error) {
	const mostShown = 3
	for _, warning := range warnings[:min(len(warnings), mostShown)] {
		brief := levels.Error{File: filepath.Base(warning.File), Line: warning.Line, Cause: warning.Cause}
		n.Note(brief.Error())
	}
	if more := len(warnings) - mostShown; more > 0 {
		n.Note(fmt.Sprintf(`And %d more: "snake levels check" lists them`, more))
	}
}

// Note adds a sentence that is no cause for alarm.
func (n *Notices) Note(sentence string) {
	if n.Notice == "" {
		n.IsAlarm = false
	} else {
		n.Notice = strings.TrimSuffix(n.Notice, ".") + ". "
	}
	n.Notice += sentence + "."
}
