package film

import (
	"math"
	"strings"
	"testing"

	"github.com/motefx/mote"
	"github.com/motefx/mote/internal/picture/film/filmtest"
)

// pointsAt returns the places that a scene draws at a moment, from the instance.
func pointsAt(s Scene, seconds float64) (points []mote.Vec3) {
	p := must(Clip{Scene: s}.play(s.usualView()))
	p.seek(seconds)
	for _, b := range p.world.Batches(mote.Camera{}) {
		x, y, _ := b.Position()
		for i := range x {
			points = append(points, mote.Vec3{X: float64(x[i]) - p.instance.Position().X, Y: float64(y[i]) - p.instance.Position().Y})
		}
	}
	return points
}

func TestControlsAimAndSwingAnInstance(t *testing.T) {
	const (
		beam   = `{"bursts": [{"count": 1}], "lifetime": 9, "trail": {"follow": "beam"}}`
		blade  = `{"rate": 120, "offset": [100, 0], "trail": {"follow": "instance", "facing": "axis"}}`
		flier  = `{"bursts": [{"count": 1}], "lifetime": 9, "targets": {"arrive": "hold"}}`
		ribbon = `{"rate": 60, "lifetime": 9, "trail": {"follow": "instance"}}`
	)
	point := &mote.Vec3{X: -30, Y: 70}
	for name, c := range map[string]struct {
		scene   Scene
		emitter string
		seconds float64
		want    mote.Vec3 // of the first point drawn
	}{
		"an end":             {Scene{Controls: Controls{End: point}, Move: mote.Vec3{X: 50}}, beam, 1, *point},
		"a target":           {Scene{Controls: Controls{Target: point}}, flier, 5, *point},
		"a swing":            {Scene{Controls: Controls{Swing: 60}}, blade, 0.5, mote.Vec3{X: 86.6, Y: 50}},
		"the swing back":     {Scene{Controls: Controls{Swing: 60}}, blade, 1.5, mote.Vec3{X: 86.6, Y: -50}},
		"a blade by itself":  {Scene{}, blade, 0.5, mote.Vec3{Y: 100}},
		"a ribbon by itself": {Scene{}, ribbon, 1, mote.Vec3{X: -300}},
	} {
		c.scene.Effect = filmtest.Effect(t, c.emitter)
		got := pointsAt(must(c.scene.Driven(1, true)), c.seconds)[0]
		if math.Hypot(got.X-c.want.X, got.Y-c.want.Y) > 0.1 {
			t.Errorf("%s: got %v, want %v", name, got, c.want)
		}
	}
}

func TestAControlThatDoesNothingIsAnError(t *testing.T) {
	for want, controls := range map[string]Controls{"is a beam": {End: &mote.Vec3{}}, `"targets"`: {Target: &mote.Vec3{}}, "the swing": {Swing: math.NaN()}} {
		if _, err := (Scene{Effect: filmtest.Effect(t, `{"rate": 1}`), Controls: controls}).Driven(1, true); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want an error with %s", err, want)
		}
	}
}
