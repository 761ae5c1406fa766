package lane

// Grid is a box of cells, each open (0) or solid (1).
type Grid struct {
	Space
	Surface
	Origin  Vec
	PerCell float32
	Size    Vec     // in cells
	Longest float32 // the most cells on one way
	Cells   []float32
}

// maxEscape is how many cells a particle inside solid ones looks through for an open one.
const maxEscape = 64

func (g Grid) solid(c *StepCall, cell Vec) bool {
	inside := maxOf(largest(cell.times(-1)), largest(cell.sub(g.size(c)))+1) <= 0
	index := clamp((cell.Z*g.Size.Y+cell.Y)*g.Size.X+cell.X, 0, 1<<22)
	return inside && g.Cells[toIndex(index)] > 0
}

func (g Grid) size(c *StepCall) Vec {
	size := Vec{g.Size.X, g.Size.Y, 1}
	if c.Is3D {
		size.Z = g.Size.Z
	}
	return size
}

// cast walks the cells on a particle's way, to the first that is solid.
func (g Grid) cast(c *StepCall, start, move Vec) contact {
	size := g.size(c)
	from, d, half := start.sub(c.flatten(g.Origin)).times(g.PerCell), move.times(g.PerCell), size.times(0.5)
	enters, leave := castSlabs(c, from.sub(half), d, half)
	hit := contact{maxOf(largest(enters), 0), faceAgainst(c, enters, d), 0, g.Surface}
	at := from.add(d.times(hit.share))
	cell := c.flatten(Vec{clamp(floor(at.X), 0, size.X-1), clamp(floor(at.Y), 0, size.Y-1), clamp(floor(at.Z), 0, size.Z-1)})
	end, entered, found, budget := minOf(leave, 1), largest(enters) >= 0, false, g.Longest
	for hit.share <= end && budget > 0 && !found {
		found = g.solid(c, cell)
		if !found {
			exits := Vec{-exit(from.X-cell.X, d.X), -exit(from.Y-cell.Y, d.Y), -exit(from.Z-cell.Z, d.Z)}
			hit.share, hit.normal = maxOf(-largest(exits), 0), faceAgainst(c, exits, d)
			cell, entered, budget = cell.sub(hit.normal), true, budget-1
		}
	}
	if found && !entered {
		hit.normal, hit.depth = g.escape(c, cell, from.sub(cell))
		found = hit.depth < Never
		hit.depth /= g.PerCell
	}
	hit.share = pick(found, hit.share, 2)
	return hit
}

// exit returns the share of the way d at which x leaves 0 to 1.
func exit(x, d float32) float32 { return pick(abs(d) > tiny, (pick(d > 0, 1, 0)-x)/d, Never) }

// escape returns the direction and the distance, in cells, from a point within a
// solid cell to the nearest open face along an axis.
func (g Grid) escape(c *StepCall, cell, within Vec) (direction Vec, distance float32) {
	best, nearest, cells, turn := Vec{0, 0, 0}, float32(Never), float32(1), float32(0)
	directions := float32(4)
	if c.Is3D {
		directions = 6
	}
	for cells <= maxEscape && cells-1 < nearest {
		axis, sign := floor(turn*0.5), pick(floor(turn*0.5)*2 == turn, -1, 1)
		way := c.flatten(Vec{pick(axis == 1, sign, 0), pick(axis == 0, sign, 0), pick(axis == 2, sign, 0)})
		far := cells - pick(sign < 0, 1, 0) - within.dot(way)
		if far < nearest && !g.solid(c, cell.add(way.times(cells))) {
			best, nearest = way, far
		}
		last := turn+1 == directions
		cells, turn = pick(last, cells+1, cells), pick(last, 0, turn+1)
	}
	return best, nearest
}
