// Gallery redraws the pictures of the README and the manual. Run it from the
// repository's root, with `make gallery`. Given words, it redraws only the
// files whose paths hold one: `go run ./internal/dev/gallery presets/fire`.
package main

import (
	"fmt"
	"image"
	"log"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/motefx/mote/internal/atomicfile"
	"github.com/motefx/mote/internal/picture/anim"
)

func main() {
	const docs = "docs"
	log.SetFlags(0)
	all, err := pictures(docs)
	if err != nil {
		log.Fatal(err)
	}
	for name, draw := range all {
		if len(os.Args) > 1 && !slices.ContainsFunc(os.Args[1:], func(word string) bool { return strings.Contains(name, word) }) {
			continue
		}
		if err := save(filepath.Join(docs, "img", name), draw); err != nil {
			log.Fatalf("%s: %v", name, err)
		}
	}
}

// pictures returns how to draw each file of the manual's img folder.
func pictures(docs string) (map[string]func() (image.Image, error), error) {
	all := map[string]func() (image.Image, error){"gallery.png": overview, "sprites.png": builtins}
	for _, s := range presetScenes {
		all[fmt.Sprintf("presets/%s.png", s.name)] = s.preset
	}
	for _, s := range featureScenes {
		all[fmt.Sprintf("features/%s.png", s.name)] = func() (image.Image, error) { return s.feature(docs) }
	}
	lessons, err := followTutorial(docs)
	for i, l := range lessons {
		looks := []look{dark}
		if i == len(lessons)-1 {
			looks = append(looks, light, calm)
		}
		all[l.picture] = func() (image.Image, error) { return l.draw(looks...) }
	}
	return all, err
}

func save(path string, draw func() (image.Image, error)) error {
	picture, err := draw()
	if err != nil {
		return err
	}
	// A palette makes the file less than half as large. The overview has too many colours for one.
	if frame, ok := picture.(*image.RGBA); ok && filepath.Base(path) != "gallery.png" {
		picture = anim.Paletted(frame, dark.background)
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
