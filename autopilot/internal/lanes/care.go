package lanes

// extendWithCare is for the few ways out at which a path's marks do not tell all: see wayOut.
func (s *search) extendWithCare(path step, kind int) {
	here := path.to
	exit, from := &here.exits[kind], &s.at[here.at]
	if exit.opens > s.moves || path.marks.has(exit.to.mark) {
		return
	}
	isReturning := path.marks.has(here.partner)
	switch region := from.enters[kind]; {
	case from.partner == 0:
	case region == from.region[kind]:
		path.due = max(path.due, s.gone(s.now+int(s.moves)-1))
	case !path.marks.has(exit.gate[first]):
		path.due = max(path.due, exit.due[first])
	case isReturning && (!path.cameBack || !from.wide[kind]):
	case from.wide[kind]:
		if left, by := s.lastLeft(s.links[path.link], region); by != from.partner {
			path.due = max(path.due, s.gone(s.now+int(left)))
			path.cameBack = true
		}
	default:
		return // the path would close a small loop by itself, which never pays
	}
	s.finishOnTwin(&path, exit)
	s.extend(&path, exit, path.due)
}

// finishOnTwin ends a path on the twin of the corner where it is, if it came the right way and can go on by an exit.
func (s *search) finishOnTwin(path *step, exit *wayOut) {
	c := s.appleCorner(s.board, path.to.at)
	before := s.links[path.link].previous
	if c.to == exit.to.at && exit.opens < s.moves && before >= 0 && s.links[before].to == c.from {
		s.finish(c.at, before, path.cost, path.due+1-s.moves)
	}
}

// lastLeft returns after how many moves a path last left a region that it has been in, and from which spot.
func (s *search) lastLeft(at link, region int32) (after int32, from spot) {
	for after = s.moves - 2; at.previous >= 0; after-- {
		before := s.links[at.previous]
		j, kind := &s.at[before.to], off
		if j.out[on] == at.to {
			kind = on
		}
		if j.partner != 0 && j.region[kind] == region {
			return after, before.to
		}
		at = before
	}
	return 0, 0
}
