package main

import (
	"bytes"
	"errors"
	"fmt"
	"image"
	"image/png"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/motefx/mote/importer"
	"github.com/motefx/mote/internal/atomicfile"
)

// givenTexture is a picture named by --texture.
type givenTexture struct {
	path  string
	image image.Image
}

func readGivenTextures(paths []string) ([]givenTexture, error) {
	var given []givenTexture
	for _, path := range paths {
		if _, err := os.Stat(path); err != nil {
			return nil, fmt.Errorf("--texture: %w", err)
		}
		img, err := importer.Folders(os.DirFS(filepath.Dir(path))).Texture(filepath.Base(path))
		if err != nil {
			return nil, fmt.Errorf("--texture: %s: %w", path, err)
		}
		given = append(given, givenTexture{path, img})
	}
	return given, nil
}

// importTextures serves the given pictures by their paths, and by their base
// names where the folders lack one.
type importTextures struct {
	given     []givenTexture
	folders   importer.Textures
	tookGiven bool
}

func (t *importTextures) Texture(name string) (image.Image, error) {
	i := slices.IndexFunc(t.given, func(g givenTexture) bool { return g.path == name })
	if i < 0 {
		img, err := t.folders.Texture(name)
		base := name[strings.LastIndexAny(name, `/\`)+1:]
		i = slices.IndexFunc(t.given, func(g givenTexture) bool { return strings.EqualFold(filepath.Base(g.path), base) })
		if i < 0 || !errors.Is(err, fs.ErrNotExist) {
			return img, err
		}
	}
	t.tookGiven = true
	return t.given[i].image, nil
}

// placeImages returns the PNG files that an import needs beside its effect, and
// points its sprites at them. Other effects may use what is in the folder, so
// nothing there is replaced: the same picture is shared, and another gets a number.
func placeImages(folder, effectName string, result importer.Result) ([]atomicfile.File, error) {
	var files []atomicfile.File
	placed, taken := map[string]string{}, []string{effectName}
	for _, wanted := range slices.Sorted(maps.Keys(result.Images)) {
		var data bytes.Buffer
		if err := png.Encode(&data, result.Images[wanted]); err != nil {
			return nil, err
		}
		name := wanted
		for n := 2; ; n++ {
			path := filepath.Join(folder, name)
			if !slices.ContainsFunc(taken, func(other string) bool { return strings.EqualFold(other, name) }) {
				info, err := os.Lstat(path)
				if err != nil {
					files = append(files, atomicfile.File{Path: path, Data: data.Bytes()})
					break
				}
				if info.Mode().IsRegular() && holdsPicture(path, data.Bytes()) {
					break
				}
			}
			name = fmt.Sprintf("%s-%d.png", strings.TrimSuffix(wanted, ".png"), n)
		}
		placed[wanted], taken = name, append(taken, name)
	}
	for i := range result.Definition.Emitters {
		sprite := &result.Definition.Emitters[i].Sprite
		sprite.Image = placed[sprite.Image]
	}
	return files, nil
}

// holdsPicture reports whether a file is a PNG of the same pixels as encoded.
// One encoder writes the same pixels as the same bytes.
func holdsPicture(path string, encoded []byte) bool {
	data, err := readForImport(path)
	if err != nil || bytes.Equal(data, encoded) {
		return err == nil
	}
	// The signature and the header's width and height come first, and bound what is decoded.
	const sized = 24
	if !bytes.HasPrefix(data, encoded[:sized]) {
		return false
	}
	img, err := png.Decode(bytes.NewReader(data))
	var again bytes.Buffer
	return err == nil && png.Encode(&again, img) == nil && bytes.Equal(again.Bytes(), encoded)
}
