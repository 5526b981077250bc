package ui

import (
	"testing"
	"time"

	"github.com/snake/snake/internal/play"
	"github.com/snake/snake/internal/watch/lesson"
	"github.com/snake/snake/ui/internal/screen"
)

func lessonRequest(t *testing.T, rows, cols int) Request {
	r := requestFor(t, opening{Lesson, play.Play}, "")
	r.Rows, r.Cols = rows, cols
	return r
}

func TestTheLessonStepsAndKeepsItsPlaceOnAnotherBoard(t *testing.T) {
	drive(t, lessonRequest(t, 5, 5), func(h harness) {
		h.see("5x5: step 1 of 10", "The task")
		h.keys("\r l")
		h.see("Case 3 of 3")
		h.keys("r")
		h.see("6x5", "Case 2 of 3")
		h.keys("x")
		h.see("6x4", "Case 1 of 3")
		h.keys("h")
		h.see("Count the colours")
		h.keys("$lxxxxx")
		h.see("6x1", "There is no cycle")
		h.keys("\x1b")
		h.see("More games")
	})
}

func TestTheLessonMovesOnlyWhileItsLineGrows(t *testing.T) {
	for _, motion := range []bool{true, false} {
		request := lessonRequest(t, 6, 6)
		request.Settings.Motion = motion
		drive(t, request, func(h harness) {
			isMoving := func() bool { return !h.Top().(screen.Ticker).Wake().IsZero() }
			h.keys("llll")
			h.see("The spine")
			if isMoving() != motion {
				h.Errorf("with motion %v, moving is %v", motion, isMoving())
			}
			h.pass(2 * time.Second)
			if isMoving() {
				h.Error("it is still moving")
			}
		})
	}
}

func TestTheLessonFitsAndSurvivesAnyWindow(t *testing.T) {
	for _, size := range [][2]int{{5, 5}, {3, 30}, {lesson.MaxSide - 1, lesson.MaxSide - 1}} {
		drive(t, lessonRequest(t, size[0], size[1]), func(h harness) {
			steps, _ := lesson.Steps(size[0], size[1])
			for _, step := range steps {
				for _, window := range [][2]int{{1, 1}, {3, 40}, {90, 3}, {20, 8}, {40, 12}, {80, 24}} {
					h.resize(window[0], window[1])
					h.text()
				}
				h.see(step.Title, step.Words[len(step.Words)-4:], "quit")
				h.keys("l")
			}
		})
	}
}
