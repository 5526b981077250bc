package key

import "strings"

// Tell returns the bindings of some actions, which help is to explain together.
func (all Bindings) Tell(words string, actions ...Action) (told Bindings) {
	for _, a := range actions {
		if i := all.index(a); i >= 0 {
			told = append(told, Binding{Action: a, Keys: all[i].Keys, Help: words})
			words = ""
		}
	}
	return told
}

// A Topic is a line of help.
type Topic struct{ Keys, Words string }

// Topics joins each binding that has no words to the one before it. What has no keys is left out.
func (all Bindings) Topics() (topics []Topic) {
	for first := 0; first < len(all); {
		end := first + 1
		for end < len(all) && all[end].Help == "" {
			end++
		}
		if keys := all[first:end].spell(); keys != "" {
			topics = append(topics, Topic{keys, all[first].Help})
		}
		first = end
	}
	return topics
}

// spell names the first keys of all the bindings, then their second keys, and so on.
func (all Bindings) spell() string {
	var sets []string
	for i := 0; ; i++ {
		var set []string
		for _, b := range all {
			if i < len(b.Keys) {
				set = append(set, b.Keys[i])
			}
		}
		if set == nil {
			return strings.Join(sets, " or ")
		}
		sets = append(sets, setNames.Replace(strings.Join(set, " ")))
	}
}

var setNames = strings.NewReplacer("up down left right", "arrows", "w s a d", "wasd", "k j h l", "hjkl")
