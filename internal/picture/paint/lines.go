package paint

import (
	"image"

	"github.com/motefx/mote"
	"github.com/motefx/mote/effect"
)

// Lines draws the lines of [mote.World.DebugLines], one pixel thick.
func Lines(dst *image.RGBA, lines []mote.Line) {
	p := newPainter(dst)
	defer p.release()
	p.use(&mote.Material{Blend: effect.BlendNormal, Brightness: 1})
	for _, l := range lines {
		p.tessellator.Line(l, p.fill)
	}
}
