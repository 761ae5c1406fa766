package film

import "github.com/motefx/mote"

// HostSprites returns the names of the pictures that an effect expects of its host.
func HostSprites(fx *mote.Effect) []string {
	var names []string
	for _, e := range fx.Definition().Emitters {
		if e.Sprite.Name != "" {
			names = append(names, e.Sprite.Name)
		}
		if e.Trail != nil && e.Trail.Sprite.Name != "" {
			names = append(names, e.Trail.Sprite.Name)
		}
	}
	return names
}
