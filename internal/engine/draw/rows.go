package draw

import (
	"unsafe"

	"github.com/motefx/mote/internal/engine/batch"
	"github.com/motefx/mote/internal/engine/program"
	"github.com/motefx/mote/internal/geom"
)

func (d *Drawer) floats(c batch.Column) []float32 { return d.buffer.Mem[d.buffer.Offset[c]:] }

// rows returns some rows of a column of the buffer, as their bits.
func (d *Drawer) rows(c batch.Column, row, n int) []uint32 {
	return unsafe.Slice((*uint32)(unsafe.Pointer(&d.buffer.Mem[int(d.buffer.Offset[c])+row])), n)
}

func (d *Drawer) position(row int) geom.Vec { return d.vector(batch.X, row) }

// vector reads a vector from a row of three columns in turn, of which a flat view lacks the last.
func (d *Drawer) vector(x batch.Column, row int) geom.Vec {
	v := geom.Vec{X: float64(d.floats(x)[row]), Y: float64(d.floats(x + 1)[row])}
	if d.call.Is3D {
		v.Z = float64(d.floats(x + 2)[row])
	}
	return v
}

func (d *Drawer) setVector(x batch.Column, row int, v geom.Vec) {
	d.floats(x)[row], d.floats(x + 1)[row] = float32(v.X), float32(v.Y)
	if d.call.Is3D {
		d.floats(x + 2)[row] = float32(v.Z)
	}
}

// moveRows moves n of the item's rows down.
func (d *Drawer) moveRows(to, from, n int) {
	for column := range batch.NumColumns {
		if at := int(d.buffer.Offset[column]); to != from && d.columns.Has(column) {
			copy(d.buffer.Mem[at+to:][:n], d.buffer.Mem[at+from:])
		}
	}
}

// mixRows sets a row to the mix of two others, a share t of the way from a to b. It is joined to the row before it.
func (d *Drawer) mixRows(to, a, b int, t float32) {
	for c := range batch.NumColumns {
		if !d.emitter.Ribbons.Has(c) {
			continue
		}
		switch column := d.floats(c); c {
		case batch.Joined:
			column[to] = program.Float(1)
		case batch.Color:
			var mixed uint32
			for shift := 0; shift < 32; shift += 8 {
				from, until := float32(program.Word(column[a])>>shift&255), float32(program.Word(column[b])>>shift&255)
				mixed |= uint32(from+float32((until-from)*t)+0.5) << shift
			}
			column[to] = program.Float(mixed)
		default:
			if t == 0 { // a column that is still to be written may hold anything
				column[to] = column[a]
			} else {
				column[to] = column[a] + float32((column[b]-column[a])*t)
			}
		}
	}
}
