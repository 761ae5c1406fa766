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
	layout := sprites.Layout()
	return newSheet(framesOf(layout, 0), func() *image.RGBA { return layout.Paint(sprites.Paint) }, layout.Lowest)
})

func findBuiltin(name string) (first, count int, err error) {
	for i, s := range builtin.Sprites {
		if s.Name == name {
			builtin.Use(i)
			return s.First, s.Count, nil
		}
	}
	return 0, 0, errors.New("there is no built-in sprite named " + strconv.Quote(name))
}
