package main

import (
	"encoding/json"
	"fmt"
	"image"
	"maps"
	"os"
	"path/filepath"
	"regexp"

	"github.com/motefx/mote"
	"github.com/motefx/mote/effect"
)

// lesson is the tutorial's effect as a reader has it on reaching a picture.
type lesson struct {
	picture string
	file    []byte
}

var blockOrPicture = regexp.MustCompile("(?s)```json(.*?)```|\\(\\.\\./img/(tutorial/[a-z]+\\.png)\\)")

// followTutorial makes the edits that the page describes. A block either has
// fields of the effect, or names an emitter and gives it fields.
func followTutorial(docs string) ([]lesson, error) {
	page, err := os.ReadFile(filepath.Join(docs, "guides", "tutorial.md"))
	if err != nil {
		return nil, err
	}
	var lessons []lesson
	file := map[string]any{}
	for _, match := range blockOrPicture.FindAllSubmatch(page, -1) {
		if picture := match[2]; picture != nil {
			data, err := json.Marshal(file)
			if err != nil {
				return nil, err
			}
			lessons = append(lessons, lesson{string(picture), data})
			continue
		}
		var block map[string]any
		if err := json.Unmarshal(match[1], &block); err != nil {
			return nil, fmt.Errorf("tutorial.md, step %d: %w", len(lessons)+1, err)
		}
		edit(file, block)
	}
	return lessons, nil
}

func edit(file, block map[string]any) {
	if block["name"] == nil || block["emitters"] != nil {
		maps.Copy(file, block)
		return
	}
	emitters, _ := file["emitters"].([]any)
	for _, e := range emitters {
		if emitter, _ := e.(map[string]any); emitter["name"] == block["name"] {
			maps.Copy(emitter, block)
			return
		}
	}
	file["emitters"] = append(emitters, block)
}

func (l lesson) compile() (*mote.Effect, error) {
	definition, err := effect.Parse(l.picture, l.file)
	if err != nil {
		return nil, err
	}
	return mote.Compile(definition)
}

// draw shows the lesson's effect in each of the looks, side by side.
func (l lesson) draw(looks ...look) (image.Image, error) {
	fx, err := l.compile()
	if err != nil {
		return nil, err
	}
	return tutorialScene.strip(fx, image.Pt(280, 280), looks...)
}
