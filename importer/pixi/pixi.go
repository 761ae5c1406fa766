// Package pixi imports the configurations of PixiJS's particle emitter: those
// of versions 1 to 4, and the behaviours of version 5.
//
// It links neither an image decoder nor reflection, so that it is small in
// WebAssembly. A path expression is parsed as arithmetic, and never run as code.
package pixi

import (
	"github.com/motefx/mote/effect"
	"github.com/motefx/mote/importer/internal/convert"
	"github.com/motefx/mote/importer/internal/jsondoc"
)

type (
	// Options is [github.com/motefx/mote/importer.Options].
	Options = convert.Options
	// Result is [github.com/motefx/mote/importer.Result].
	Result = convert.Result
)

// Convert returns the effect in a configuration written as JSON. The file's
// name goes into errors, and names the effect.
//
// It usually has one emitter. It has more where particles pick among textures
// or animations that cannot be one sprite, or a wave starts from a ring of points.
func Convert(name string, data []byte, options Options) (Result, error) {
	job, err := convert.Start(name, data, options)
	if err != nil {
		return Result{}, err
	}
	root, err := jsondoc.Parse(job, convert.Text(data))
	if err != nil {
		return Result{}, err
	}
	c, err := read(job, root)
	if err != nil {
		return Result{}, err
	}
	e := effect.DefaultEmitter()
	c.motion(&e)
	c.setColorAndBlend(&e)
	return job.Finish(c.withSprites(e)...)
}
