package bake

import (
	"encoding/json"
	"fmt"
	"image"
	"strconv"

	"github.com/motefx/mote/effect"
)

// The parts of TexturePacker's JSON Hash format.
type (
	hash struct {
		Frames     map[string]hashFrame `json:"frames"`
		Animations map[string][]string  `json:"animations"`
		Meta       hashMeta             `json:"meta"`
	}
	hashFrame struct {
		Frame            hashRect  `json:"frame"`
		Rotated          bool      `json:"rotated"`
		Trimmed          bool      `json:"trimmed"`
		SpriteSourceSize hashRect  `json:"spriteSourceSize"`
		SourceSize       hashSize  `json:"sourceSize"`
		Anchor           hashPoint `json:"anchor"` // as PixiJS reads it
		Pivot            hashPoint `json:"pivot"`  // as most others do
	}
	hashMeta struct {
		App    string       `json:"app"`
		Image  string       `json:"image"`
		Format string       `json:"format"`
		Size   hashSize     `json:"size"`
		Scale  string       `json:"scale"`
		Blend  effect.Blend `json:"blend"`
		FPS    float64      `json:"fps"`
		Loop   bool         `json:"loop"`
	}
	hashRect struct {
		X int `json:"x"`
		Y int `json:"y"`
		hashSize
	}
	hashSize struct {
		W int `json:"w"`
		H int `json:"h"`
	}
	hashPoint struct {
		X float64 `json:"x"`
		Y float64 `json:"y"`
	}
)

func sizeOf(p image.Point) hashSize { return hashSize{p.X, p.Y} }

// JSON describes the sheet in TexturePacker's JSON Hash format, as one
// animation. imageFile is where the image is saved, relative to the JSON.
// The blend, the frame rate and whether it loops are in "meta".
func (s *Sheet) JSON(animation, imageFile string) ([]byte, error) {
	doc := hash{
		Frames:     map[string]hashFrame{},
		Animations: map[string][]string{},
		Meta: hashMeta{
			App: "mote", Image: imageFile, Format: "RGBA8888", Size: sizeOf(s.Image.Rect.Size()),
			Scale: strconv.FormatFloat(s.Scale, 'f', -1, 64), Blend: s.Blend, FPS: s.FPS, Loop: s.Loop,
		},
	}
	anchor := hashPoint{float64(s.Anchor.X) / float64(s.Size.X), float64(s.Anchor.Y) / float64(s.Size.Y)}
	for i, f := range s.Frames {
		name, size := fmt.Sprintf("%s-%04d", animation, i), sizeOf(f.Rect.Size())
		doc.Animations[animation] = append(doc.Animations[animation], name)
		doc.Frames[name] = hashFrame{
			Frame:            hashRect{f.Rect.Min.X, f.Rect.Min.Y, size},
			Trimmed:          f.Rect.Size() != s.Size,
			SpriteSourceSize: hashRect{f.Offset.X, f.Offset.Y, size},
			SourceSize:       sizeOf(s.Size),
			Anchor:           anchor,
			Pivot:            anchor,
		}
	}
	text, err := json.MarshalIndent(doc, "", "  ")
	return append(text, '\n'), err
}
