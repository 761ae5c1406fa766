// Package importer converts the particle files of other tools to effects:
// Cocos2d and Particle Designer, Starling, libGDX, PixiJS, particles.js,
// tsParticles and Godot.
//
// [Convert] takes any of them. Its subpackages have the same function for one
// format each, and link only what that format needs. None touches the
// operating system: files come in as bytes, and textures through [Textures].
package importer

import (
	"bytes"
	"encoding/json"
	"path"
	"strings"

	"github.com/motefx/mote/importer/godot"
	"github.com/motefx/mote/importer/internal/convert"
	"github.com/motefx/mote/importer/internal/tscn"
	"github.com/motefx/mote/importer/libgdx"
	"github.com/motefx/mote/importer/particlesjs"
	"github.com/motefx/mote/importer/pex"
	"github.com/motefx/mote/importer/pixi"
	"github.com/motefx/mote/importer/plist"
)

// Options says where an import's pictures come from. Its zero value finds none.
//
//	Textures  Textures // finds the pictures that the file names; see Folders
//	Fallback  []string // names of textures for an emitter whose own are missing, or that names none
//	KeepNames bool     // a texture that is not found becomes a sprite that the host supplies
//	Runtime   string   // "particles.js", "tsparticles2" or "tsparticles3"; empty goes by the file's spelling
//	Project   fs.FS    // the folder that a Godot file's res:// paths start from
//
//	PathInProject string // where the Godot file lies in Project
type Options = convert.Options

// Textures finds the pictures that a file names. A name is as the file wrote
// it, and one that is not known gives [io/fs.ErrNotExist].
//
//	Texture(name string) (image.Image, error)
type Textures = convert.Textures

// Result is an imported effect.
//
//	Definition effect.Definition      // it has passed effect.Check
//	Images     map[string]image.Image // what its sprites use, by their Image field: a plain name ending in .png
//	Warnings   []string               // each thing that did not carry over exactly, as "field: cause"
type Result = convert.Result

// Convert returns the effect in another tool's file. Its contents tell the
// format, or else its name's extension does. The name also goes into errors,
// and names the effect.
func Convert(name string, data []byte, options Options) (Result, error) {
	job, err := convert.Start(name, data, options)
	if err != nil {
		return Result{}, err
	}
	if len(data) == 0 {
		return Result{}, job.Error(0, "", "the file is empty")
	}
	switch format(name, data) {
	case ".plist":
		return plist.Convert(name, data, options)
	case ".pex":
		return pex.Convert(name, data, options)
	case ".p":
		return libgdx.Convert(name, data, options)
	case ".tscn", ".tres", ".escn":
		return godot.Convert(name, data, options)
	case ".json":
		if isParticlesJSON(data) {
			return particlesjs.Convert(name, data, options)
		}
		return pixi.Convert(name, data, options)
	}
	return Result{}, job.Error(0, "", "not a Cocos2d .plist, a Starling .pex, a libGDX .p, a Godot .tscn or .tres, or a PixiJS, Particle Designer, particles.js or tsParticles .json file")
}

// format returns the extension that such a file usually has.
func format(name string, data []byte) string {
	if bytes.HasPrefix(data, []byte("bplist")) {
		return ".plist"
	}
	if tscn.IsBinary(data) {
		return ".tscn"
	}
	const enough = 16 << 10
	head := strings.ToLower(strings.TrimSpace(string(convert.Text(data[:min(len(data), enough)]))))
	switch {
	case strings.HasPrefix(head, "[gd_"):
		return ".tscn"
	case strings.Contains(head, "\n- delay -"):
		return ".p"
	case strings.HasPrefix(head, "{") && isDesignerJSON(data):
		return ".plist"
	case strings.HasPrefix(head, "{"):
		return ".json"
	case strings.Contains(head, "<particleemitterconfig"):
		return ".pex"
	case strings.Contains(head, "<plist"):
		return ".plist"
	}
	return strings.ToLower(path.Ext(name))
}

// isDesignerJSON reports whether JSON has keys that only Particle Designer's emitters have.
func isDesignerJSON(data []byte) bool {
	var keys struct{ Lifetime, ParticleLifespan, StartParticleSize, EmitterType json.RawMessage }
	return json.Unmarshal(convert.Text(data), &keys) == nil && keys.Lifetime == nil &&
		(keys.ParticleLifespan != nil || keys.StartParticleSize != nil || keys.EmitterType != nil)
}

// isParticlesJSON reports whether JSON has keys that only particles.js and tsParticles have.
func isParticlesJSON(data []byte) bool {
	var keys struct{ Particles, ManualParticles, Interactivity, Emitters, Preset, Version, Lifetime json.RawMessage }
	return json.Unmarshal(convert.Text(data), &keys) == nil && keys.Lifetime == nil &&
		(keys.Particles != nil || keys.ManualParticles != nil || keys.Interactivity != nil || keys.Preset != nil || keys.Emitters != nil && keys.Version == nil)
}
