package anim

import (
	"image"
	"image/color"
	"math"
	"slices"
	"sort"
)

type rgb [3]int32

// distance is squared.
func (c rgb) distance(to rgb) int32 {
	r, g, b := c[0]-to[0], c[1]-to[1], c[2]-to[2]
	return r*r + g*g + b*b
}

func (c rgb) sum() int32 { return c[0] + c[1] + c[2] }

// cellBits is the precision of each channel in the colour cube's cells.
const cellBits = 6

func (c rgb) cell() int32 {
	const drop = 8 - cellBits
	return c[0]>>drop<<(2*cellBits) | c[1]>>drop<<cellBits | c[2]>>drop
}

// palette is up to 256 colours chosen for one picture. Entry 0 is the background,
// and the rest go from dark to light.
type palette struct {
	background color.NRGBA
	entries    []rgb
	// cells holds one more than an index: of each cell's bin during fit,
	// and afterwards of its nearest entry, once that has been asked for.
	cells [1 << (3 * cellBits)]int32
}

// Paletted reduces an opaque picture to 256 colours, without dithering. The background stays exact.
func Paletted(frame *image.RGBA, background color.RGBA) *image.Paletted {
	picture, p := Straight(frame, frame.Rect), new(palette)
	p.fit(picture, color.NRGBA(background))
	out := image.NewPaletted(picture.Rect, p.colors())
	for i := range out.Pix {
		if pixel := picture.Pix[4*i : 4*i+4]; !p.isBackground(pixel) {
			out.Pix[i] = p.nearest(rgb{int32(pixel[0]), int32(pixel[1]), int32(pixel[2])})
		}
	}
	return out
}

// bin is the pixels that fall in one cell.
type bin struct {
	mean   [3]float64
	weight float64
}

func (p *palette) isBackground(pixel []uint8) bool {
	return color.NRGBA{pixel[0], pixel[1], pixel[2], pixel[3]} == p.background
}

// fit chooses the entries, by halving whichever group of colours fits its mean worst.
func (p *palette) fit(picture *image.NRGBA, background color.NRGBA) {
	p.background = background
	p.entries = append(p.entries[:0], rgb{int32(background.R), int32(background.G), int32(background.B)})
	bins := p.bins(picture)
	if len(bins) == 0 {
		return
	}
	groups := []group{newGroup(bins)}
	for len(groups) < 255 {
		worst := 0
		for i := range groups {
			if groups[i].variance > groups[worst].variance {
				worst = i
			}
		}
		if groups[worst].variance == 0 {
			break
		}
		low, high := groups[worst].halves()
		groups[worst] = low
		groups = append(groups, high)
	}
	for _, g := range groups {
		p.entries = append(p.entries, rgb{int32(g.mean[0] + 0.5), int32(g.mean[1] + 0.5), int32(g.mean[2] + 0.5)})
	}
	slices.SortStableFunc(p.entries[1:], func(a, b rgb) int { return int(a.sum() - b.sum()) })
}

func (p *palette) bins(picture *image.NRGBA) []bin {
	var bins []bin
	clear(p.cells[:])
	defer clear(p.cells[:])
	for i := 0; i < len(picture.Pix); i += 4 {
		pixel := picture.Pix[i : i+4]
		if p.isBackground(pixel) {
			continue
		}
		slot := &p.cells[rgb{int32(pixel[0]), int32(pixel[1]), int32(pixel[2])}.cell()]
		if *slot == 0 {
			bins = append(bins, bin{})
			*slot = int32(len(bins))
		}
		s := &bins[*slot-1]
		s.weight++
		for c := range s.mean {
			s.mean[c] += float64(pixel[c])
		}
	}
	for i := range bins {
		s := &bins[i]
		for c := range s.mean {
			s.mean[c] /= s.weight
		}
		s.weight = math.Sqrt(s.weight) // so that a wide haze does not take a small spark's colours
	}
	return bins
}

// nearest returns the entry for a colour. All of a cell's colours share an
// answer, but for the background, so that a faint glow thins out and has no rim.
func (p *palette) nearest(want rgb) uint8 {
	slot := &p.cells[want.cell()]
	if *slot == 0 {
		*slot = int32(closest(p.entries[1:], want) + 2)
	}
	if p.background.A != 0 && want.distance(p.entries[0]) < want.distance(p.entries[*slot-1]) {
		return 0
	}
	return uint8(*slot - 1)
}

// closest searches entries, which are sorted by their sums, both ways from
// want's. Colours whose sums differ by d are at least d*d/3 apart.
func closest(entries []rgb, want rgb) (index int) {
	sum, best := want.sum(), int32(1<<20)
	start := sort.Search(len(entries), func(i int) bool { return entries[i].sum() >= sum })
	for _, step := range [...]int{-1, 1} {
		for i := start + min(step, 0); i >= 0 && i < len(entries); i += step {
			e := &entries[i]
			r, g, b := e[0]-want[0], e[1]-want[1], e[2]-want[2]
			if gap := r + g + b; gap*gap >= 3*best {
				break
			}
			if d := r*r + g*g + b*b; d < best {
				best, index = d, i
			}
		}
	}
	return index
}

func (p *palette) colors() color.Palette {
	colors := color.Palette{p.background}
	for _, e := range p.entries[1:] {
		colors = append(colors, color.RGBA{uint8(e[0]), uint8(e[1]), uint8(e[2]), 255})
	}
	return colors
}

// group is the bins that one entry stands for.
type group struct {
	bins     []bin
	mean     [3]float64
	axis     int     // the channel along which they spread most
	variance float64 // their squared distance from the mean along it
}

func newGroup(bins []bin) group {
	g := group{bins: bins}
	var weight float64
	var squares [3]float64
	for _, s := range bins {
		weight += s.weight
		for c, v := range s.mean {
			g.mean[c] += s.weight * v
			squares[c] += s.weight * v * v
		}
	}
	for c := range g.mean {
		g.mean[c] /= weight
		// Bins differ by at least 1 in some channel, so less than this is rounding.
		if variance := squares[c] - weight*g.mean[c]*g.mean[c]; variance > max(g.variance, 0.1) {
			g.axis, g.variance = c, variance
		}
	}
	return g
}

func (g group) halves() (low, high group) {
	n := 0
	for i, s := range g.bins {
		if s.mean[g.axis] < g.mean[g.axis] {
			g.bins[i], g.bins[n] = g.bins[n], s
			n++
		}
	}
	return newGroup(g.bins[:n]), newGroup(g.bins[n:])
}
