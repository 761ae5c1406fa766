//go:build wasip1 && !motedecoders

package mote

import (
	"io/fs"

	"github.com/motefx/mote/atlas"
	"github.com/motefx/mote/effect"
)

// Load reads an effect file. A build for WASI links no image decoders or
// fonts: for an effect that names some, give [CompileWith] their source.
func Load(fsys fs.FS, name string) (*Effect, error) {
	def, data, err := effect.Read(fsys, name)
	if err != nil {
		return nil, err
	}
	fx, err := Compile(def)
	if faults, ok := err.(effect.Errors); ok { //nolint:errorlint // it is never wrapped, and errors.As links reflection
		return nil, faults.Locate(name, data)
	}
	if err == nil {
		fx.compiled.File = name
	}
	return fx, err
}

func inlineAssets() atlas.Assets { return nil }
