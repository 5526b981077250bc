package editor

import (
	"cmp"
	"fmt"

	"github.com/snake/snake/autopilot"
	"github.com/snake/snake/game"
	"github.com/snake/snake/internal/level/survey"
	"github.com/snake/snake/internal/system/readable"
	"github.com/snake/snake/levels"
)

// A Verdict says whether a level can be won.
type Verdict struct {
	Line     string
	Winnable bool
	Board    *game.Board       // with the bare and the sealed cells; nil if there can be no game
	Course   *autopilot.Course // nil with no board, and for a puzzle
}

// Judge surveys a level, which may take seconds if it is large, or solves a puzzle.
func Judge(level game.Level, progress survey.Progress) Verdict {
	if level.Puzzle {
		return judgePuzzle(level, progress)
	}
	_, fault := game.New(level, 0)
	listed := len(level.Things)
	if fault != nil {
		// The picture of what is sealed off shows what is wrong.
		level.Things = level.Things.Without(game.Apple)
		level.Goal = 0
		level.Length = 0
	}
	course, err := autopilot.Survey(level, progress)
	if err != nil {
		return Verdict{Line: "cannot be played: " + cmp.Or(fault, err).Error()}
	}
	played, m := course.Winnable(), course.Measures()
	doubt := survey.Level{Entry: levels.Entry{Level: level}, Played: played, Course: course}.Doubt()
	g, err := game.New(played, 0)
	if err != nil {
		return Verdict{Line: "cannot be played: " + err.Error()}
	}
	v := Verdict{Board: &g.Board, Course: course}
	cycle := fmt.Sprintf("%s of %s", readable.Number(m.Length), readable.Count(m.Floor, "cell"))
	switch {
	case fault != nil:
		v.Line = "cannot be played: " + fault.Error()
		return v
	case m.Length == 0:
		v.Line = "may not be winnable: there is no cycle"
	case doubt != "":
		v.Line = fmt.Sprintf("may not be winnable: %s, which has %s", doubt, cycle)
	case level.Goal > 0:
		v.Line, v.Winnable = fmt.Sprintf("can be won: goal %d, with a cycle of %s", level.Goal, cycle), true
	default:
		v.Line, v.Winnable = "can be filled: "+cycle, true
	}
	for _, part := range [...]struct {
		count int
		what  string
	}{
		{len(played.Bare), "bare"},
		{level.Rows*level.Cols - len(level.Walls) - len(level.Things.Obstacles()) - m.Floor - m.Beyond, "sealed off"},
		{listed - len(played.Things), "of the apples left out"},
	} {
		if part.count > 0 {
			v.Line += fmt.Sprintf(", %s %s", readable.Number(part.count), part.what)
		}
	}
	return v
}

func judgePuzzle(level game.Level, progress survey.Progress) Verdict {
	g, err := game.New(level, 0)
	if err != nil {
		return Verdict{Line: "cannot be played: " + err.Error()}
	}
	solution, _ := survey.Solve(level, progress) // the level has just been set up
	return Verdict{Line: survey.SolutionInWords(solution), Winnable: solution.Verdict == autopilot.Solved, Board: &g.Board}
}
