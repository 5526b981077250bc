package pilots

import (
	"testing"

	"github.com/snake/snake/game"
	"github.com/snake/snake/internal/level/survey"
	"github.com/snake/snake/internal/play/score"
	"github.com/snake/snake/internal/timeline"
	"github.com/snake/snake/levels"
)

// starsOf plays some games, and counts the wins and those that would earn the third star,
// which allows a quarter more moves than the shortest ways.
func starsOf(t *testing.T, level survey.Level, games int, seat func(*game.Board) game.Pilot) (wins, stars int) {
	t.Helper()
	rules := score.Rules{SpeedAt: func(int) int { return 1 }}
	for seed := range uint64(games) {
		p, err := timeline.Start(levels.Recording{Level: level.Played, Seed: seed}, rules.NewTally)
		if err != nil {
			t.Fatal(err)
		}
		p.Run(timeline.Pilots{seat(p.Board())}, 100_000)
		if p.Board().Outcome() != game.Won {
			continue
		}
		wins++
		if p.Second() <= score.TallyOf(p).Shortest*125/100 {
			stars++
		}
	}
	return wins, stars
}

func TestTheCampaignsPortalsPay(t *testing.T) {
	const games = 20
	for _, entry := range levels.Builtin() {
		if len(entry.Level.Things.Portals()) == 0 || entry.Level.Puzzle {
			continue
		}
		level, err := survey.Prepare(entry, false, nil)
		if err != nil {
			t.Fatal(err)
		}
		wins, onFoot := starsOf(t, level, games, func(b *game.Board) game.Pilot { return PlannerFor(b, level) })
		_, byPortal := starsOf(t, level, games, func(b *game.Board) game.Pilot {
			pilot, _ := newGreedy(b, level)
			return pilot
		})
		if wins < games || byPortal < games*3/4 || onFoot > games/4 {
			t.Errorf("%s: %d wins on foot, %d with three stars, and %d by portal", entry.File, wins, onFoot, byPortal)
		}
	}
}
