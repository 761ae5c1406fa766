package sprites

import (
	"image"

	"github.com/motefx/mote/internal/picture/builtin"
	"github.com/motefx/mote/internal/picture/pack"
)

// Layout returns the places of all the built-in frames on their sheet.
func Layout() pack.Layout {
	var sizes []image.Point
	for _, s := range builtin.Sprites {
		for range s.Count {
			sizes = append(sizes, Find(s.Name).Size)
		}
	}
	return pack.Arrange(sizes, pack.MaxLevel)
}

// Paint draws a frame of the sheet in its place.
func Paint(dst *image.RGBA, frame int, place image.Rectangle) {
	for _, s := range builtin.Sprites {
		if frame >= s.First && frame < s.First+s.Count {
			Find(s.Name).Paint(dst, place.Min, frame-s.First)
		}
	}
}
