package plan

import (
	"math"

	"github.com/motefx/mote/internal/engine/batch"
	"github.com/motefx/mote/internal/engine/emit"
	"github.com/motefx/mote/internal/engine/kernel/lane"
)

// Rows returns the most rows of a draw buffer that one particle takes.
func (e *Emitter) Rows() int {
	rows := 0
	if e.Sprites != 0 {
		rows++
	}
	if e.Ribbons != 0 {
		rows += 1 + len(e.history)
	}
	return rows
}

// TrailLength returns the steps that a particle's ribbon spans, and the points that it takes.
func (e *Emitter) TrailLength() (steps float32, points int) {
	if len(e.history) == 0 {
		return 0, 1
	}
	length := max(emit.Steps(e.Trail.Length, e.setting.StepRate)*float64(e.tuning.Trail), 1e-6)
	return float32(length), min(int(math.Ceil(length/e.interval))+2, len(e.history)+1, e.Trail.Points)
}

var ribbonSources = [...]struct {
	to   batch.Column
	from lane.Col
}{{batch.X, lane.PX}, {batch.Y, lane.PY}, {batch.Z, lane.PZ}, {batch.Width, lane.Height}, {batch.Color, lane.Ink}, {batch.Along, lane.Along}}

// writePoints shapes the ribbon points in scratch, and writes them every so many rows.
func (e *Emitter) writePoints(c *Canvas, d, b, s lane.Columns, n, every int) {
	e.run.Sample(&e.taperBy, b, s, n)
	e.run.Taper(&lane.Taper{ByAge: e.Strands(), PerT: e.perT(), Width: float32(e.Trail.Width)}, s, n)
	e.run.Shade(&e.ribbonInk, b, s, n)
	for _, column := range ribbonSources {
		if c.Columns.Has(column.to) {
			to := d[c.Offset[column.to]:]
			for i, v := range s[column.from:][:n] {
				to[i*every] = v
			}
		}
	}
}

func (e *Emitter) perT() float32 { return 1 / max(e.tuning.Trail, 1e-3) }

var joined = math.Float32frombits(1)

// Strand is the ribbon that the last point drawn belongs to.
type Strand struct {
	Open          bool
	Owner, Number uint32
}

// DrawRibbons writes the ribbon points of n particles from row on, and returns
// how many rows they take. For instances' ribbons, the particles come instance
// by instance, and last carries over between calls.
func (e *Emitter) DrawRibbons(c *Canvas, row int, b lane.Columns, scratch *Scratch, n int, last *Strand) int {
	d, s := lane.Columns(c.Mem[row:]), scratch.Columns
	joins := d[c.Offset[batch.Joined]:]
	e.Dress(b, s, n, c.Back, true)
	if e.Strands() {
		e.run.Extend(&lane.Extend{PerT: e.perT()}, s, n)
		e.writePoints(c, d, b, s, n, 1)
		for i := range n {
			this := Strand{true, math.Float32bits(b[int(lane.Owner)+i]), uint32(b[int(e.Strand)+i])}
			if joins[i] = 0; this == *last {
				joins[i] = joined
			}
			*last = this
		}
		return n
	}
	length, points := e.TrailLength()
	Fill(joins, 0, n*points, joined)
	for i := range n {
		joins[i*points] = 0
	}
	Fill(s, lane.Along, n, 0)
	e.writePoints(c, d, b, s, n, points)
	trace := lane.Trace{Depth: e.Depth, Local: e.Local, Owners: e.Owners, Since: e.since, Gap: lane.Never, Length: length}
	history := e.history[:points-1]
	if e.Trail.Points == 2 { // the tail lies between two points of history, and only it is drawn
		history = e.history
	}
	for j, point := range history {
		trace.Point, trace.Before = point, float32(j)*float32(e.interval)
		e.run.Trace(&trace, b, s, n)
		trace.Gap = float32(e.interval)
		e.writePoints(c, d[min(j+1, points-1):], b, s, n, points)
	}
	return n * points
}

// CullRibbons drops the ribbons in some rows that lie wholly beyond one plane of the view, and returns where the rest end.
func (c *Canvas) CullRibbons(from, to int) int {
	column := func(name batch.Column) []float32 { return c.Mem[c.Offset[name]:][:to] }
	x, y, z, width, joins := column(batch.X), column(batch.Y), column(batch.Z), column(batch.Width), column(batch.Joined)
	deep, kept := c.Columns.Has(batch.Z), from
	for from < to {
		end := from + 1
		for end < to && math.Float32bits(joins[end]) != 0 {
			end++
		}
		hidden := false
		for _, p := range c.View.Planes {
			i := from
			for ; i < end; i++ {
				beyond := float32(p.Normal.X*x[i]) + float32(p.Normal.Y*y[i]) + p.Offset
				if deep {
					beyond += float32(p.Normal.Z * z[i])
				}
				if beyond <= width[i]+width[i] { // a mitred corner reaches farther than half the width
					break
				}
			}
			hidden = hidden || i == end
		}
		if !hidden {
			c.Slide(kept, from, end-from)
			kept += end - from
		}
		from = end
	}
	return kept
}

// Slide moves n rows down.
func (c *Canvas) Slide(to, from, n int) {
	for column, at := range c.Offset {
		if to != from && c.Columns.Has(batch.Column(column)) {
			copy(c.Mem[int(at)+to:][:n], c.Mem[int(at)+from:])
		}
	}
}
