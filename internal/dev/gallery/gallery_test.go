package main

import (
	"encoding/json"
	"image"
	"io/fs"
	"os"
	"path/filepath"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/motefx/mote/effect"
	"github.com/motefx/mote/internal/picture/anim"
	"github.com/motefx/mote/internal/picture/builtin"
	"github.com/motefx/mote/presets"
)

const docs = "../../../docs"

func read(t *testing.T, name string) string {
	t.Helper()
	data, err := os.ReadFile(filepath.Join(docs, name))
	if err != nil {
		t.Fatal(err)
	}
	return strings.ReplaceAll(string(data), "\r\n", "\n")
}

func TestEveryEffectHasASceneAndAPlaceInTheManual(t *testing.T) {
	files, err := fs.Glob(os.DirFS(docs+"/features"), "*.mote.json")
	if err != nil {
		t.Fatal(err)
	}
	for _, c := range []struct {
		page   string
		scenes []scene
		names  []string
	}{{"presets", presetScenes, presets.Names()}, {"features", featureScenes, files}} {
		page := read(t, c.page+".md")
		for _, name := range c.names {
			name = strings.TrimSuffix(name, ".mote.json")
			picture := "img/" + c.page + "/" + name + ".png"
			if !slices.ContainsFunc(c.scenes, func(s scene) bool { return s.name == name }) || !strings.Contains(page, picture) {
				t.Errorf("%s needs a scene, and its picture in %s.md", name, c.page)
			}
			read(t, picture)
		}
	}
	page := read(t, "sprites.md")
	for _, s := range builtin.Sprites {
		if !strings.Contains(page, "| `"+s.Name+"` |") {
			t.Errorf("sprites.md does not list %s", s.Name)
		}
	}
}

func TestEveryFeatureShowsInItsPicture(t *testing.T) {
	for _, s := range featureScenes {
		s.outlines = false
		picture, err := s.feature(docs)
		if err != nil {
			t.Fatal(err)
		}
		if rgba, ok := picture.(*image.RGBA); !ok || anim.DrawnBounds(rgba, dark.background).Dx() < 100 {
			t.Errorf("%s draws next to nothing", s.name)
		}
	}
}

func TestFeatureSnippetsComeFromTheirFiles(t *testing.T) {
	snippets := regexp.MustCompile("(?s)\\]\\((features/[a-z-]+\\.mote\\.json)\\).*?```json(.*?)```").FindAllStringSubmatch(read(t, "features.md"), -1)
	if len(snippets) != len(featureScenes) {
		t.Fatalf("found %d snippets for %d features", len(snippets), len(featureScenes))
	}
	for _, match := range snippets {
		var file struct{ Emitters []map[string]any }
		var snippet map[string]any
		if err := json.Unmarshal([]byte(read(t, match[1])), &file); err != nil {
			t.Fatal(err)
		}
		if err := json.Unmarshal([]byte(match[2]), &snippet); err != nil {
			t.Fatal(err)
		}
		for field, value := range snippet {
			if !slices.ContainsFunc(file.Emitters, func(e map[string]any) bool { return reflect.DeepEqual(e[field], value) }) {
				t.Errorf("no emitter of %s has the manual's %s", match[1], field)
			}
		}
	}
}

func TestSpriteSnippetsAreValidEmitters(t *testing.T) {
	for _, block := range strings.Split(read(t, "sprites.md"), "```json")[1:] {
		emitter, _, _ := strings.Cut(block, "```")
		if _, err := effect.Parse("sprites.md", []byte(`{"version": 1, "emitters": [`+emitter+`]}`)); err != nil {
			t.Error(err)
		}
	}
}

func TestPicturesStayUnderFourMegabytes(t *testing.T) {
	total := 0
	err := filepath.WalkDir(docs+"/img", func(path string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		data, err := os.ReadFile(path)
		total += len(data)
		return err
	})
	if err != nil || total > 4_000_000 {
		t.Errorf("the pictures take %d bytes, with error %v", total, err)
	}
}
