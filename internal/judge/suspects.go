package judge

import (
	"fmt"
	"math/rand/v2"
	"slices"

	"github.com/snake/snake/levels"
)

// Suspects returns the mistakes that would give a wrong answer on a script.
func Suspects(s levels.Script, got int) []Mistake {
	if got == Answer(s) {
		return nil
	}
	return oneOfEachName(fitting(slices.Concat(mistakes, caps(s, got, 100), likelyStretches(got)), s, got))
}

// likeliest returns the few mistakes that predict the most wrong answers, as many fit a small script by chance.
func likeliest(list []Mistake, scripts []levels.Script, runs []Run) []Mistake {
	const most = 3
	predicted := map[string]int{}
	for _, m := range list {
		for i, run := range runs {
			got, ok := run.Got()
			if ok && run.Verdict == WrongAnswer && got == m.answer(scripts[i]) {
				predicted[m.Name]++
			}
		}
	}
	slices.SortStableFunc(list, func(a, b Mistake) int { return predicted[b.Name] - predicted[a.Name] })
	return list[:min(len(list), most)]
}

// fitting leaves in a list the mistakes that give an answer on a script.
func fitting(list []Mistake, s levels.Script, got int) []Mistake {
	return slices.DeleteFunc(list, func(m Mistake) bool { return m.answer(s) != got })
}

// oneOfEachName drops the forms of a mistake that follow its first.
func oneOfEachName(list []Mistake) []Mistake {
	return slices.CompactFunc(list, func(a, b Mistake) bool { return a.Name == b.Name })
}

// caps returns the limits on time that would give an answer: at N², or at a multiple of some
// number. On one script any early answer fits some limit, so without more runs only a round one is likely.
func caps(s levels.Script, got, multiple int) (found []Mistake) {
	const fix = "loop until the crash: a game can last 10,000 seconds, and on a small board far more than N²"
	over := got - s.Size*s.Size
	if over >= -1 && over <= 1 {
		answer := func(s levels.Script) int { return min(Answer(s), s.Size*s.Size+over) }
		found = append(found, Mistake{"time was capped at N²", fix, answer})
	}
	limit := got
	if got%100 == 1 && got > 1 {
		limit-- // a loop that runs to 100 may print one more
	}
	if limit > 0 && limit%multiple == 0 {
		answer := func(s levels.Script) int { return min(Answer(s), got) }
		found = append(found, Mistake{fmt.Sprintf("time was capped at %d", limit), fix, answer})
	}
	return found
}

// tellingScripts returns some on which a mistake gives another answer than a rival way does,
// as small as can be found.
func (m Mistake) tellingScripts(random *rand.Rand, rival func(levels.Script) int, count int) []levels.Script {
	agree := func(s levels.Script) bool { return m.answer(s) == rival(s) }
	scripts := smallScripts(random, 600)
	for _, s := range scripts { // some mistakes differ only on a route that, read rightly, would end at once
		scripts = append(scripts, mirrored(s))
	}
	scripts = slices.DeleteFunc(scripts, agree)
	for i := 0; i < 3*len(recipes) && len(scripts) < count; i++ {
		s := recipes[i%len(recipes)].script(random)
		if !agree(s) {
			scripts = append(scripts, s)
		}
	}
	slices.SortStableFunc(scripts, compareSize)
	return scripts[:min(len(scripts), count)]
}
