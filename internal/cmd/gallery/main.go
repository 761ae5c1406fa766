// Gallery redraws the pictures of the README and the manual. Run it from the
// repository's root, with `make gallery`.
package main

import (
	"fmt"
	"image"
	"log"
	"os"
	"path/filepath"

	"github.com/motefx/mote/internal/anim"
	"github.com/motefx/mote/internal/atomicfile"
)

func main() {
	const docs = "docs"
	log.SetFlags(0)
	for name, draw := range pictures(docs) {
		if err := save(filepath.Join(docs, "img", name), draw); err != nil {
			log.Fatalf("%s: %v", name, err)
		}
	}
}

// pictures returns how to draw each file of the manual's img folder.
func pictures(docs string) map[string]func() (image.Image, error) {
	all := map[string]func() (image.Image, error){"gallery.png": overview, "sprites.png": builtins}
	for _, s := range presetScenes {
		all[fmt.Sprintf("presets/%s.png", s.name)] = s.preset
	}
	for _, s := range featureScenes {
		all[fmt.Sprintf("features/%s.png", s.name)] = func() (image.Image, error) { return s.feature(docs) }
	}
	return all
}

func save(path string, draw func() (image.Image, error)) error {
	picture, err := draw()
	if err != nil {
		return err
	}
	data, err := anim.PNG(picture)
	if err != nil {
		return err
	}
	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
		return err
	}
	return atomicfile.Write(atomicfile.File{Path: path, Data: data})
}
