package main

import (
	"errors"
	"io/fs"
	"os"
	"path"

	"github.com/motefx/mote/atlas"
	"github.com/motefx/mote/effect"
	"github.com/motefx/mote/internal/atomicfile"
	"github.com/motefx/mote/internal/shader"
	"github.com/motefx/mote/presets"
)

type compileCmd struct {
	Effect string `arg:"" help:"An effect file, or a preset's name."`
	Output string `short:"o" required:"" placeholder:"OUT.js" help:"The module to write."`
	Is3D   bool   `name:"3d" help:"Compile a 2D effect for a 3D world."`
	loadFlags
}

func (c *compileCmd) Run(*console) error {
	fx, err := c.loadFor(c.Output, c.Effect)
	if err != nil {
		return err
	}
	text, assets, err := c.source()
	if err != nil {
		return err
	}
	module, err := shader.Compile(fx.Definition(), assets, shader.Options{Is3D: c.Is3D})
	if faults, ok := errors.AsType[effect.Errors](err); ok {
		return faults.Locate(c.Effect, text)
	} else if err != nil {
		return err
	}
	return atomicfile.Write(atomicfile.File{Path: c.Output, Data: module})
}

// source returns the text and the assets of an effect that has been loaded.
func (c *compileCmd) source() ([]byte, atlas.Assets, error) {
	if info, err := os.Stat(c.Effect); err != nil || info.IsDir() {
		text, _ := presets.Source(c.Effect)
		return text, atlas.Files(nil, ""), nil
	}
	root, inside, err := c.split(c.Effect)
	if err != nil {
		return nil, nil, err
	}
	folder := inputs{root, c.Output}
	text, err := fs.ReadFile(folder, inside)
	return text, atlas.Files(folder, path.Dir(inside)), err
}
