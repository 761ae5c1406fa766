//go:build wasip1

// Command pixi is import.wasm: the importer of PixiJS's configurations, alone,
// for games that convert them at run time.
package main

import (
	"github.com/motefx/mote/cmd/mote-wasm/internal/host"
	"github.com/motefx/mote/importer/pixi"
)

func main() {}

// convert takes a name, a configuration, and any number of textures' names.
//
//go:wasmexport convert
func convert() {
	name, data := host.TakeText(), host.Take[byte]()
	options := pixi.Options{KeepNames: true}
	for host.More() {
		options.Fallback = append(options.Fallback, host.TakeText())
	}
	if result, err := pixi.Convert(name, data, options); !host.Failed(err) {
		host.Imported(result.Definition, result.Warnings)
	}
}
