package enginetest

import (
	"testing"

	"github.com/motefx/mote"
)

func TestDampingTakesAFixedAmountOffTheSpeed(t *testing.T) {
	// A step moves by the speed at its end, so a second of 60 steps loses 61/120 of the damping in distance.
	const lost = 61.0 / 120
	for name, c := range map[string]struct {
		fields          string
		velocity, place mote.Vec3 // half-way through a life of 2 s
	}{
		"slowed":  {`"speed": 100, "damping": 40`, xy(60, 0), xy(100-40*lost, 0)},
		"sped up": {`"speed": 100, "damping": -40`, xy(140, 0), xy(100+40*lost, 0)},
		"stopped": {`"speed": 120, "damping": 240`, xy(0, 0), xy(29, 0)},
		"at rest": {`"damping": -40`, xy(0, 0), xy(0, 0)},
		"held up": {`"damping": 100, "gravity": [0, 98]`, xy(0, 0), xy(0, 0)},
		"falling": {`"damping": 20, "gravity": [30, 40]`, xy(18, 24), xy(18*lost, 24*lost)},
	} {
		p := only(t, after(t, fx2D(t, single+`"lifetime": 2, "direction": 0, `+c.fields), 1))
		nearVec(t, name+": velocity", p.Velocity, c.velocity, 0.01)
		nearVec(t, name+": position", p.Position, c.place, 0.01)
	}
}

func TestDampingScalesWithTheInstance(t *testing.T) {
	for _, space := range []string{"world", "local"} {
		fx := fx3D(t, single+`"lifetime": 2, "direction": [0, 3, 4], "speed": 10, "damping": 5, "space": "`+space+`"`)
		w, _ := play(t, fx, mote.PlayOptions{Scale: 2})
		run(w, 1)
		nearVec(t, space, only(t, w).Position, times(xyz(0, 0.6, 0.8), 2*(10-5*61.0/120)), 1e-3)
	}
}

func TestOrbitalSpeedCarriesParticlesRoundTheEmitter(t *testing.T) {
	flat := only(t, after(t, fx2D(t, single+`"lifetime": 2, "offset": [7, 9], "shape": {"type": "points", "points": [[10, 0]]}, "orbitalSpeed": 130`), 1))
	nearVec(t, "2D", flat.Position, add(xy(7, 9), polar(10, 130)), 1e-3)
	nearVec(t, "velocity", flat.Velocity, mote.Vec3{}, 0)
	rising := fx3D(t, single+`"lifetime": 2, "shape": {"type": "points", "points": [[1, 0, 0]]}, "speed": 3, "orbitalSpeed": 90`)
	nearVec(t, "3D", only(t, after(t, rising, 1)).Position, xyz(0, 3, -1), 1e-3)
}
