//go:build wasip1

package main

import (
	"github.com/motefx/mote/cmd/mote-wasm/internal/host"
	"github.com/motefx/mote/internal/picture/builtin"
	"github.com/motefx/mote/internal/picture/pack"
	"github.com/motefx/mote/internal/picture/sprites"
)

// JavaScript holds the pixels of the built-in sheet, for all worlds, and asks for each frame when an effect first uses it.

func replyUsedFrames() {
	host.List("list")
	for i, s := range builtin.Sprites {
		for frame := s.First; frame < s.First+s.Count && builtin.Used(i); frame++ {
			host.Number("", frame)
		}
	}
	host.End()
}

// replyBuiltinFrame gives a frame with its margin, at each level, and where on the sheet that goes.
func replyBuiltinFrame(frame int) {
	layout := sprites.Layout()
	cell := layout.PaintCell(frame, sprites.Paint)
	host.Number("sheetWidth", layout.Size.X)
	host.Number("sheetHeight", layout.Size.Y)
	host.Number("x", cell.Rect.Min.X)
	host.Number("y", cell.Rect.Min.Y)
	host.List("levels")
	for level := range layout.Lowest + 1 {
		if level > 0 {
			cell = pack.Halve(cell)
		}
		host.Object("")
		host.Pixels(cell.Rect, cell.Pix)
		host.End()
	}
	host.End()
}
