package paint

import "image"

// Mask picks some pixels of a view, so that no time is spent on the others. Its
// images hold each row's picked pixels side by side, from the left.
type Mask struct {
	view    image.Rectangle
	columns [][]uint16 // for each row, those that are picked
	before  [][]uint16 // for each row and column, how many are picked to its left
	longest int
}

// NewMask returns the mask of a view that is under 65,536 pixels wide.
func NewMask(width, height int, picked func(x, y int) bool) *Mask {
	m := &Mask{view: image.Rect(0, 0, width, height)}
	for y := range height {
		var columns []uint16
		before := make([]uint16, width+1)
		for x := range width {
			if picked(x, y) {
				columns = append(columns, uint16(x))
			}
			before[x+1] = uint16(len(columns))
		}
		m.columns, m.before, m.longest = append(m.columns, columns), append(m.before, before), max(m.longest, len(columns))
	}
	return m
}

// NewImage returns an image with room for the picked pixels.
func (m *Mask) NewImage() *image.RGBA { return image.NewRGBA(image.Rect(0, 0, m.longest, m.view.Dy())) }

// Columns returns where in the view the pixels of an image's row are.
func (m *Mask) Columns(row int) []uint16 { return m.columns[row] }

// within returns a row's picked columns from x up to end, and the first one's place in an image.
func (m *Mask) within(x, end, row int) (place int, columns []uint16) {
	first, last := m.before[row][x], m.before[row][end]
	return int(first), m.columns[row][first:last]
}
