package lanes

// ageSteps is how finely the age of a segment is told apart.
const ageSteps = 48

// A pricer says what each move of a path costs. Cells laid together are freed
// together, so the prices favour lying along young body and keeping away from
// old: the free space then stays in one fat piece.
type pricer struct {
	*trail
	prices Prices
	// touch is the price of contact by age, from long vacated to just laid.
	touch    [2*ageSteps + 1]int32
	ageScale int64 // turns moves into steps of age, in 16-bit fixed point
}

func (p *pricer) setPrices(prices Prices) {
	p.prices = prices
	p.ageScale = ageSteps << 16 / int64(p.length)
	const third = ageSteps / 3
	for i := range int32(third) {
		p.touch[ageSteps-i] = prices[Vacated] * (third - i) / third
		for k, term := range [...]Term{Tail, Older, Younger} {
			p.touch[ageSteps+1+int32(k)*third+i] = prices[term] + (prices[term+1]-prices[term])*i/(third-1)
		}
	}
}

// age places a segment that goes in some moves: from ageSteps if just laid,
// through 0 as it goes, down to -ageSteps.
func (p *pricer) age(freeIn int32) int32 {
	return int32(min(max((int64(freeIn)*p.ageScale+0xffff)>>16, -ageSteps), ageSteps))
}

var (
	nearRing = [...][2]int{{-2, 0}, {2, 0}, {0, -2}, {0, 2}, {-1, -1}, {-1, 1}, {1, -1}, {1, 1}}
	farRing  = [...][2]int{{-4, 0}, {4, 0}, {0, -4}, {0, 4}, {-3, -3}, {-3, 3}, {3, -3}, {3, 3}}
)

// surroundings prices being at a spot, apart from what it touches.
func (p *pricer) surroundings(at spot, moves int32) int32 {
	c := p.cell(at)
	down := (2*c.Row - p.first.Row - p.last.Row) * 64 / (p.last.Row - p.first.Row + 1)
	across := (2*c.Col - p.first.Col - p.last.Col) * 64 / (p.last.Col - p.first.Col + 1)
	central := int32(64*64*2/3 - down*down - across*across)
	price := p.prices[Move]
	if p.at[at].isCorner {
		price += p.prices[Corner]
	}
	return price + p.prices[Centre]*central/(64*64) +
		p.ring(at, moves, &nearRing, NearWall) + p.ring(at, moves, &farRing, FarWall)
}

// ring prices a sample of cells round a spot, by the wall, tail and neck terms from first on.
func (p *pricer) ring(at spot, moves int32, offsets *[8][2]int, first Term) int32 {
	c := p.cell(at)
	var walls, old, young int32
	for _, offset := range offsets {
		row, col := c.Row+offset[0], c.Col+offset[1]
		other := spot(row)*p.stride() + spot(col)
		if row < 1 || row > p.rows || col < 1 || col > p.cols || !p.isLane(other) {
			walls += ageSteps
		} else if age := p.age(p.freeIn(other) - moves); age > 0 {
			old, young = old+ageSteps-age, young+age
		}
	}
	return (walls*p.prices[first] + old*p.prices[first+1] + young*p.prices[first+2]) / (3 * ageSteps)
}
