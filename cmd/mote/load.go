package main

import (
	"errors"
	"fmt"
	"image"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/motefx/mote"
	"github.com/motefx/mote/atlas"
	"github.com/motefx/mote/effect"
	"github.com/motefx/mote/internal/picture/film"
	"github.com/motefx/mote/presets"
)

// loadFlags say where an effect's images may be.
type loadFlags struct {
	Assets string `placeholder:"DIR" help:"The folder that holds the effect file and all that it names. By default, the file's own."`
}

// load reads an effect file, or else the preset of that name.
func (f loadFlags) load(name string) (*mote.Effect, error) { return f.loadFor("", name) }

// loadFor is load for a command that will write output.
func (f loadFlags) loadFor(output, name string) (*mote.Effect, error) {
	if err := checkFolder(output); err != nil {
		return nil, err
	}
	if err := checkMatched(name); err != nil {
		return nil, err
	}
	info, err := os.Stat(name)
	if _, isPreset := presets.Source(name); isPreset && (err != nil || info.IsDir()) {
		return presets.Load(name)
	}
	switch {
	case errors.Is(err, fs.ErrNotExist), name == "":
		return nil, fmt.Errorf("%s: no such file or preset (\"%s presets\" lists those)", name, commandName())
	case err != nil:
		return nil, err
	case info.IsDir():
		return nil, fmt.Errorf("%s: is a folder, not an effect file", name)
	}
	root, inside, err := f.split(name)
	if err != nil {
		return nil, err
	}
	fx, err := mote.Load(inputs{root, output}, inside)
	if faults, ok := errors.AsType[effect.Errors](err); ok {
		for i := range faults {
			faults[i].File = name
		}
		return nil, faults
	}
	if err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	return fx, nil
}

// split returns the folder that a file's assets must stay in, and the file's name within it.
func (f loadFlags) split(name string) (root, inside string, err error) {
	if f.Assets == "" {
		return filepath.Dir(name), filepath.Base(name), nil
	}
	root, rootErr := filepath.Abs(f.Assets)
	file, fileErr := filepath.Abs(name)
	inside, err = filepath.Rel(root, file)
	if errors.Join(rootErr, fileErr, err) != nil || !filepath.IsLocal(inside) {
		return "", "", fmt.Errorf("%s: is not inside --assets %s", name, f.Assets)
	}
	return root, filepath.ToSlash(inside), nil
}

// spriteFlags stand in for a game that supplies textures.
type spriteFlags struct {
	Sprite map[string]string `placeholder:"NAME=FILE" mapsep:"none" help:"A picture for a sprite that the effect expects of its host. May be repeated."`
}

func (f spriteFlags) sprites(output string, fx *mote.Effect) (map[string]image.Image, error) {
	for _, name := range film.HostSprites(fx) {
		if f.Sprite[name] == "" {
			return nil, fmt.Errorf("the effect expects the sprite %q of its host; supply it with --sprite %s=FILE", name, name)
		}
	}
	pictures := map[string]image.Image{}
	for name, path := range f.Sprite {
		picture, err := atlas.Files(inputs{filepath.Dir(path), output}, ".").Image(filepath.Base(path))
		if err != nil {
			return nil, fmt.Errorf("--sprite %s=%s: %w", name, path, err)
		}
		pictures[name] = picture
	}
	return pictures, nil
}
