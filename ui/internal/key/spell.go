package key

import "strings"

var setNames = strings.NewReplacer("up down left right", "arrows", "w s a d", "wasd", "k j h l", "hjkl")

// Spell names the first keys of all the bindings, then their second keys, and so on.
func (all Bindings) Spell() (sets []string) {
	for i := 0; ; i++ {
		var set []string
		for _, b := range all {
			if i < len(b.Keys) {
				set = append(set, b.Keys[i])
			}
		}
		if set == nil {
			return sets
		}
		sets = append(sets, setNames.Replace(strings.Join(set, " ")))
	}
}
