// Package convert holds what the importers share: their options and results,
// warnings, numbers, curves and sprites. It links no image decoder and no fmt,
// so that an importer which needs neither stays small in WebAssembly.
package convert

import (
	"bytes"
	"image"
	"io/fs"
	"slices"
	"strconv"
	"strings"

	"github.com/motefx/mote/effect"
	"github.com/motefx/mote/internal/textfile"
)

// MaxFileSize is the most bytes in a file, or in a texture once it is unpacked.
const MaxFileSize = 32 << 20

// maxCount is the highest cap that an emitter may have.
const maxCount = 10_000_000

// maxWarnings keeps a file of nothing but unknown keys from flooding its reader.
const maxWarnings = 200

// Textures finds the pictures that a file names.
type Textures interface {
	// Texture returns the picture for a name as the file wrote it, which may be
	// a path from another machine. An unknown name gives [fs.ErrNotExist].
	Texture(name string) (image.Image, error)
}

// Options says where an import's pictures come from.
type Options struct {
	// Textures finds the pictures that the file names. Nil finds none.
	Textures Textures
	// Fallback names the textures of an emitter whose own are missing, or that
	// names none, as old PixiJS configurations do. With several, each particle
	// takes one at random.
	Fallback []string
	// KeepNames turns a texture that is neither found nor embedded into a
	// sprite that the host supplies under the same name. Without it, such a
	// texture is a warning and a built-in sprite.
	KeepNames bool
	// Runtime says which library a particles.js or tsParticles file was made
	// for: "particles.js", "tsparticles2" (also for version 1) or
	// "tsparticles3". Without it, the file's spelling decides.
	Runtime string
	// Project is the folder that a Godot file's res:// paths start from, and
	// nothing outside it is read. Nil finds no scene or resource, and
	// textures only through Textures.
	Project fs.FS
	// PathInProject is where the Godot file lies in Project, with slashes.
	// Empty means at its top.
	PathInProject string
}

// Result is an imported effect.
type Result struct {
	// Definition has passed [effect.Check].
	Definition effect.Definition
	// Images holds the pictures that the definition's sprites use, by their
	// Image field: a plain file name that ends in ".png".
	Images map[string]image.Image
	// Warnings names each thing that did not carry over exactly, as "field: cause".
	Warnings []string
}

// Job is one file on its way to a [Result].
type Job struct {
	// Scope goes before the field in each warning, to tell emitters apart.
	Scope string

	file    string
	options Options
	result  Result
	found   map[string]image.Image // by the name in the file
	saved   map[string]string      // from what a picture was made of to its name in the result
}

// Start begins the import of a file, or refuses it for its size.
func Start(file string, data []byte, options Options) (*Job, error) {
	j := &Job{file: file, options: options, found: map[string]image.Image{}, saved: map[string]string{}}
	j.result.Images = map[string]image.Image{}
	if len(data) > MaxFileSize {
		return nil, j.Error(0, "", "the file is over the limit of 32 MiB")
	}
	return j, nil
}

// Text returns a file's text as valid UTF-8, without a byte-order mark.
func Text(data []byte) []byte { return bytes.ToValidUTF8(textfile.UTF8(data), []byte("\ufffd")) }

// Error reports a fault in a line of the file. A line of 0 or an empty field is left out.
func (j *Job) Error(line int, field, cause string) error {
	return j.ErrorAt(line, min(line, 1), field, cause)
}

// ErrorAt is [Job.Error] for a format whose lines can be long.
func (j *Job) ErrorAt(line, column int, field, cause string) error {
	return effect.Error{File: j.file, Line: line, Column: column, Path: field, Cause: cause}
}

// Warn records, once, that a field did not carry over exactly.
func (j *Job) Warn(field, cause string) {
	warning := j.Scope + field + ": " + cause
	if len(j.result.Warnings) >= maxWarnings {
		warning = "and more: the first " + strconv.Itoa(maxWarnings) + " warnings are shown"
	}
	if !slices.Contains(j.result.Warnings, warning) {
		j.result.Warnings = append(j.result.Warnings, warning)
	}
}

// Unknown warns of a key that the importer does not know.
func (j *Job) Unknown(key string) {
	j.Warn(Quote(key), "is not a known setting, and is left out")
}

// Finish checks the emitters and returns them as an effect named after the file.
func (j *Job) Finish(emitters ...effect.Emitter) (Result, error) {
	return j.FinishEffect(effect.Definition{Dimensions: 2, Emitters: emitters})
}

// FinishEffect is [Job.Finish] for an effect with settings of its own.
func (j *Job) FinishEffect(def effect.Definition) (Result, error) {
	def.Name = Shorten(Stem(j.file))
	j.result.Definition = def
	emitters := def.Emitters
	for i := range emitters {
		if emitters[i].MaxParticles > maxCount {
			emitters[i].MaxParticles = 0 // such a cap was meant as none
		}
	}
	if err := effect.Check(j.result.Definition); err != nil {
		return Result{}, j.Error(0, "", "the converted effect is outside mote's limits: "+err.Error())
	}
	return j.result, nil
}

// Base returns the last part of a path written with either slash.
func Base(path string) string {
	return path[strings.LastIndexAny(path, `/\`)+1:]
}

// Stem is [Base] without the extension.
func Stem(path string) string {
	base := Base(path)
	if dot := strings.LastIndexByte(base, '.'); dot > 0 {
		return base[:dot]
	}
	return base
}

// Shorten returns text as valid UTF-8 that is short enough for a name or a message.
func Shorten(text string) string {
	const most = 120
	if len(text) > most {
		text = text[:most] + "..."
	}
	return strings.ToValidUTF8(text, "")
}

// Quote makes text from a file short and safe to print.
func Quote(text string) string { return strconv.Quote(Shorten(text)) }
