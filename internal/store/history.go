package store

import (
	"cmp"
	"slices"
	"time"
)

// A Result is one game that a person played unaided, or a puzzle that they solved.
type Result struct {
	Score
	Seed uint64 `json:"seed"`
	// A round of a duel has its rival, and is drawn or lost if it is not won.
	Rival string `json:"rival,omitempty"`
	Drawn bool   `json:"drawn,omitempty"`
	// Continues is set for a saved game, whose result replaces the one from when it was left.
	Continues bool `json:"continues,omitempty"`
}

// canBeBest leaves out duels, and games in which nothing was eaten.
func (r *Result) canBeBest() bool { return r.Rival == "" && r.Eaten > 0 }

// A History is a person's games. It is the one record: bests, stars and streaks follow from it.
// They are kept up as games are added, so that asking for them at a death takes no time.
type History struct {
	games     []*Result // as they were added
	tables    map[Table]*tableGames
	rivals    map[string]Record
	dailyDays map[dailyDay]bool // on which that day's own game was played
}

type dailyDay struct {
	mode Mode
	date string
}

type tableGames struct {
	games    []*Result
	best     Score // zero if none can be
	bestSeed uint64
}

func newHistory() *History {
	return &History{tables: map[Table]*tableGames{}, rivals: map[string]Record{}, dailyDays: map[dailyDay]bool{}}
}

func (h *History) table(t Table) *tableGames {
	if h.tables[t] == nil {
		h.tables[t] = &tableGames{}
	}
	return h.tables[t]
}

func (h *History) add(r Result) {
	t := h.table(r.Table)
	t.rank(&r)
	if r.Rival != "" {
		h.rivals[r.Rival] = h.rivals[r.Rival].with(r)
	}
	if r.Mode.IsDaily() && r.Date.Format(time.DateOnly) == r.Level {
		h.dailyDays[dailyDay{r.Mode, r.Level}] = true
	}
	if earlier := t.continuedBy(&r); earlier != nil {
		// If the game was at its best when it was left, that is still its recording.
		r.Recording = cmp.Or(r.Recording, earlier.Recording)
		*earlier = r
		return
	}
	h.games = append(h.games, &r)
	t.games = append(t.games, &r)
}

// addBest adds a game from an old file of bests, unless the history has it already.
func (h *History) addBest(r Result) {
	t := h.table(r.Table)
	i := slices.IndexFunc(t.games, func(known *Result) bool {
		return known.Length == r.Length && known.Date.Equal(r.Date)
	})
	switch {
	case i >= 0:
		t.games[i].Recording = cmp.Or(r.Recording, t.games[i].Recording)
		t.rank(&r)
	case t.best.Length == r.Length && t.best.Date.Equal(r.Date): // it has been continued since
		t.rank(&r)
	default:
		h.add(r)
	}
}

// rank makes a game the table's best, if it is.
func (t *tableGames) rank(r *Result) {
	if !r.canBeBest() {
		return
	}
	stars := max(t.best.Stars, r.Stars)
	bringsRecording := !t.best.Beats(r.Score) && t.best.Recording == "" && r.Recording != ""
	if r.Beats(t.best) || bringsRecording {
		t.best = r.Score
		t.bestSeed = r.Seed
	}
	t.best.Stars = stars
}

func (t *tableGames) continuedBy(r *Result) *Result {
	if !r.Continues {
		return nil
	}
	return t.leftBy(r.Seed, r.Moves-1)
}

// leftBy returns the latest game of a seed that was left by some move, or nil.
func (t *tableGames) leftBy(seed uint64, move int) *Result {
	for _, earlier := range slices.Backward(t.games) {
		if earlier.Seed == seed && earlier.Moves <= move {
			return earlier
		}
	}
	return nil
}

// Best returns the best game of a table, if there is one.
func (h *History) Best(t Table) (Score, bool) {
	if games := h.tables[t]; games != nil {
		return games.best, games.best.Length > 0
	}
	return Score{}, false
}

// BestBesides returns the best that a saved game is up against, which is never its own score from when it was left.
func (h *History) BestBesides(saved SavedGame) Score {
	t := h.table(saved.Table)
	if t.bestSeed != saved.Recording.Seed {
		return t.best
	}
	own := t.leftBy(saved.Recording.Seed, saved.Recording.Seconds)
	var others tableGames
	for _, r := range t.games {
		if r != own {
			others.rank(r)
		}
	}
	return others.best
}

// Scores returns the best game of each table, by mode and level.
func (h *History) Scores() Scores {
	scores := Scores{}
	for _, t := range h.tables {
		if t.best.Length > 0 {
			scores = append(scores, t.best)
		}
	}
	slices.SortFunc(scores, func(a, b Score) int {
		return cmp.Or(
			cmp.Compare(a.Mode, b.Mode), cmp.Compare(a.Level, b.Level), b.Length-a.Length,
			a.Date.Compare(b.Date), cmp.Compare(a.Settings(), b.Settings()), cmp.Compare(a.Layout, b.Layout),
		)
	})
	return scores
}

// Games returns them all, oldest first.
func (h *History) Games() []Result { return h.byDate(h.games) }

// Of returns the games of one table, oldest first.
func (h *History) Of(t Table) []Result { return h.byDate(h.table(t).games) }

// byDate also drops the names of recordings that went when their games were beaten.
func (h *History) byDate(games []*Result) []Result {
	sorted := slices.Clone(games)
	slices.SortStableFunc(sorted, func(a, b *Result) int { return a.Date.Compare(b.Date) })
	results := make([]Result, len(sorted))
	for i, r := range sorted {
		results[i] = *r
		if r.Recording != "" && r.Recording != h.tables[r.Table].best.Recording {
			results[i].Recording = ""
		}
	}
	return results
}

// Ranked returns games best first. Of equal ones, the earlier is first.
func Ranked(games []Result) []Result {
	ranked := slices.Clone(games)
	slices.SortStableFunc(ranked, func(a, b Result) int { return b.compare(&a.Score) })
	return ranked
}

// Place returns how many games of a score's table are at least as good, and how many there are.
func (h *History) Place(score Score) (place, of int) {
	games := h.table(score.Table).games
	for _, r := range games {
		if score.compare(&r.Score) <= 0 {
			place++
		}
	}
	return place, len(games)
}

// Streak returns on how many days in a row, up to today or yesterday, the day's own game was played.
func (h *History) Streak(today time.Time) int { return h.StreakOf(Daily, today) }

// StreakOf is Streak for any daily mode.
func (h *History) StreakOf(mode Mode, today time.Time) (days int) {
	wasPlayed := func(day time.Time) bool { return h.dailyDays[dailyDay{mode, day.Format(time.DateOnly)}] }
	if !wasPlayed(today) {
		today = today.AddDate(0, 0, -1)
	}
	for wasPlayed(today.AddDate(0, 0, -days)) {
		days++
	}
	return days
}

// Against returns the rounds played against a rival.
func (h *History) Against(rival string) Record { return h.rivals[rival] }
