package program

import "testing"

func TestEachLanguageHasTheJudgesLimits(t *testing.T) {
	for file, want := range map[string][2]int{
		"a.c": {1, 128}, "a.cpp": {1, 128}, "a.go": {1, 128}, "a.rs": {1, 128},
		"a.java": {3, 272}, "a.kt": {3, 272}, "a.py": {5, 288}, "a.js": {5, 256},
	} {
		l, _ := languageOf(file)
		if got := [2]int{int(l.limits.CPU.Seconds()), int(l.limits.Memory / MB)}; got != want {
			t.Errorf("%s has %d s and %d MB", file, got[0], got[1])
		}
	}
}
