package play

import "github.com/snake/snake/internal/store"

// A save is where a round or a match is kept, to be continued from the menu.
type save struct {
	slot    store.Slot // zero if there is none
	isStale bool       // there is more to keep than it holds
}

// IsSaved reports whether the game can be continued from the menu, as it stands.
func (s *save) IsSaved() bool { return s.slot != store.Slot{} && !s.isStale }

// write puts a game in the place of the one that was there. If it fails, that one stays.
func (s *save) write(p *Profile, saved store.SavedGame, worth int) {
	saved.Slot = s.slot
	slot, err := p.Store.Save(saved, worth)
	p.report(err)
	*s = save{slot: slot, isStale: slot == saved.Slot}
}

func (s *save) drop(p *Profile) {
	p.report(p.Store.DropSave(s.slot))
	*s = save{}
}
