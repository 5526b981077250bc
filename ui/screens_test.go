package ui

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/gdamore/tcell/v2"

	"github.com/snake/snake/game"
	"github.com/snake/snake/internal/play"
	"github.com/snake/snake/internal/store"
	"github.com/snake/snake/levels"
	"github.com/snake/snake/ui/internal/key"
)

const script = "6\n2\n1 3\n3 4\n2\n3 D\n7 L\n"

func (h harness) wantScores(lengths ...int) {
	h.Helper()
	scores := h.Scores()
	for i, score := range scores {
		if len(scores) != len(lengths) || score.Length != lengths[i] {
			h.Fatalf("the scores are %+v; want lengths %v", scores, lengths)
		}
	}
	if len(scores) != len(lengths) {
		h.Fatalf("there is no score; want lengths %v", lengths)
	}
}

func TestAGameSetsAScoreAndOneKeyRestarts(t *testing.T) {
	playing(t, func(h harness) {
		h.ticks(20)
		h.keys("wasd") // what a player is still pressing
		h.see("Game over", "2 apples in 0:00", "You hit the wall.", "best -")
		h.wantScores(3)
		h.keys("r")
		h.see("Steer to start", "best 2")
		h.keys("\x1b$k\r")
		h.see("Scores", "5x9, speed 10")
		h.keys("\r")
		h.see("1 game on 1 day", "oldest first")
		h.keys("\x1bj\r")
		h.see(" 1     2 apples, 9 moves")
		h.keys("\r$")
		h.see("hit the wall at (2,10)")
	})
}

func TestAFullBoardIsAWin(t *testing.T) {
	drive(t, requestFor(t, toPlay, mapped(">* **")), func(h harness) {
		for _, key := range "dsa" {
			h.keys(string(key))
			h.ticks(1)
		}
		h.see("You win", "Filled all 4 cells in 3 moves")
	})
}

func TestHelpedGamesSetNoScore(t *testing.T) {
	playing(t, func(h harness) {
		h.keys("\t")
		h.see("planner pilot", "guaranteed")
		h.pass(5 * time.Second)
		h.keys("\t")
		second := h.board().Second()
		h.pass(time.Minute)
		h.see("Paused. You have the wheel", "helped")
		if h.board().Second() != second || h.board().Length() <= 3 {
			t.Errorf("second %d, length %d", h.board().Second(), h.board().Length())
		}
		h.keys("wasd")
		h.pass(time.Minute)
		h.see("Helped, so no score")
		fatal := h.board().Second()
		h.keys("u")
		h.see("Paused")
		if h.board().Second() != fatal-30 {
			t.Errorf("rewound from %d to %d", fatal, h.board().Second())
		}
		h.wantScores(3) // what was earned before the help
	})
}

func TestContinue(t *testing.T) {
	playing(t, func(h harness) {
		h.keys("\x1b")
		h.see("Continue", "after 2 moves")
		h.keys("\r")
		h.ticks(5)
		h.wantHead(2, 2, 3)
		h.keys("w")
		h.ticks(5)
		h.wantScores(3)
		if h.keys("\x1b"); strings.Contains(h.text(), "Continue") {
			t.Error("a finished game can be continued")
		}
	})
}

func TestArcadeSpeedsUp(t *testing.T) {
	request := requestFor(t, toPlay, mapped(">******.........* ................."))
	request.Setup.Mode = store.Arcade
	drive(t, request, func(h harness) {
		h.see("10/s")
		h.keys("d")
		h.ticks(7)
		h.see("12/s")
	})
}

func TestTheCampaignMovesOn(t *testing.T) {
	request := requestFor(t, toPlay, "")
	request.Entries, request.Setup.Speed = play.Campaign()[:1], 0
	drive(t, request, func(h harness) {
		h.steerToWin()
		h.see("Level complete ★★", "next level")
		h.keys("\r")
		h.see("Pillars")
		h.keys("\t")
		h.see("With help, this try will not count")
		h.keys("\r\x1bjj\r")
		h.see("Level 2 of")
		h.keys("\rh\r")
		if h.see("Pillars", "Steer to start"); h.playing().Clock.Speed >= play.Campaign()[1].Speed {
			t.Error("it is no slower")
		}
	})
}

func TestTheDailyGameAsksBeforeHelp(t *testing.T) {
	request := requestFor(t, toPlay, "")
	request.Setup = play.DailySetup(time.Date(2027, 3, 14, 12, 0, 0, 0, time.UTC))
	request.Entries = []levels.Entry{request.Setup.Entry}
	drive(t, request, func(h harness) {
		h.keys("s")
		h.ticks(1)
		h.keys("\t")
		h.see("With help, this try will not count")
	})
}

func TestAGameThatHasEndedIsSharedAsOneWord(t *testing.T) {
	drive(t, requestFor(t, toPlay, "size: 3x4"), func(h harness) {
		h.keys("d")
		h.ticks(6)
		h.keys("y")
		h.see("snake play WORD", "snake1_")
	})
}

func TestTheTimeline(t *testing.T) {
	drive(t, requestFor(t, toReplay, script), func(h harness) {
		h.see("p pause")
		h.ticks(1)
		h.keys("p")
		h.see("▶ 3 D     next", "p play")
		for _, step := range []struct {
			keys             string
			second, row, col int
		}{{"n", 2, 1, 3}, {"n", 5, 3, 4}, {",", 4, 2, 4}, {"..", 6, 4, 4}, {"0,", 0, 1, 1}, {"g7\r", 7, 5, 4}} {
			h.keys(step.keys)
			h.wantHead(step.second, step.row, step.col)
		}
		h.keys("$")
		h.see("The answer is 10", "(5,7)")
		h.keys("\tw") // from the moment before the crash
		h.wantHead(10, 4, 6)
	})
}

func TestWatching(t *testing.T) {
	drive(t, requestFor(t, toWatch, "snake level 1\nsize: 5x5"), func(h harness) {
		h.keys(".o+")
		h.pass(time.Minute)
		h.wantHead(1, 2, 1)
		h.see("12/s")
		h.keys("p")
		h.pass(time.Minute)
		h.see("Filled 24 of 25", "That is the")
	})
}

func TestTheLevelBrowser(t *testing.T) {
	request := requestFor(t, toMenu, "")
	dir := request.Store.LevelDir()
	const name = "[red]a[:::b]\x1b[2J"
	for file, text := range map[string]string{"a": "snake level 1\nsize: x", "b": "snake level 1\nsize: 4x4\nname: " + name, "../c": script + script} {
		if err := os.MkdirAll(dir, 0o755); err != nil || os.WriteFile(filepath.Join(dir, file), []byte(text), 0o644) != nil {
			t.Fatal("cannot write the levels")
		}
	}
	drive(t, request, func(h harness) {
		h.keys("jj\rj\r")
		h.see("Meadow", "Find your feet")
		h.keys("$kk")
		h.see("cannot be read", "expected ROWSxCOLS")
		h.keys("j\r\r")
		h.see("[red]a[:::b]", "Steer to start")
		h.keys("\x1b")
		h.see(" [red]a[:::b]?[2J ")
		h.keys("$\r" + filepath.Dir(dir) + "/\t")
		h.see("c levels" + string(filepath.Separator))
		h.keys("c\t\r")
		h.see("Case 2, line 8")
		h.keys("\r\r$")
		h.see("The answer is 10")
	})
}

func TestTheBrowserShowsTheBestOfALevelThatWidensItself(t *testing.T) {
	request := requestFor(t, toMenu, "")
	dir := request.Store.LevelDir()
	if err := os.MkdirAll(dir, 0o755); err != nil {
		t.Fatal(err)
	}
	if err := os.WriteFile(filepath.Join(dir, "lane"), []byte("#####\n#>*.#\n#####\n"), 0o644); err != nil {
		t.Fatal(err)
	}
	drive(t, request, func(h harness) {
		h.keys("jj\rj\r$k\r\r")
		h.see("widened to 6x10")
		h.keys("l")
		h.ticks(40)
		h.keys("\x1b")
		h.see("Best: ")
		h.keys("\r")
		h.see("Replay your best game")
	})
}

func TestSettingsAreSavedAndUsed(t *testing.T) {
	drive(t, requestFor(t, toMenu, ""), func(h harness) {
		h.keys("$\r\r7x\r")
		h.see("expected ROWSxCOLS")
		h.keys("9\rjjjl\x1b0\r")
		h.see("score  0/59", "╌╌")
		if stored, err := h.Store.Settings(); stored.Size != "7x9" || !stored.Wrap || err != nil {
			t.Errorf("got %+v, %v", stored, err)
		}
	})
}

func TestTheSnakesColourIsSetInTheMenu(t *testing.T) {
	drive(t, requestFor(t, toMenu, ""), func(h harness) {
		before := h.Look().Band(0)
		h.keys("$\rjjjjjj\rgolf\r")
		h.see("expected a colour")
		h.keys("\x7fd\r")
		if stored, err := h.Store.Settings(); stored.Colour != "gold" || err != nil || h.Look().Band(0) == before {
			t.Errorf("got %+v, %v:\n%s", stored, err, h.text())
		}
	})
}

func TestASaveIsDeletedOnlyAfterAsking(t *testing.T) {
	playing(t, func(h harness) {
		h.keys("\x1b0j\rd")
		h.ticks(2)
		h.keys("\x1b0\rx\r")
		h.see("Saved games", "after 1 move", "after 2 moves")
		h.keys("xj\r")
		if text := h.text(); strings.Contains(text, "after 1 move") || len(h.Store.Slots()) != 1 {
			t.Fatal(text)
		}
		h.keys("\x1b0xj\r")
		if text := h.text(); strings.Contains(text, "Continue") {
			t.Error(text)
		}
	})
}

func TestAReadersWarningsAreShownBeforeTheGame(t *testing.T) {
	request := requestFor(t, toMenu, "")
	const unsorted = "4\n0\n2\n3 D\n1 L\n"
	if err := os.WriteFile(filepath.Join(request.Store.MakeLevelDir(), "late.txt"), []byte(unsorted), 0o644); err != nil {
		t.Fatal(err)
	}
	drive(t, request, func(h harness) {
		h.keys("jj\rj\r$k\rj\r")
		h.see("second 0", "late.txt:5: ")
	})
}

func TestQuittingSaysThatTheGameWasSavedOnlyIfItWas(t *testing.T) {
	for ticks, want := range map[int]bool{1: true, 20: false} {
		playing(t, func(h harness) {
			h.ticks(ticks)
			h.keys("q")
			if strings.Contains(h.Parting, "saved") != want {
				t.Errorf("after %d moves: %q", ticks, h.Parting)
			}
		})
	}
}

// showsCrash looks for a crash's mark, or for the colour of a burst.
func (h harness) showsCrash() bool {
	const burst = tcell.ColorValid + 204
	cells, _, _ := h.screen.GetContents()
	return strings.ContainsAny(h.text(), "X<") || slices.ContainsFunc(cells, func(c tcell.SimCell) bool {
		ink, paper, _ := c.Style.Decompose()
		return ink == burst || paper == burst
	})
}

func TestTheResultNeverHidesTheCrash(t *testing.T) {
	for _, size := range []string{"7x9", "12x20", "18x30"} {
		for _, keys := range []string{"w", "s", "d", "ddsaw", "ddddddsaw"} {
			request := requestFor(t, toPlay, "")
			rows, cols, _ := levels.ParseSize(size)
			request.Entries[0].Level = game.Level{Rows: rows, Cols: cols}
			drive(t, request, func(h harness) {
				h.steer(keys)
				h.ticks(40)
				if text := h.text(); !strings.Contains(text, "Game over") || !h.showsCrash() {
					t.Errorf("after %s:\n%s", keys, text)
				}
			})
		}
	}
}

func TestHelpAfterTheEndOffersNoSaving(t *testing.T) {
	playing(t, func(h harness) {
		h.keys("?")
		h.see("save the game, and quit")
		h.keys(" d")
		h.ticks(20)
		h.keys("?")
		if text := h.text(); strings.Contains(text, "save the game") || !strings.Contains(text, "watch a replay") {
			t.Error(text)
		}
	})
}

func TestZenSaysWhyTheSnakeHasStopped(t *testing.T) {
	request := requestFor(t, toPlay, "size: 9x9")
	request.Setup.Mode = store.Zen
	drive(t, request, func(h harness) {
		h.keys("d")
		h.ticks(20)
		h.see("The snake waits for you to turn")
	})
}

func TestTheManualNamesEveryAction(t *testing.T) {
	manual, err := os.ReadFile("../docs/playing.md")
	if err != nil {
		t.Fatal(err)
	}
	for _, b := range key.DefaultBindings() {
		if !strings.Contains(string(manual), "`"+string(b.Action)+"`") {
			t.Errorf("it lacks %s", b.Action)
		}
	}
}

func TestTheMenuOpensALevelsCode(t *testing.T) {
	drive(t, requestFor(t, toMenu, ""), func(h harness) {
		h.keys("jj\rj\r$\r10x9 W3,0 A7,4 S2,2 goal=5\r")
		h.see("A pasted code", "Play in a mode")
		h.keys("\r")
		h.wantHead(0, 3, 3)
	})
}

func TestAHarmlessNoteIsNoAlarm(t *testing.T) {
	drive(t, requestFor(t, toPlay, "%%%%%\n%   %\n% %%%\n%   %\n%%%%%"), func(h harness) {
		h.see("widened to")
		cells, w, height := h.screen.GetContents()
		if cells[w*(height-1)].Style == h.Look().Alarm {
			t.Error("the note has the colour of an error")
		}
	})
}
