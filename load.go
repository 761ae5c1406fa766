//go:build !wasip1 || motedecoders

package mote

import (
	"errors"
	"io/fs"
	"path"

	"github.com/motefx/mote/atlas"
	"github.com/motefx/mote/effect"
)

// Load reads an effect file, and the images and fonts that it names, which lie
// relative to it. Faults in the file come as an [effect.Errors].
func Load(fsys fs.FS, name string) (*Effect, error) {
	def, data, err := effect.Read(fsys, name)
	if err != nil {
		return nil, err
	}
	fx, err := CompileWith(def, atlas.Files(fsys, path.Dir(name)))
	if faults, ok := errors.AsType[effect.Errors](err); ok {
		return nil, faults.Locate(name, data)
	}
	if err == nil {
		fx.compiled.File = name
	}
	return fx, err
}

func inlineAssets() atlas.Assets { return atlas.Files(nil, "") }
