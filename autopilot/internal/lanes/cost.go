package lanes

// ageSteps is how finely the age of a segment is told apart.
const ageSteps = 48

const (
	// leastPrice keeps a move from paying for itself, which would make paths wander.
	leastPrice = 10
	// unknown is above any cost, with room for arithmetic.
	unknown = 1 << 30
)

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

// lastGone returns the newest second whose segment is out of the way after some moves.
func (p *pricer) lastGone(moves int32) int { return p.now - p.length + int(moves) - 1 }

// age places a spot's segment after some moves: from ageSteps if just laid,
// through 0 as it goes, down to -ageSteps, which a wall has too.
func (p *pricer) age(at spot, moves int32) int {
	freeIn := max(p.entered[at]-p.lastGone(moves), -p.length)
	return int(min((int64(freeIn)*p.ageScale+0xffff)>>16, ageSteps))
}

// A ring is a sample of the cells round a spot, as offsets from it.
type ring [8]spot

func newRing(g *grid, straight, aslant spot) ring {
	down := g.stride()
	return ring{
		-straight, straight, -straight * down, straight * down,
		-aslant * (down + 1), -aslant * (down - 1), aslant * (down - 1), aslant * (down + 1),
	}
}

// surroundings prices being at a spot after some moves, apart from its contact with the snake.
func (p *pricer) surroundings(at spot, moves int32) int32 {
	j := &p.at[at]
	price := p.prices[Move] + p.prices[Corner]*oneIf(j.isCorner) + p.prices[Centre]*int32(j.central)/(64*64)
	price += p.prices[Wall] * int32(j.wallSides)
	return price + p.ringPrice(at, moves, 0, NearWall) + p.ringPrice(at, moves, 1, FarWall)
}

// ringPrice goes by the wall, tail and neck terms from first on. Each segment has ageSteps to share between the last two.
func (p *pricer) ringPrice(at spot, moves int32, which int, first Term) int32 {
	gone := p.lastGone(moves)
	var segments, ages int
	for _, offset := range &p.rings[which] {
		age := max(p.entered[at+offset]-gone, 0)
		segments += min(age, 1)
		ages += age
	}
	young := int32(int64(ages)*p.ageScale>>16) + int32(segments)/2
	old := ageSteps*int32(segments) - young
	walls := ageSteps * int32(p.at[at].walls[which])
	return (walls*p.prices[first] + old*p.prices[first+1] + young*p.prices[first+2]) / (3 * ageSteps)
}

// noteSurroundings gives each junction what its price needs to know of the floor.
func (g *grid) noteSurroundings() {
	g.rings = [2]ring{newRing(g, 2, 1), newRing(g, margin, 3)}
	for at := range spot(len(g.at)) {
		if !g.isLane(at) {
			continue
		}
		j, c := &g.at[at], g.cell(at)
		down := (2*c.Row - g.first.Row - g.last.Row) * 64 / (g.last.Row - g.first.Row + 1)
		across := (2*c.Col - g.first.Col - g.last.Col) * 64 / (g.last.Col - g.first.Col + 1)
		j.central = int16(64*64*2/3 - down*down - across*across)
		for _, stride := range g.strides {
			j.wallSides += uint8(oneIf(!g.isLane(at + stride)))
		}
		for i := range g.rings {
			for _, offset := range &g.rings[i] {
				j.walls[i] += uint8(oneIf(!g.isLane(at + offset)))
			}
		}
	}
}
