package effecttest

import (
	"reflect"
	"testing"

	"github.com/motefx/mote/atlas"
	"github.com/motefx/mote/effect"
)

func TestTheSeedDecidesTheEffect(t *testing.T) {
	if !reflect.DeepEqual(Random(1, 2), Random(1, 2)) || reflect.DeepEqual(Random(1, 2), Random(2, 2)) {
		t.Error("effects must be equal just when their seeds are")
	}
}

func TestEffectsNeedNoFile(t *testing.T) {
	for seed := range uint64(40) {
		dimensions := 2 + int(seed%2)
		load(t, Random(seed, dimensions), atlas.NewLoader(nil))
		load(t, RandomHosted(seed, dimensions), atlas.NewLoader(atlas.Files(nil, "")))
	}
}

func load(t *testing.T, def effect.Definition, loader *atlas.Loader) {
	t.Helper()
	for _, e := range def.Emitters {
		if _, _, err := loader.Sprite(e.Sprite); err != nil {
			t.Errorf("%s: %v", def.Name, err)
		}
		if e.Shape.Type == effect.ShapePoints {
			if points, err := loader.Points(e.Shape.Points); err != nil || len(points) == 0 {
				t.Errorf("%s: %d points, %v", def.Name, len(points), err)
			}
		}
	}
}
