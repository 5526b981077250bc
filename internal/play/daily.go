package play

import (
	"crypto/sha256"
	"encoding/binary"
	"slices"
	"time"

	"github.com/snake/snake/game"
	"github.com/snake/snake/internal/play/score"
	"github.com/snake/snake/internal/store"
	"github.com/snake/snake/internal/watch/pilots"
	"github.com/snake/snake/levels"
)

// A date gives the same game in every release, so neither this table, nor how
// a date picks from it, nor the maps of the levels that it names may ever change. Each has
// a cycle through its whole floor, so no search has a say in its apples.
var dailyGames = [...]struct {
	level  string
	mode   store.Mode
	apples int // to win
}{
	{"meadow", store.Sprint, 25}, {"pillars", store.Sprint, 25}, {"pond", store.Sprint, 25}, {"portals", store.Sprint, 25},
	{"rooms", store.Sprint, 25}, {"slalom", store.Sprint, 25}, {"ouroboros", store.Sprint, 25},
	{"meadow", store.Walls, 30}, {"pillars", store.Walls, 30}, {"pond", store.Walls, 30},
	{"hourglass", store.Classic, 25}, {"switchback", store.Classic, 15}, {"feast", store.Classic, 45}, {"rooms", store.Classic, 30},
}

const dailySpeed = 8

// DailySetup returns the game of a date.
func DailySetup(date time.Time) Setup {
	day := date.Format(time.DateOnly)
	digest := sha256.Sum256([]byte("snake daily " + day))
	pick := dailyGames[binary.BigEndian.Uint64(digest[:])%uint64(len(dailyGames))]
	entry := Campaign()[slices.IndexFunc(Campaign(), func(e levels.Entry) bool { return e.File == pick.level })]
	entry.Level.Rules.Dealt = true
	entry.About = ""
	if entry.Level.Things.Portals() != nil {
		entry.Level.Name = "Four Fields"
	}
	entry.Level.Things = nil // a daily game has only its level's walls
	seed := binary.BigEndian.Uint64(digest[8:]) % 1_000_000_000
	return Setup{Entry: entry, Mode: pick.mode, Speed: dailySpeed, Seed: &seed, Day: day, applesToWin: pick.apples}
}

// findPar returns how many moves the planner takes over a game with a fixed seed.
// If it does not finish, the rest is reckoned at the pace that it had.
func (p *Plan) findPar() int {
	g, err := game.New(p.Level.Played, p.NextSeed())
	if err != nil {
		return 0
	}
	first := g.Length()
	g.Run(pilots.PlannerFor(&g.Board, p.Level), -1)
	if g.Outcome() != game.Won {
		return g.Second() * (g.Goal() - first) / max(g.Length()-first, 1)
	}
	return g.Second()
}

// DailyResult returns the best try at a daily game, in a few lines to paste, or nothing if there has been none.
func (p *Plan) DailyResult(history *store.History, today time.Time) []string {
	return score.Daily{Table: p.table, Mode: p.Mode, Level: p.Level.Played, Par: p.Par}.Result(history, today)
}
