package atlas

import (
	"errors"
	"image"
	"strconv"
	"sync"

	"github.com/motefx/mote/internal/picture/builtin"
	"github.com/motefx/mote/internal/picture/sprites"
)

// Default returns the sheet of built-in sprites, which all effects share. They
// are white or grey, so that a particle's colour tints them, and are drawn
// when the sheet's image is first asked for.
func Default() *Sheet { return defaultSheet() }

var defaultSheet = sync.OnceValue(func() *Sheet {
	var sizes []image.Point
	var painters []func(*image.RGBA, image.Rectangle)
	for _, s := range builtin.Sprites {
		design := sprites.Find(s.Name)
		for frame := range s.Count {
			sizes = append(sizes, design.Size)
			painters = append(painters, func(dst *image.RGBA, place image.Rectangle) { design.Paint(dst, place.Min, frame) })
		}
	}
	packed := arrange(sizes, maxLevel)
	return newSheet(packed.frames(0), func() *image.RGBA {
		return packed.paint(func(dst *image.RGBA, i int, place image.Rectangle) { painters[i](dst, place) })
	}, packed.lowest)
})

func findBuiltin(name string) (first, count int, err error) {
	for _, s := range builtin.Sprites {
		if s.Name == name {
			return s.First, s.Count, nil
		}
	}
	return 0, 0, errors.New("there is no built-in sprite named " + strconv.Quote(name))
}
