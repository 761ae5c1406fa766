package flash

import (
	"bytes"
	"image"
	"slices"
	"sync"

	"github.com/motefx/mote/internal/picture/paint"
)

// The view is followed in square cells, each by one of its pixels. Their mean
// would hide a pattern that straddles cells.
const (
	cellSide                = 2
	columns, rows           = viewWidth / cellSide, viewHeight / cellSide
	fieldColumns, fieldRows = (fieldWidth + cellSide - 1) / cellSide, fieldHeight / cellSide
	cellShare               = float64(cellSide*cellSide) / (fieldWidth * fieldHeight)
)

// kinds lists the kinds of flash in the order of the arrays that hold one thing for each.
var kinds = [...]Kind{General, Red}

type cell struct {
	luminance float32
	general   luminanceTracker
	red       redTracker
	history   [len(kinds)]history
	listed    [len(kinds)]bool
}

// analyzer reads a sequence of opaque pictures of the view's samples, frameRate a second.
type analyzer struct {
	frame     int32
	previous  []uint8
	cells     []cell
	luminance float64             // summed over the cells
	flashing  [len(kinds)][]int32 // the cells that are over transitionLimit
	sums      []int32
}

// reading is the state of the view at one frame.
type reading struct {
	luminance float64 // the mean
	worst     [len(kinds)]field
}

// field is the 10 degree field in which most is flashing.
type field struct {
	bounds image.Rectangle
	area   float64 // the share of it that is over transitionLimit
	// flashes is the highest rate that more than areaLimit of it reaches, or 0 if it passes.
	flashes float64
}

// samples picks the pixel that stands for each cell. The choice is scrambled,
// so that no regular pattern can lie between the samples.
var samples = sync.OnceValue(func() *paint.Mask {
	return paint.NewMask(viewWidth, viewHeight, func(x, y int) bool {
		hash := uint32(cellAt(x, y)) * 0x9e3779b1
		hash = (hash ^ hash>>15) * 0x85ebca6b
		return x%cellSide == int(hash>>31) && y%cellSide == int(hash>>30&1)
	})
})

func cellAt(x, y int) int { return y/cellSide*columns + x/cellSide }

// start begins a sequence with a still view of the first picture.
func (a *analyzer) start(first *image.RGBA) {
	*a = analyzer{previous: append(a.previous[:0], first.Pix...), cells: slices.Grow(a.cells[:0], columns*rows)[:columns*rows], sums: a.sums}
	var fresh cell
	last := light{r: -1}
	for y := range viewHeight {
		for i, x := range samples().Columns(y) {
			if l := lightOf(first.Pix[first.PixOffset(i, y):]); l != last {
				fresh, last = cell{luminance: l.luminance(), general: newLuminanceTracker(l), red: newRedTracker(l)}, l
			}
			a.cells[cellAt(int(x), y)] = fresh
			a.luminance += float64(fresh.luminance)
		}
	}
}

func lightOf(pixel []uint8) light { return light{linear[pixel[0]], linear[pixel[1]], linear[pixel[2]]} }

// next reads the following picture. Its cost follows the area that has changed.
func (a *analyzer) next(picture *image.RGBA) reading {
	a.frame++
	for y := range viewHeight {
		now, before := picture.Pix[y*picture.Stride:][:picture.Stride], a.previous[y*picture.Stride:][:picture.Stride]
		if bytes.Equal(now, before) {
			continue
		}
		for i, x := range samples().Columns(y) {
			if [4]uint8(now[4*i:]) != [4]uint8(before[4*i:]) {
				a.update(cellAt(int(x), y), lightOf(now[4*i:]))
			}
		}
		copy(before, now)
	}
	r := reading{luminance: a.luminance / (columns * rows)}
	for kind := range kinds {
		a.flashing[kind] = slices.DeleteFunc(a.flashing[kind], func(i int32) bool {
			c := &a.cells[i]
			c.listed[kind] = c.history[kind].lastSecond(a.frame) > transitionLimit
			return !c.listed[kind]
		})
		r.worst[kind] = a.worstField(kind)
	}
	return r
}

func (a *analyzer) update(index int, l light) {
	c := &a.cells[index]
	a.luminance += float64(l.luminance()) - float64(c.luminance)
	c.luminance = l.luminance()
	for kind, turned := range [...]bool{c.general.update(l), c.red.update(l)} {
		if !turned {
			continue
		}
		c.history[kind].add(a.frame)
		if !c.listed[kind] {
			c.listed[kind] = true
			a.flashing[kind] = append(a.flashing[kind], int32(index))
		}
	}
}

func (a *analyzer) worstField(kind int) field {
	if len(a.flashing[kind]) == 0 {
		return field{}
	}
	window := a.densest(a.flashing[kind])
	var reached [frameRate + 1]int // cells in the window, by their transitions
	for _, i := range a.flashing[kind] {
		if place(i).In(window) {
			reached[a.cells[i].history[kind].lastSecond(a.frame)]++
		}
	}
	f := field{bounds: image.Rect(0, 0, fieldWidth, fieldHeight).Add(window.Min.Mul(cellSide))}
	count := 0
	for transitions := frameRate; transitions > transitionLimit; transitions-- {
		count += reached[transitions]
		f.area = min(float64(count)*cellShare, 1)
		if f.flashes == 0 && count*cellSide*cellSide > areaLimit*fieldWidth*fieldHeight {
			f.flashes = float64(transitions) / 2
		}
	}
	return f
}

func place(cell int32) image.Point { return image.Pt(int(cell%columns), int(cell/columns)) }

// densest returns the field, in cells, that holds most of the given cells. It
// searches a summed-area table of the box around them.
func (a *analyzer) densest(cells []int32) image.Rectangle {
	low, high := place(cells[0]), place(cells[0])
	for _, i := range cells {
		p := place(i)
		low, high = image.Pt(min(low.X, p.X), min(low.Y, p.Y)), image.Pt(max(high.X, p.X), max(high.Y, p.Y))
	}
	width, height := max(high.X-low.X+1, fieldColumns), max(high.Y-low.Y+1, fieldRows)
	corner := image.Pt(min(max((low.X+high.X+1-width)/2, 0), columns-width), min(max((low.Y+high.Y+1-height)/2, 0), rows-height))

	a.sums = append(a.sums[:0], make([]int32, (width+1)*(height+1))...)
	sum := func(x, y int) *int32 { return &a.sums[y*(width+1)+x] }
	for _, i := range cells {
		p := place(i).Sub(corner)
		*sum(p.X+1, p.Y+1) = 1
	}
	var best image.Point
	var most int32
	for y := 1; y <= height; y++ {
		for x := 1; x <= width; x++ {
			*sum(x, y) += *sum(x-1, y) + *sum(x, y-1) - *sum(x-1, y-1)
			if left, top := x-fieldColumns, y-fieldRows; left >= 0 && top >= 0 {
				if n := *sum(x, y) - *sum(left, y) - *sum(x, top) + *sum(left, top); n > most {
					best, most = image.Pt(left, top), n
				}
			}
		}
	}
	return image.Rect(0, 0, fieldColumns, fieldRows).Add(corner.Add(best))
}
