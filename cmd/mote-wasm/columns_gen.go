// Code generated from internal/engine/batch/gen/table.go. DO NOT EDIT.

//go:build wasip1

package main

import "github.com/motefx/mote"

// appendColumns appends where each column of b starts, in the order that web/src/core/columns.gen.ts reads.
func appendColumns(row []uint32, b *mote.Batch) []uint32 {
	columnX, columnY, columnZ := b.Position()
	columnWidth := b.Width()
	columnHeight := b.Height()
	columnDepth := b.Depth()
	columnRotation := b.Rotation()
	columnColor := b.Color()
	columnFrame := b.Frame()
	columnTurnX, columnTurnY, columnTurnZ, columnTurnW := b.Orientation()
	columnAlong, columnJoined := b.Ribbon()
	columnTextureU := b.TextureU()
	columnAge, columnRandom, columnCustom, columnDissolve := b.Shading()
	return append(row,
		at(columnX),
		at(columnY),
		at(columnZ),
		at(columnWidth),
		at(columnHeight),
		at(columnDepth),
		at(columnRotation),
		at(columnColor),
		at(columnFrame),
		at(columnTurnX),
		at(columnTurnY),
		at(columnTurnZ),
		at(columnTurnW),
		at(columnAlong),
		at(columnJoined),
		at(columnTextureU),
		at(columnAge),
		at(columnRandom),
		at(columnCustom),
		at(columnDissolve),
	)
}
