// Package sprites draws the built-in sprites. Each is a function from a point
// to a shade of grey and an opacity.
package sprites

import "image"

// shader gives a frame's grey and straight alpha at a point. Both x and y run
// from -1 to 1 across the frame, with y down.
type shader func(x, y float64, frame int) (grey, alpha float64)

// Design is how one sprite is drawn.
type Design struct {
	name  string
	Size  image.Point
	shade shader
}

var designs = []Design{
	{"sparkle", image.Point{64, 64}, sparkle},
	{"fire", image.Point{96, 96}, fire},
	{"laser", image.Point{128, 32}, laser},
	{"dust", image.Point{64, 64}, dust},
	{"glow", image.Point{64, 64}, glow},
	{"circle", image.Point{64, 64}, circle},
	{"ring", image.Point{128, 128}, ring},
	{"star", image.Point{64, 64}, star},
	{"smoke", image.Point{96, 96}, smoke},
	{"square", image.Point{16, 16}, square},
	{"ribbon", image.Point{64, 32}, ribbon},
	{"spark", image.Point{64, 16}, spark},
	{"flare", image.Point{128, 128}, flare},
	{"shockwave", image.Point{128, 128}, shockwave},
	{"puff", image.Point{80, 80}, puff},
	{"snowflake", image.Point{48, 48}, snowflake},
	{"swirl", image.Point{128, 128}, swirl},
	{"missile", image.Point{64, 24}, missile},
	{"chip", image.Point{32, 32}, chip},
	{"noise", image.Point{128, 128}, tiledNoise},
	{"cells", image.Point{128, 128}, cells},
	{"streaks", image.Point{128, 128}, streaks},
	{"energy", image.Point{energyWidth, 64}, energy},
	{"band", image.Point{64, 32}, band},
	{"wipe", image.Point{64, 16}, wipe},
}

// Find returns the design of a built-in sprite. It panics if there is none.
func Find(name string) Design {
	for _, d := range designs {
		if d.name == name {
			return d
		}
	}
	panic("mote: no design for the sprite " + name)
}

// Paint draws a frame, premultiplied, with its top left corner at a point.
func (d Design) Paint(dst *image.RGBA, at image.Point, frame int) {
	across, down := 2/float64(d.Size.X), 2/float64(d.Size.Y)
	for y := range d.Size.Y {
		row := dst.Pix[dst.PixOffset(at.X, at.Y+y):]
		for x := range d.Size.X {
			grey, alpha := d.shade((float64(x)+0.5)*across-1, (float64(y)+0.5)*down-1, frame)
			alpha = clamp(alpha) * 255
			light := uint8(clamp(grey)*alpha + 0.5)
			row[4*x], row[4*x+1], row[4*x+2], row[4*x+3] = light, light, light, uint8(alpha+0.5)
		}
	}
}
