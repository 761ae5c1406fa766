// Package libgdx imports the 2D particle effects of libGDX: .p files from any
// version of its editors.
package libgdx

import (
	"slices"
	"strconv"

	"github.com/motefx/mote/effect"
	"github.com/motefx/mote/importer/internal/convert"
)

type (
	// Options is [github.com/motefx/mote/importer.Options].
	Options = convert.Options
	// Result is [github.com/motefx/mote/importer.Result].
	Result = convert.Result
)

// Convert returns the effect in a .p file, with an emitter for each of the
// file's. The file's name goes into errors, and names the effect.
func Convert(name string, data []byte, options Options) (Result, error) {
	job, err := convert.Start(name, data, options)
	if err != nil {
		return Result{}, err
	}
	blocks, err := split(job, string(convert.Text(data)))
	if err != nil {
		return Result{}, err
	}
	var emitters []effect.Emitter
	for _, b := range blocks {
		e := effect.DefaultEmitter()
		e.Name = unusedName(emitters, convert.Shorten(b.name))
		job.Scope = "emitter " + convert.Quote(e.Name) + ": "
		src, err := b.read()
		if err != nil {
			return Result{}, err
		}
		src.emission(&e)
		src.motion(&e)
		src.place(&e)
		src.look(&e)
		emitters = append(emitters, e)
	}
	return job.Finish(emitters...)
}

// unusedName numbers a name that is taken: the editor calls every new emitter "Untitled".
func unusedName(emitters []effect.Emitter, name string) string {
	if name == "" {
		name = "particles"
	}
	unused := name
	for n := 2; slices.ContainsFunc(emitters, func(e effect.Emitter) bool { return e.Name == unused }); n++ {
		unused = name + " " + strconv.Itoa(n)
	}
	return unused
}
