package lab

import (
	"fmt"
	"image"
	"strings"

	"github.com/motefx/mote"
	"github.com/motefx/mote/atlas"
	"github.com/motefx/mote/effect"
)

// checkForSaving refuses a text that breaks the format, or that holds an image
// which cannot be read. Files that it only names may be added or fixed later.
func checkForSaving(name string, text []byte) error {
	definition, err := effect.Parse(name, text)
	if err != nil {
		return err
	}
	assets := &embeddedImages{Assets: atlas.Files(nil, ".")}
	if _, err := mote.CompileWith(definition, assets); assets.unreadable {
		return fmt.Errorf("%s: %w", name, err)
	}
	return nil
}

// embeddedImages notes whether an image inside the effect could not be read.
type embeddedImages struct {
	atlas.Assets
	unreadable bool
}

func (e *embeddedImages) Image(ref string) (image.Image, error) {
	img, err := e.Assets.Image(ref)
	if err != nil && strings.HasPrefix(strings.ToLower(ref), "data:") {
		e.unreadable = true
	}
	return img, err
}
