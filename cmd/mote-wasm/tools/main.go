//go:build wasip1 && motedecoders

// Package tools has the functions of tools.wasm: what is too large for a game's download.
// They are all the importers, the writer of effect files, the compiler for the GPU, and Go's own
// image decoders and font, which stand in for the browser's in Node. The file is built from
// cmd/mote, which shares most of this code.
package tools

import (
	"image"
	"io/fs"
	"maps"
	"path"
	"slices"
	"strings"
	"testing/fstest"

	"github.com/motefx/mote/atlas"
	"github.com/motefx/mote/cmd/mote-wasm/internal/host"
	"github.com/motefx/mote/effect"
	"github.com/motefx/mote/importer"
	"github.com/motefx/mote/importer/pixi"
)

// convert takes a file's name and bytes, its runtime, and then the names and bytes of any number of textures.
//
//go:wasmexport convert
func convert() {
	name, data := host.TakeText(), host.Take[byte]()
	runtime, textures := host.TakeText(), takeFiles()
	pictures := &watchedTextures{Textures: importer.Folders(textures)}
	options := importer.Options{Runtime: runtime, Textures: pictures, Project: textures}
	if fs.ValidPath(name) {
		options.PathInProject = name
	}
	result, err := importer.Convert(name, data, options)
	given := slices.DeleteFunc(slices.Sorted(maps.Keys(textures)), func(name string) bool {
		return slices.Contains([]string{".json", ".tres", ".tscn"}, strings.ToLower(path.Ext(name)))
	})
	// A file that names no picture, as an old PixiJS one, takes all that were given. No other does, since
	// one picture must not stand in for another, and a scene's pictures each belong to some node.
	if !pictures.asked && len(given) > 0 && !strings.EqualFold(path.Ext(name), ".tscn") {
		options.Fallback = given
		result, err = importer.Convert(name, data, options)
	}
	if host.Failed(err) {
		return
	}
	if def, err := importer.Embed(result); !host.Failed(err) {
		host.Imported(def, result.Warnings)
	}
}

// watchedTextures notes whether any picture was asked for.
type watchedTextures struct {
	importer.Textures
	asked bool
}

func (w *watchedTextures) Texture(name string) (image.Image, error) {
	w.asked = true
	return w.Textures.Texture(name)
}

// convertPixi takes a name, a configuration, and any number of textures' names, which the effect keeps.
//
//go:wasmexport convertPixi
func convertPixi() {
	name, data := host.TakeText(), host.Take[byte]()
	options := pixi.Options{KeepNames: true}
	for host.More() {
		options.Fallback = append(options.Fallback, host.TakeText())
	}
	if result, err := pixi.Convert(name, data, options); !host.Failed(err) {
		host.Imported(result.Definition, result.Warnings)
	}
}

// format takes an effect file's name and bytes.
//
//go:wasmexport format
func format() {
	if def, err := effect.Parse(host.TakeText(), host.Take[byte]()); !host.Failed(err) {
		host.Imported(def, nil)
	}
}

// decode takes an image's name and bytes.
//
//go:wasmexport decode
func decode() {
	name, assets := takeAsset()
	if img, err := assets.Image(name); !host.Failed(err) {
		host.Pixels(img.Bounds(), img.(*image.RGBA).Pix)
	}
}

// write takes a text, and a font's name and bytes, which are empty for the built-in one.
//
//go:wasmexport write
func write(size float64) {
	text := host.TakeText()
	font, assets := takeAsset()
	if mask, err := assets.Text(font, text, size); !host.Failed(err) {
		host.Pixels(mask.Rect, mask.Pix)
	}
}

func takeAsset() (name string, assets atlas.Assets) {
	name = host.TakeText()
	return name, atlas.Files(fstest.MapFS{name: {Data: host.Take[byte]()}}, ".")
}

func takeFiles() fstest.MapFS {
	files := fstest.MapFS{}
	for host.More() {
		name := host.TakeText()
		files[name] = &fstest.MapFile{Data: host.Take[byte]()}
	}
	return files
}
