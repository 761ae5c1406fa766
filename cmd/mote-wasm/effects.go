//go:build wasip1

package main

import (
	"bytes"
	"errors"
	"image"
	"math"

	"github.com/motefx/mote"
	"github.com/motefx/mote/atlas"
	"github.com/motefx/mote/cmd/mote-wasm/internal/heap"
	"github.com/motefx/mote/cmd/mote-wasm/internal/host"
	"github.com/motefx/mote/effect"
)

// effects holds what has been compiled, by the number that JavaScript gave it.
var effects = map[int]*mote.Effect{}

func effectID(fx *mote.Effect) int {
	for id, other := range effects {
		if other == fx {
			return id
		}
	}
	return 0
}

// last is the effect that was read last. JavaScript checks a file before it fetches the images, and then compiles it.
var last struct {
	data []byte
	def  effect.Definition
}

func parse(file string, data []byte) (def *effect.Definition, err error) {
	if len(data) > 0 && bytes.Equal(data, last.data) {
		return &last.def, nil
	}
	last.data = nil
	last.def, err = effect.Parse(file, data)
	if err == nil {
		last.data = data
	}
	return &last.def, err
}

func check(file string, data []byte) error {
	_, err := parse(file, data)
	heap.CollectSoon() // so that loading an effect again and again does not grow the memory
	return err
}

// compile asks JavaScript for the pixels that the file names.
func compile(id int, file string, data []byte) {
	def, err := parse(file, data)
	if host.Failed(err) {
		return
	}
	fx, err := mote.CompileWith(*def, assets{})
	if faults, ok := errors.AsType[effect.Errors](err); ok {
		err = faults.Locate(file, data)
	}
	if host.Failed(err) {
		return
	}
	effects[id] = fx
	duration := math.Inf(1)
	if d, finite := fx.Duration(); finite {
		duration = d.Seconds()
	}
	host.Text("name", fx.Name())
	host.Number("dimensions", fx.Dimensions())
	host.Number("duration", duration)
	host.Number("warmup", fx.Warmup().Seconds())
}

func unload(id int) {
	world.Unload(effects[id])
	delete(effects, id)
	heap.CollectSoon()
}

func reload(old, updated int) error {
	err := world.Reload(effects[old], effects[updated])
	if err == nil && old != updated {
		delete(effects, old)
		heap.CollectSoon()
	}
	return err
}

func points(source *effect.Points) {
	found, err := atlas.NewLoader(assets{}).Points(*source)
	if host.Failed(err) {
		return
	}
	host.List("list")
	for _, p := range found {
		replyVec("", p)
	}
	host.End()
}

// assets has JavaScript draw into the queue: an error's text, or else an empty
// one, a size and pixels.
type assets struct{}

//go:wasmimport host image
func askImage(ref string)

//go:wasmimport host write
func askText(font, text string, size float64)

func takePixels() (pixels []byte, bounds image.Rectangle, err error) {
	if cause := host.TakeText(); cause != "" {
		return nil, bounds, errors.New(cause)
	}
	size := host.Take[float64]()
	return host.Take[byte](), image.Rect(0, 0, int(size[0]), int(size[1])), nil
}

func (assets) Image(ref string) (image.Image, error) {
	askImage(ref)
	pixels, bounds, err := takePixels()
	return &image.RGBA{Pix: pixels, Stride: 4 * bounds.Dx(), Rect: bounds}, err
}

func (assets) ColorText(font, text string, size float64) (image.Image, error) {
	return drawText(font, text, size)
}

func (assets) Text(font, text string, size float64) (*image.Alpha, error) {
	img, err := drawText(font, text, size)
	mask := image.NewAlpha(img.Rect)
	for i := range mask.Pix {
		mask.Pix[i] = img.Pix[4*i+3]
	}
	return mask, err
}

func drawText(font, text string, size float64) (*image.RGBA, error) {
	askText(font, text, size)
	pixels, bounds, err := takePixels()
	return &image.RGBA{Pix: pixels, Stride: 4 * bounds.Dx(), Rect: bounds}, err
}
