package enginetest

import (
	"strings"
	"testing"

	"github.com/motefx/mote"
	"github.com/motefx/mote/effect"
)

func TestSetColliderRefusesAnotherTypesField(t *testing.T) {
	w, at := newWorld(t, mote.Config{}), xy(0, 100)
	for want, c := range map[string]effect.Collider{
		"a plane is placed by its point":   {Type: effect.ColliderPlane, Center: at, Normal: xy(0, -1)},
		"a sphere is placed by its center": {Type: effect.ColliderSphere, Point: at, Radius: 5},
		"a box is placed by its center":    {Type: effect.ColliderBox, Point: at, Size: at},
		"a sphere needs a radius":          {Type: effect.ColliderSphere, Size: at},
		"a box needs a size":               {Type: effect.ColliderBox, Radius: 5},
	} {
		if err := w.SetCollider("wall", c); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want an error with %q", err, want)
		}
	}
	must(t, w.SetCollider("wall", effect.Collider{Type: effect.ColliderSphere, Point: at, Center: at, Radius: 5}))
}
