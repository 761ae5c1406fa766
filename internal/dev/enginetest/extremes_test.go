package enginetest

import (
	"fmt"
	"math"
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/motefx/mote"
	"github.com/motefx/mote/effect"
)

// unsound says where a world's state, its batches or its events hold a NaN or an infinity, if they do.
func unsound(w *mote.World, batches []mote.Batch) (where string) {
	for _, b := range batches {
		index := 0
		eachColumn(b, func(column []float32) {
			index++
			if slices.ContainsFunc(column, func(v float32) bool { return v-v != 0 }) {
				where = fmt.Sprint("column ", index, " of a batch of kind ", b.Material().Kind)
			}
		})
	}
	for _, e := range w.Events() {
		if n := length(e.Position) + length(e.Normal); n-n != 0 {
			where = fmt.Sprint("the event ", e)
		}
	}
	return where + faultyColumn(w)
}

func TestSingularPointsGiveFiniteResults(t *testing.T) {
	inBoth(t, func(t *testing.T, dimensions int) {
		for _, fields := range []string{
			`"forces": [{"type": "attractor", "strength": 1e9, "radius": 1e-6}, {"type": "vortex", "strength": 1e9, "radius": 1e-6}]`,
			`"radialAcceleration": 1e6, "tangentialAcceleration": 1e6, "maxSpeed": 1e-30, "align": "velocity", "stretch": 1`,
			`"colliders": [{"type": "sphere", "radius": 1}]`,
			`"colliders": [{"type": "box", "size": [0, 0, 0]}], "gravity": [0, 1, 0]`,
			`"colliders": [{"type": "plane", "normal": [1e-5, 0, 0], "bounce": 1}, {"type": "plane", "normal": [-1, 0, 0], "point": [-1, 0, 0], "bounce": 1}], "speed": 1e6`,
			`"speed": 1e6, "gravity": [1e6, 1e6, 0], "speedOverLife": [[0, 1e6]], "noise": {"strength": 1e9, "scale": 1e-6}, "trail": {"length": 1e-6}`,
			`"targets": {"points": [[0, 0, 0]], "duration": 1e-6, "arrive": "hold", "hold": 1e-9, "sources": {"strength": 1e9, "radius": 1e-6}}`,
			`"shape": {"type": "polyline", "points": [[1, 1, 0], [1, 1, 0]]}, "direction": "outward", "speed": 1, "size": 0`,
			`"shape": {"type": "sphere", "radius": 0}, "direction": "outward", "speed": 1, "trail": {"follow": "instance"}`,
		} {
			w, _ := play(t, fxIn(t, dimensions, burstOf(9)+`"lifetime": 9, "events": ["collision"], `+fields), mote.PlayOptions{})
			for range 30 {
				w.Update(frame * 2 / 3)
				equal(t, fields+": not finite", unsound(w, w.Batches(mote.Camera{})), "")
			}
			equal(t, fields+": particles", w.Stats().Active, 9)
		}
	})
}

// Each round sets some numbers of a fixture to extremes that the format allows.
func TestExtremeNumbersGiveFiniteResults(t *testing.T) {
	extremes := []string{"0", "1e-320", "1e-40", "1e-20", "1e-6", "0.001", "1", "1000", "1e6", "1e7", "1e9", "-1e-30", "-1e6", "-1e9"}
	number := regexp.MustCompile(`[\[ ](-?[0-9][0-9.e-]*)`)
	effects := []*mote.Effect{
		fixture(t, "flat"), fixture(t, "solid"), fixture(t, "ribbons"), fixture(t, "births"), fixture(t, "births-3d"), fixture(t, "damping"), meshZoo(t, 3),
		fx3D(t, combined(3)["lightning"]...), fx3D(t, combined(3)["trails"]...), fx2D(t, combined(2)["blade"]...),
	}
	for seed := range *games + 6 {
		if testing.Short() && seed > 1 {
			break
		}
		random, def := rand.New(rand.NewPCG(seed, 0)), effects[seed%uint64(len(effects))].Definition()
		def.Prewarm = 0
		for i := range def.Emitters {
			e := &def.Emitters[i] // a picture would refuse most sizes
			if e.Targets != nil && e.Targets.Points.Image != "" {
				e.Targets.Points = effect.Points{List: []mote.Vec3{xy(9, 9)}}
			}
			if e.Sprite.Image != "" {
				e.Sprite.Image, e.Sprite.Name = "", "hosted"
			}
		}
		data, err := effect.Marshal(def)
		must(t, err)
		text := string(data)
		for _, at := range slices.Backward(number.FindAllStringSubmatchIndex(text, -1)) {
			if random.IntN(3) == 0 && at[2] > strings.Index(text, `"emitters"`) {
				changed := text[:at[2]] + extremes[random.IntN(len(extremes))] + text[at[3]:]
				if parsed, err := effect.Parse(def.Name, []byte(changed)); err == nil {
					text, def = changed, parsed
				}
			}
		}
		fx, err := mote.Compile(def)
		must(t, err)
		s := newScene(t, mote.Config{Dimensions: max(fx.Dimensions(), 2+random.IntN(2)), Capacity: 600, Policy: mote.Policy(random.IntN(2))}, fx)
		for n := range sceneFrames {
			if where := unsound(s.World, s.frame(n)); where != "" {
				t.Errorf("seed %d, frame %d: not finite: %s", seed, n, where)
				break
			}
			if n == 25 {
				s.b.SetScale([]float64{1e-9, 1, 1e9}[random.IntN(3)])
				s.a.SetTimeScale([]float64{1e-300, 1e-9, 1, 1000}[random.IntN(4)])
				s.a.SetParameter("intensity", []float64{0, 1e-30, 1e9}[random.IntN(3)])
				s.b.MoveTo(times(xyz(1e9, -1e9, 1e9), float64(random.IntN(2))))
			}
		}
	}
}

func TestSenselessInputsLeaveTheWorldUnharmed(t *testing.T) {
	fx := fixture(t, "solid")
	w, instance := play(t, fx, mote.PlayOptions{})
	clean, _ := play(t, fx, mote.PlayOptions{})
	for _, bad := range []float64{math.NaN(), math.Inf(1), math.Inf(-1), 1e300} {
		at, turn := xyz(0, bad, 0), mote.Quat{X: bad}
		for _, options := range []mote.PlayOptions{{Position: at}, {Rotation: bad}, {Orientation: turn}, {Scale: bad}, {Scale: -1}, {SortKey: bad}} {
			equal(t, fmt.Sprint("playing with ", options), w.Play(fx, options).Alive(), false)
		}
		instance.MoveTo(at)
		instance.Teleport(at)
		instance.SetRotation(bad)
		instance.SetOrientation(turn)
		instance.SetScale(bad)
		instance.SetSortKey(bad)
		instance.SetTimeScale(bad)
		instance.SetTimeScale(-1)
		instance.Seek(-frame)
		w.SetTimeScale(bad)
		w.ShiftOrigin(at)
		w.SetView(mote.Camera{Position: at, Width: bad, Height: bad})
		w.Update(-frame)
		w.Update(math.MinInt64)
		steps(w, 10)
		steps(clean, 10)
		equal(t, "hash", w.Hash(), clean.Hash())
		camera := mote.Camera{Position: at, Orientation: turn, Width: 80, Height: 60, FOV: bad, Near: bad, Far: bad}.LookAt(at)
		equal(t, "not finite", unsound(w, w.Batches(camera)), "")
	}
	equal(t, "refused", w.Stats().Refused, 24)
}

func TestBadSurroundingsAreRefusedByName(t *testing.T) {
	w := newWorld(t, mote.Config{Dimensions: 3})
	force := func(f effect.Force) error { return w.SetForce("it", f) }
	solid := func(c effect.Collider) error { return w.SetCollider("it", c) }
	tiles := func(g mote.Tiles) error { return w.SetTiles("it", g) }
	for cause, err := range map[string]error{
		`force "it" needs a type`:        force(effect.Force{}),
		`force "it" needs a radius`:      force(effect.Force{Type: effect.ForceAttractor}),
		`force "it" needs an axis`:       force(effect.Force{Type: effect.ForceVortex, Radius: 1}),
		`force "it" has a number`:        force(effect.Force{Type: effect.ForceWind, Axis: xy(1, 0), Strength: math.NaN()}),
		`collider "it" needs a type`:     solid(effect.Collider{}),
		`collider "it" needs a normal`:   solid(effect.Collider{Type: effect.ColliderPlane}),
		`collider "it" has a negative`:   solid(effect.Collider{Type: effect.ColliderSphere, Radius: -1}),
		`collider "it" has a number`:     solid(effect.Collider{Type: effect.ColliderBox, Center: xyz(0, 0, math.Inf(1))}),
		`collider "it" needs a bounce`:   solid(effect.Collider{Type: effect.ColliderBox, Bounce: math.NaN()}),
		`collider "it" has an unknown`:   solid(effect.Collider{Type: effect.ColliderBox, Response: "melt"}),
		`grid "it" needs a cell size`:    tiles(mote.Tiles{Columns: 1, Rows: 1, Depth: 1}),
		`grid "it" needs from 1`:         tiles(mote.Tiles{CellSize: 1, Columns: 1, Rows: 1}),
		`grid "it" needs from 1 to 4194`: tiles(mote.Tiles{CellSize: 1, Columns: 1 << 30, Rows: 1 << 30, Depth: 16}),
	} {
		if err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("got %v, want an error with %q", err, cause)
		}
	}
	equal(t, "a cell of a refused grid is set", w.SetTile("it", 0, 0, 0, true), false)
}

func TestBadConfigsAreRefusedByField(t *testing.T) {
	for field, config := range map[string]mote.Config{
		"Capacity": {Capacity: -1}, "Dimensions": {Dimensions: 4}, "StepRate": {StepRate: 1 << 30}, "Threads": {Threads: -2},
		"MaxInstances": {MaxInstances: 1 << 30}, "MaxEvents": {MaxEvents: -1}, "MaxTargets": {MaxTargets: -1}, "Policy": {Policy: 9},
		"MaxCapacity": {Capacity: 10, MaxCapacity: 9}, "MaxCatchUp": {MaxCatchUp: -1}, "Layers[0]": {Layers: []mote.Layer{{}}},
	} {
		if _, err := mote.NewWorld(config); err == nil || !strings.Contains(err.Error(), "Config."+field+" ") {
			t.Errorf("got %v, want an error about %s", err, field)
		}
	}
}
