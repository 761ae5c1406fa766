//go:build wasip1 && motedecoders

package tools

import (
	"errors"
	"image"
	"path"
	"testing/fstest"

	"github.com/motefx/mote/atlas"
	"github.com/motefx/mote/cmd/mote-wasm/internal/host"
	"github.com/motefx/mote/effect"
	"github.com/motefx/mote/internal/shader"
)

// compile takes an effect file's name and bytes, and then the path and bytes of each image and font that it names.
//
//go:wasmexport compile
func compile(is3D bool) {
	name, data := host.TakeText(), host.Take[byte]()
	files := namedFiles(takeFiles())
	def, err := effect.Parse(name, data)
	if host.Failed(err) {
		return
	}
	module, err := shader.Compile(def, files, shader.Options{Is3D: is3D})
	if faults, ok := errors.AsType[effect.Errors](err); ok {
		err = faults.Locate(name, data)
	}
	if !host.Failed(err) {
		host.Text("text", string(module))
	}
}

// namedFiles holds files by their paths as an effect gives them, which a file system would refuse if they start with "..".
type namedFiles fstest.MapFS

// find returns assets that hold a file, and its name there. A data: URI or the built-in font needs no file.
func (f namedFiles) find(ref string) (atlas.Assets, string) {
	folder := fstest.MapFS{}
	if file, ok := f[ref]; ok {
		ref = path.Base(ref)
		folder[ref] = file
	}
	return atlas.Files(folder, "."), ref
}

func (f namedFiles) Image(ref string) (image.Image, error) {
	assets, name := f.find(ref)
	return assets.Image(name)
}

func (f namedFiles) Text(font, text string, size float64) (*image.Alpha, error) {
	assets, name := f.find(font)
	return assets.Text(name, text, size)
}
