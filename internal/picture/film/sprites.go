package film

import (
	"github.com/motefx/mote"
	"github.com/motefx/mote/effect"
)

// HostSprites returns the names of the pictures that an effect expects of its host.
func HostSprites(fx *mote.Effect) []string {
	var names []string
	for _, e := range fx.Definition().Emitters {
		sprites := append(masksOf(e.Material), &e.Sprite)
		if e.Trail != nil {
			sprites = append(append(sprites, masksOf(e.Trail.Material)...), &e.Trail.Sprite)
		}
		for _, s := range sprites {
			if s != nil && s.Name != "" {
				names = append(names, s.Name)
			}
		}
	}
	return names
}

// masksOf returns the masks that a material may have. Any of them may be nil, and so may the material.
func masksOf(m *effect.Material) []*effect.Sprite {
	switch {
	case m == nil:
		return nil
	case m.Dissolve == nil:
		return []*effect.Sprite{m.Mask}
	}
	return []*effect.Sprite{m.Mask, m.Dissolve.Mask}
}
