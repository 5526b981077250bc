package ui

import (
	"errors"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/gdamore/tcell/v2"

	"github.com/snake/snake/autopilot"
	"github.com/snake/snake/internal/level/lookup"
	"github.com/snake/snake/internal/level/survey"
	"github.com/snake/snake/internal/play"
	"github.com/snake/snake/internal/store"
	"github.com/snake/snake/levels"
	"github.com/snake/snake/ui/internal/screen"
)

func puzzleOf(rows string) string {
	return "snake level 4\npuzzle: yes\nname: Nook\nmap:\n" + strings.Join(strings.Fields(rows), "\n")
}

// The snake cannot back out of the pocket on the left, so that apple must be the last.
var nook = puzzleOf("*.>.* ###..")

const nookInPar = "ddsawaaa"

// solve makes the moves of a shortest win.
func (h harness) solve(entry levels.Entry) {
	solution, _ := survey.Solve(entry.Level, nil)
	for _, d := range solution.Moves {
		h.keys("dsaw"[d : d+1])
	}
}

func (h harness) seeSoon(texts ...string) {
	h.Helper()
	h.pass(time.Second)
	h.see(texts...)
}

func TestInAPuzzleOneKeyIsOneMoveAndAnyCanBeTakenBack(t *testing.T) {
	drive(t, requestFor(t, toPlay, nook), func(h harness) {
		h.pass(time.Second)
		if !h.Top().(screen.Ticker).Wake().IsZero() {
			t.Error("it draws while the player thinks")
		}
		h.keys("aa")
		h.pass(time.Minute)
		h.wantHead(2, 1, 1)
		h.see("moves 2, par 8", "Stuck")
		h.keys("uuu")
		h.wantHead(0, 1, 3)
		h.keys("..")
		h.wantHead(2, 1, 1)
		h.keys("r" + nookInPar)
		h.see("Solved ★★★", "No way is shorter")
		if games := h.History().Games(); len(games) != 1 || games[0].Stars != 3 || games[0].Recording == "" {
			t.Errorf("the history has %+v", games)
		}
		h.keys("rad" + nookInPar)
		h.see("Solved ★☆☆", "Save 2 moves", "Your best is 8 moves")
		h.keys("v")
		h.pass(time.Minute)
		h.see("Solved in 10 moves", "par 8")
	})
}

func TestAFatalMoveIsRefusedWithItsReason(t *testing.T) {
	for _, test := range []struct{ rows, keys, why string }{
		{">*", "w", "wall"},
		{">** ...", "da", "backwards"},
		{">*. **. ..*", "dsaw", "tail"},
		{">** .** ..*", "ddsaw", "body"},
		{">A* a..", "d", "needs its key"},
		{">o* ...", "d", "no free floor"},
		{">←* ...", "d", "the way it points"},
	} {
		drive(t, requestFor(t, toPlay, puzzleOf(test.rows)), func(h harness) {
			h.keys(test.keys)
			h.see(test.why)
			if b := h.board(); b.Second() != len(test.keys)-1 || b.Outcome().Dead() {
				t.Errorf("%s: at move %d the game is %v", test.why, b.Second(), b.Outcome())
			}
		})
	}
}

func TestAHintShowsHowFarToGoBackAndThenTheWay(t *testing.T) {
	drive(t, requestFor(t, toPlay, puzzleOf("..*.>.* #####..")), func(h harness) {
		h.keys("aa\t")
		h.see("With a hint")
		h.keys("j\r")
		h.seeSoon("take back 1 move")
		h.keys("aa\t")
		h.seeSoon("take back 3 moves", "helped")
		h.keys("uu")
		h.see("take back 1 move")
		h.keys("u")
		h.see("Hint: go right")
		h.keys("r\t")
		h.seeSoon("Hint: go right")
		h.keys(".")
		if strings.Contains(h.text(), "No win") {
			t.Error("a hint has outlived its position")
		}
		h.keys("u" + nookInPar)
		h.see("Solved ★☆☆", "You had help")
		h.keys("rad" + nookInPar)
		if best := h.Scores()[0]; best.Helped || best.Moves != 10 {
			t.Errorf("a win with help is still the best: %+v", best)
		}
	})
}

func TestAPuzzleGoesOnFromWhereItWasLeft(t *testing.T) {
	request := requestFor(t, toPlay, nook)
	for _, visit := range []struct {
		sight, keys string
		saves       int
	}{
		{"moves 0", "ddsu", 1},
		{"moves 2", "r", 0},
		{"moves 0", "\tj\r", 1},
		{"helped", "d", 1},
		{"As you left it", nookInPar[1:], 0},
	} {
		drive(t, request, func(h harness) {
			h.see(visit.sight)
			h.keys(visit.keys)
			h.pass(time.Second)
		})
		if saves := len(request.Store.Slots()); saves != visit.saves {
			t.Fatalf("after %q there are %d saves", visit.keys, saves)
		}
	}
	history, _ := request.Store.History()
	if games := history.Games(); len(games) != 1 || games[0].Stars != 1 || !games[0].Helped {
		t.Errorf("the history has %+v", games)
	}
}

func TestAPuzzleIsContinuedFromTheMenuThoughNoAppleWasEaten(t *testing.T) {
	drive(t, requestFor(t, toPlay, nook), func(h harness) {
		h.keys(nookInPar + "rdsu\x1b")
		if last, _ := levels.Load(h.Store.RecordingPath(store.LastGame)); last[0].Recording.Seconds != 1 {
			t.Error("a move that was taken back is in the recording")
		}
		h.keys("0j\rd")
		h.pass(time.Second)
		h.keys("\x1b")
		h.see("2 games")
		h.keys("0\rj\ra" + nookInPar)
		h.see("Solved ★☆☆")
		if games := h.History().Of(h.playing().Round.Judge.Terms.Table); len(games) != 2 {
			t.Errorf("the earlier win is lost: %+v", games)
		}
	})
}

func TestARecordingOfAPuzzleIsMovesToBeatAndShowsNoGhost(t *testing.T) {
	recording := strings.Replace(nook, "level", "recording", 1) + "\nmoves:\nL1 R3 D1 L1 U1 L3\nend\n"
	drive(t, requestFor(t, toPlay, strings.Replace(recording, "map:", "seed: 0\nmap:", 1)), func(h harness) {
		h.see("moves 0, par 8", "to beat 10")
		if h.playing().Round.Judge.GhostBoard() != nil {
			t.Error("a ghost gives the solution away")
		}
		h.keys(nookInPar)
		h.see("You beat the")
	})
}

func TestAPuzzleWithNoWinIsRefused(t *testing.T) {
	request := requestFor(t, toPlay, puzzleOf("*.>.*"))
	_, err := request.setupFor(request.Entries[0]).Prepare(request.Settings, nil)
	if !errors.Is(err, autopilot.ErrNoWin) {
		t.Errorf("got %v", err)
	}
}

func TestTheMenuLeadsThroughThePuzzles(t *testing.T) {
	first := levels.Chapters()[0]
	drive(t, requestFor(t, toMenu, ""), func(h harness) {
		h.keys("jjj\r")
		h.see("Puzzles 0/", first.Name, "Today's puzzle")
		h.keys("\r")
		h.solve(first.Puzzles[0])
		h.see("next puzzle")
		h.keys("\r")
		h.solve(first.Puzzles[1])
		h.keys("\x1b")
		h.keys("\r")
		if h.playing().Round.Judge.Rank.Best.Won {
			t.Error("the menu offers a puzzle that has just been solved")
		}
		h.keys("\x1b")
		h.see("Puzzles 6/")
	})
}

func TestTheDailyPuzzleLeavesLinesToPaste(t *testing.T) {
	drive(t, requestFor(t, toMenu, ""), func(h harness) {
		setup := play.DailyPuzzleSetup(time.Now())
		h.keys("jjj\r0\r")
		h.solve(setup.Entry)
		h.see("Daily puzzle", "ready to paste")
		if !slices.Contains(h.Shared, "no hints, streak: 1 day") || !strings.HasPrefix(h.Shared[1], "★★★") {
			t.Errorf("the result is %q", h.Shared)
		}
		if history := h.History(); history.Streak(time.Now()) != 0 || history.Games()[0].Mode != store.DailyPuzzle {
			t.Error("it was taken for the daily game")
		}
	})
}

func TestTheSolverCanBeFollowedAndTakenOver(t *testing.T) {
	request := requestFor(t, toWatch, nook)
	request.Setup.Speed = 0
	drive(t, request, func(h harness) {
		h.pass(1100 * time.Millisecond)
		h.see("solver", "par 8")
		h.keys("\t")
		h.pass(time.Minute)
		h.wantHead(3, 2, 5)
		h.keys(nookInPar[3:])
		h.see("Solved ★☆☆")
	})
}

func TestTodaysPuzzleCountsEvenAsAFriendsWord(t *testing.T) {
	daily := play.DailyPuzzleSetup(time.Now())
	word, err := levels.Recording{Level: daily.Entry.Level}.Word()
	if err != nil {
		t.Fatal(err)
	}
	plan, err := play.Setup{Entry: lookup.Typed(word).Entries[0]}.Prepare(store.DefaultSettings(), nil)
	if err != nil || plan.Day != daily.Day || plan.Par != daily.Entry.Par {
		t.Errorf("got the day %q and par %d, %v", plan.Day, plan.Par, err)
	}
}

func TestACodePastedIntoTheMenuIsOpened(t *testing.T) {
	drive(t, requestFor(t, toMenu, ""), func(h harness) {
		h.post(tcell.NewEventPaste(true))
		for _, letter := range "4x2 A3,1 S0,0 puzzle=yes" {
			h.post(tcell.NewEventKey(tcell.KeyRune, letter, 0))
		}
		h.post(tcell.NewEventPaste(false))
		h.see("Watch the solution")
		h.keys("\r")
		h.see("moves 0, par 4")
	})
}
