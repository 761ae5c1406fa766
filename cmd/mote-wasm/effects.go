//go:build wasip1

package main

import (
	"errors"
	"image"
	"math"
	"runtime"

	"github.com/motefx/mote"
	"github.com/motefx/mote/atlas"
	"github.com/motefx/mote/cmd/mote-wasm/internal/host"
	"github.com/motefx/mote/effect"
)

// effects holds what has been compiled, by the number that JavaScript gave it.
var effects = map[int]*mote.Effect{}

// check takes a file's name and bytes.
//
//go:wasmexport check
func check() {
	_, err := effect.Parse(host.TakeText(), host.Take[byte]())
	host.Failed(err)
}

// compile takes a file's name and bytes, and asks for the pixels that it names.
//
//go:wasmexport compile
func compile(id int32) {
	file, data := host.TakeText(), host.Take[byte]()
	def, err := effect.Parse(file, data)
	if host.Failed(err) {
		return
	}
	fx, err := mote.CompileWith(def, assets{})
	if faults, ok := errors.AsType[effect.Errors](err); ok {
		err = faults.Locate(file, data)
	}
	if host.Failed(err) {
		return
	}
	effects[int(id)] = fx
	duration := math.Inf(1)
	if d, finite := fx.Duration(); finite {
		duration = d.Seconds()
	}
	host.Text("name", fx.Name())
	host.Number("dimensions", fx.Dimensions())
	host.Number("duration", duration)
	host.Number("warmup", fx.Warmup().Seconds())
}

//go:wasmexport preload
func preload(id int32) { host.Failed(world.Preload(effects[int(id)])) }

// collect does after loading the work that would otherwise fall in a frame.
//
//go:wasmexport collect
func collect() { runtime.GC() }

//go:wasmexport unload
func unload(id int32) {
	world.Unload(effects[int(id)])
	delete(effects, int(id))
}

//go:wasmexport reload
func reload(old, updated int32) {
	if !host.Failed(world.Reload(effects[int(old)], effects[int(updated)])) && old != updated {
		delete(effects, int(old))
	}
}

// points takes an image, a text and a font.
//
//go:wasmexport points
func points(size, spacing float64) {
	source := effect.Points{Image: host.TakeText(), Text: host.TakeText(), Font: host.TakeText(), Size: size, Spacing: spacing}
	found, err := atlas.NewLoader(assets{}).Points(source)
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

func (assets) Text(font, text string, size float64) (*image.Alpha, error) {
	askText(font, text, size)
	pixels, bounds, err := takePixels()
	return &image.Alpha{Pix: pixels, Stride: bounds.Dx(), Rect: bounds}, err
}
