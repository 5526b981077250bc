package export

import (
	"image"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/snake/snake/autopilot"
	"github.com/snake/snake/game"
	"github.com/snake/snake/internal/timeline"
	"github.com/snake/snake/levels"
)

func finishedRace() Race {
	slow := cycleGame(6, 6, 1e6)
	slow.Title = "slow"
	fast := must(timeline.Open(levels.Recording{Level: game.Level{Rows: 6, Cols: 6}, Seed: 1}, nil))
	planner := autopilot.NewPlanner(fast.Board())
	for fast.Write(timeline.Pilots{planner}, 50) {
	}
	return Race{Lanes: []Game{slow, {Playhead: fast, Title: "fast"}}, Title: "race", Verdict: strings.Repeat("verdict ", 30)}
}

func says(p page, text string) bool {
	return slices.ContainsFunc(p.labels, func(l label) bool { return strings.HasPrefix(l.text, text) })
}

func TestTheFasterPilotIsSeenToFinishFirst(t *testing.T) {
	var story []string
	var size image.Point
	var lead time.Duration
	for picture, delay := range finishedRace().Film(GIF.Timing(0), func(float64) {}) {
		p := must(garden.pageOf(picture, filmSize))
		if story != nil && p.size != size {
			t.Fatalf("a frame of %v follows one of %v", p.size, size)
		}
		size = p.size
		events := []string{"race", "fast: 1st", "slow: 2nd", "verdict"}
		story = append(story, strings.Join(slices.DeleteFunc(events, func(text string) bool { return !says(p, text) }), ", "))
		if says(p, "fast: 1st") && !says(p, "slow: 2nd") {
			lead += delay
		}
	}
	want := []string{"race", "race, fast: 1st", "fast: 1st, slow: 2nd, verdict"}
	if story = slices.Compact(story); !slices.Equal(story, want) || lead < 3*time.Second {
		t.Errorf("it shows %q, with a lead of %v", story, lead)
	}
}

func TestTheChartHasLengthsAgainstMoves(t *testing.T) {
	race := finishedRace()
	moves := race.Lanes[0].Second()
	race.Lanes[0].SeekNow(moves / 2)
	lines := must(garden.pageOf(race.Still(), filmSize)).lines[len(race.Lanes):]
	top, origin, right := lines[0].points[0], lines[0].points[1], lines[0].points[2]
	for i, lane := range race.Lanes {
		want := origin.Add(image.Pt((right.X-origin.X)*lane.Second()/moves, (top.Y-origin.Y)*lane.Board().Length()/36))
		if curve := lines[1+2*i].points; curve[len(curve)-1] != want {
			t.Errorf("the curve of %s ends at %v, and not %v", lane.Title, curve[len(curve)-1], want)
		}
	}
}

func TestALineIsPaintedAlongItsPoints(t *testing.T) {
	mask := line{points: []image.Point{{10, 10}, {20, 10}, {30, 20}}, width: 4}.mask()
	for at, want := range map[image.Point]uint8{{15, 11}: 255, {25, 15}: 255, {9, 10}: 255, {15, 13}: 0, {28, 10}: 0} {
		if got := mask.AlphaAt(at.X, at.Y).A; got != want {
			t.Errorf("%v is covered by %d", at, got)
		}
	}
}
