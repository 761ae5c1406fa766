//go:build wasip1

package main

import (
	"slices"
	"unsafe"

	"github.com/motefx/mote"
	"github.com/motefx/mote/cmd/mote-wasm/internal/host"
)

// These describe the last batches or lines, in rows that web/src/core/batches.ts reads.
var (
	batchRows []uint32
	viewRows  []float64
	views     []*mote.View
)

// at returns a column's index in memory that is seen as an array of its type, or 0 for nil.
func at[T float32 | uint32 | float64](column []T) uint32 {
	return uint32(uintptr(unsafe.Pointer(unsafe.SliceData(column))) / unsafe.Sizeof(T(0)))
}

func giveBatches(list []mote.Batch) {
	batchRows, viewRows, views = batchRows[:0], viewRows[:0], views[:0]
	for i := range list {
		b := &list[i]
		batchRows = append(batchRows, uint32(b.Len()), materialID(i, b.Material()), viewID(b.View()), uint32(b.FirstFrame()))
		batchRows = appendColumns(batchRows, b)
	}
	give(float64(len(views)), float64(at(viewRows)), float64(len(list)), float64(at(batchRows)), float64(len(materials)))
}

func viewID(v *mote.View) uint32 {
	if i := slices.Index(views, v); i >= 0 {
		return uint32(i)
	}
	c, q, flat := &v.Camera, &v.Camera.Orientation, 0.0
	if v.Flat {
		flat = 1
	}
	viewRows = append(viewRows, c.Position.X, c.Position.Y, c.Position.Z, c.Width, c.Height, c.Zoom, c.Rotation,
		q.X, q.Y, q.Z, q.W, c.FOV, c.Near, c.Far, float64(slices.Index(layers, v.Layer)), flat, float64(v.Detail))
	for _, m := range v.Matrix {
		viewRows = append(viewRows, float64(m))
	}
	views = append(views, v)
	return uint32(len(views) - 1)
}

var lines []mote.Line

func replyLines(camera *mote.Camera) {
	lines, viewRows, views = world.DebugLines(lines[:0], *camera), viewRows[:0], views[:0]
	host.List("list")
	for _, l := range lines {
		host.Object("")
		replyVec("from", l.From)
		replyVec("to", l.To)
		replyColor(l.Color)
		host.Number("view", viewID(l.View))
		host.End()
	}
	host.End()
	give(float64(len(views)), float64(at(viewRows)))
}
