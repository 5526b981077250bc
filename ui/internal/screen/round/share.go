package round

import (
	"github.com/snake/snake/internal/play"
	"github.com/snake/snake/ui/internal/key"
	"github.com/snake/snake/ui/internal/screen"
)

// shareRow is for a round that has ended.
func shareRow(h *screen.Host, r *play.Round, speed int) screen.Row {
	share := func() error {
		recording, err := r.Recording()
		if err != nil {
			return err
		}
		recording.Speed = speed
		word, err := recording.Word()
		if err != nil {
			return err
		}
		h.Share(word, "Send this word to a friend, who pastes it into the menu or runs snake play WORD.", "")
		return nil
	}
	return screen.Row{
		Action: key.Share, Hint: screen.HintIf(r.IsWhole(), "share"),
		Help: "copy the game as one word, for a friend to play against", Do: func() { h.Refuse(share()) },
	}
}
