package importer

import (
	"bytes"
	"encoding/base64"
	"image/png"

	"github.com/motefx/mote/effect"
)

// Embed returns a result's definition with its images inside it, as data: URIs.
func Embed(result Result) (effect.Definition, error) {
	def := result.Definition.Clone()
	for i := range def.Emitters {
		sprite := &def.Emitters[i].Sprite
		if img := result.Images[sprite.Image]; img != nil {
			var data bytes.Buffer
			if err := png.Encode(&data, img); err != nil {
				return effect.Definition{}, err
			}
			sprite.Image = "data:image/png;base64," + base64.StdEncoding.EncodeToString(data.Bytes())
		}
	}
	return def, nil
}
