package screen

import "slices"

// A Stack is the screens that are open. The program ends when it is empty.
type Stack struct {
	screens []Screen
	// OnChange is called whenever another screen comes to the top.
	OnChange func()
}

// Top returns the screen that has the keys, or nil.
func (s *Stack) Top() Screen {
	if len(s.screens) == 0 {
		return nil
	}
	return s.screens[len(s.screens)-1]
}

// Visible returns the top screen and those that show round it, from the lowest up.
func (s *Stack) Visible() []Screen {
	for i, screen := range slices.Backward(s.screens) {
		if _, isPopup := screen.(Popup); !isPopup {
			return s.screens[i:]
		}
	}
	return s.screens
}

// Lay puts a screen at the bottom, where it does no work until it comes to the top.
func (s *Stack) Lay(screen Screen) { s.screens = slices.Insert(s.screens, 0, screen) }

// Push opens a screen over the others.
func (s *Stack) Push(screen Screen) {
	s.Interrupt(Distracted)
	s.screens = append(s.screens, screen)
	s.Refresh()
}

// Swap puts a screen in place of the top one, which must have handed over all that it owes.
func (s *Stack) Swap(screen Screen) {
	s.screens[len(s.screens)-1] = screen
	s.Refresh()
}

// Pop closes the top screen.
func (s *Stack) Pop() {
	s.drop()
	s.Refresh()
}

// Quit closes them all.
func (s *Stack) Quit() {
	for s.Top() != nil {
		s.drop()
	}
}

func (s *Stack) drop() {
	top := s.Top()
	s.screens = slices.Delete(s.screens, len(s.screens)-1, len(s.screens))
	if leaver, ok := top.(Leaver); ok {
		leaver.Leave()
	}
}

// Refresh has the top screen look again at what it shows.
func (s *Stack) Refresh() {
	s.OnChange()
	if enterer, ok := s.Top().(Enterer); ok {
		enterer.Enter()
	}
}

// Interrupt tells the top screen that the player is not attending to it.
func (s *Stack) Interrupt(cause Interruption) {
	if interrupter, ok := s.Top().(Interrupter); ok {
		interrupter.Interrupt(cause)
	}
}
