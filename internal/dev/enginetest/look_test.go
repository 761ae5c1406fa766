package enginetest

import (
	"fmt"
	"image/color"
	"math"
	"slices"
	"testing"

	"github.com/motefx/mote"
	"github.com/motefx/mote/effect"
)

// drawnAtAge returns the batch that shows a particle, born at time 0, at an age that is whole steps.
func drawnAtAge(t *testing.T, dimensions int, fields string, seconds float64) mote.Batch {
	t.Helper()
	return soleBatch(t, after(t, fxIn(t, dimensions, single+fields), seconds+1.0/60))
}

// unpacked returns a batch's premultiplied colour as it is.
func unpacked(c uint32) color.NRGBA {
	return color.NRGBA{R: uint8(c), G: uint8(c >> 8), B: uint8(c >> 16), A: uint8(c >> 24)}
}

// bothPaths is fields that change nothing, the second of which takes an emitter off the one-pass kernels.
var bothPaths = []string{``, `, "space": "local"`}

func TestCurves(t *testing.T) {
	smooth := func(u float64) float64 { return u * u * (3 - 2*u) }
	for curve, want := range map[string]func(u float64) float64{
		`[[0.3, 0.5]]`:                                               func(float64) float64 { return 0.5 },
		`[[0, 1], [1, 0]]`:                                           func(u float64) float64 { return 1 - u },
		`[[0, 0], [0.2, 1], [1, 0]]`:                                 func(u float64) float64 { return min(5*u, (1-u)/0.8) },
		`[[0, 0], [0.001, 1], [1, 0]]`:                               func(u float64) float64 { return min(1000*u, (1-u)/0.999) },
		`[[0.25, 0], [0.75, 1]]`:                                     func(u float64) float64 { return min(max(2*u-0.5, 0), 1) },
		`[[0, 0], [0.5, 0], [0.5, 1]]`:                               func(u float64) float64 { return math.Floor(u + 0.5) },
		`[[0,0],[0.25,1],[0.5,0],[1,1]]`:                             func(u float64) float64 { return max(1-math.Abs(4*u-1), 2*u-1) },
		`{"keys": [[0, 0], [0.5, 1], [1, 0]], "ease": "smoothstep"}`: func(u float64) float64 { return smooth(1 - math.Abs(2*u-1)) },
	} {
		inBoth(t, func(t *testing.T, dimensions int) {
			for _, path := range bothPaths {
				def := fxIn(t, dimensions, single+`"size": 10, "color": "#ff8040", "sizeOverLife": `+curve+path).Definition()
				e := &def.Emitters[0]
				e.ColorOverLife.Ease = e.SizeOverLife.Ease
				for _, key := range e.SizeOverLife.Keys {
					e.ColorOverLife.Keys = append(e.ColorOverLife.Keys, effect.Stop{T: key.T, Color: color.NRGBA{R: 255, G: uint8(200 * key.Value), B: 255, A: 255 - uint8(100*key.Value)}})
				}
				fx, err := mote.Compile(def)
				must(t, err)
				w, _ := play(t, fx, mote.PlayOptions{})
				w.Update(frame)
				for half := range 118 {
					b, v := soleBatch(t, w), want(float64(half)/120)
					alpha := 1 - 100*v/255
					near(t, curve+": width", float64(b.Width()[0]), 10*v, 1e-3)
					nearColor(t, curve+": premultiplied colour", unpacked(b.Color()[0]), 255*alpha, 128*200*v/255*alpha, 64*alpha, 255*alpha)
					if w.Update(frame / 2); t.Failed() {
						t.Fatalf("after %d half steps", half)
					}
				}
			}
		})
	}
}

func TestSizes(t *testing.T) {
	tall := fmt.Sprintf(`"sprite": {"image": %q}`, pngURI(t, 6, 12))
	for fields, want := range map[string][2]float64{ // a quarter through the life; a height of 0 is none
		`"drag": 0`:                 {8, 0},
		`"size": 10, "endSize": 30`: {15, 0},
		`"size": 10, "endSize": 30, "sizeOverLife": [[0, 2]]`:                                       {30, 0},
		`"size": 10, "height": 3, "sizeOverLife": [[0, 2]]`:                                         {20, 6},
		`"size": 10, "height": 3, "sizeOverLife": [[0, 2]], "heightOverLife": [[0, 0], [1, 8]]`:     {20, 6},
		`"size": 10, "heightOverLife": [[0, 3]], ` + tall:                                           {10, 60},
		`"size": 10, "speed": 100, "align": "velocity", "stretch": 0.2, ` + tall:                    {30, 20},
		`"size": 10, "speed": 100, "align": "velocity", "stretch": 0.2, "speedOverLife": [[0, 2]] `: {50, 10},
		`"size": 10, "speed": 100, "stretch": 0.2`:                                                  {10, 0},
		`"size": "native", "endSize": 10, ` + tall:                                                  {7, 0},
	} {
		b, height := drawnAtAge(t, 2, fields, 0.25), 0.0
		if b.Height() != nil {
			height = float64(b.Height()[0])
		}
		near(t, fields+": width", float64(b.Width()[0]), want[0], 1e-3)
		near(t, fields+": height", height, want[1], 1e-3)
		equal(t, "native", b.Material().Native, false)
	}
	for dimensions, pixel := range map[int]float64{2: 1, 3: 0.01} {
		w := after(t, fxIn(t, dimensions, single+`"size": "native", "sizeOverLife": [[0, 2]], `+tall), 0.1)
		near(t, "native size", only(t, w).Size, 12*pixel, 1e-6)
		near(t, "native width, in frames", float64(soleBatch(t, w).Width()[0]), 2*pixel, 1e-6)
		equal(t, "native", soleBatch(t, w).Material().Native, true)
		near(t, "default size", only(t, after(t, fxIn(t, dimensions, single+`"drag": 0`), 0.1)).Size, 8*pixel, 1e-6)
	}
}

func TestColours(t *testing.T) {
	for fields, want := range map[string][4]float64{ // a quarter through the life
		`"color": "#c84"`: {204, 136, 68, 255},
		`"color": "#ff800080", "endColor": "#0080ffff"`:                                {191, 128, 64, 160},
		`"color": "#ff8040", "colors": ["#80ff80"]`:                                    {128, 128, 32, 255},
		`"color": "#ff8040", "groups": {"count": 1, "colors": ["#80ff8040"]}`:          {128, 128, 32, 64},
		`"color": "#f00", "endColor": "#00f", "colorOverLife": [[0, "#80808080"]]`:     {96, 0, 32, 128},
		`"color": "#ff8040", "brightness": 4, "colorOverLife": [[0.5, "#ffffff40"]]  `: {255, 128, 64, 64},
	} {
		nearColor(t, fields, only(t, after(t, fx2D(t, single+fields), 0.25)).Color, want[0], want[1], want[2], want[3])
		a := want[3] / 255
		nearColor(t, fields+", drawn", unpacked(drawnAtAge(t, 2, fields, 0.25).Color()[0]), want[0]*a, want[1]*a, want[2]*a, want[3])
	}
}

func TestRandomLooks(t *testing.T) {
	type p = mote.Particle
	share := func(c uint8, low, high float64) float64 { return (float64(c) - low + 0.5) / (high - low + 1) }
	for fields, unit := range map[string]func(p) float64{ // half-way through the life
		`"size": 10, "endSize": [10, 30]`:                                                    func(p p) float64 { return p.Size/10 - 1 },
		`"size": 1, "sizeOverLife": {"keys": [[0, 0], [1, 4]], "or": [[0, 3]]}`:              func(p p) float64 { return p.Size - 2 },
		`"spin": [-100, 100]`:                                                                func(p p) float64 { return p.Rotation/100 + 0.5 },
		`"endRotation": [0, 100]`:                                                            func(p p) float64 { return p.Rotation / 50 },
		`"color": ["#00f", "#f00"]`:                                                          func(p p) float64 { return share(p.Color.R, 0, 510-float64(p.Color.R)-float64(p.Color.B)) },
		`"colorOverLife": {"keys": [[0, "#000"]], "or": [[0, "#0f0"]]}`:                      func(p p) float64 { return share(p.Color.G, 0, 255) },
		`"color": "#000", "endColor": "#808080", "endColorVariance": "#00007f00"`:            func(p p) float64 { return share(p.Color.B, 0, 127) },
		`"speed": 2, "speedOverLife": {"keys": [[0, 0]], "or": [[0, 1]]}`:                    func(p p) float64 { return -p.Position.Y },
		`"speed": 0.001, "radialAcceleration": [0, 60]`:                                      func(p p) float64 { return -p.Velocity.Y / 29 },
		`"orbit": {"radius": 1, "angle": [-180, 180]}`:                                       func(p p) float64 { return turns(p.Position.X, p.Position.Y) },
		`"orbit": {"radius": [1, 2]}`:                                                        func(p p) float64 { return p.Position.X - 1 },
		`"velocityOverLife": {"x": {"keys": [[0, 0]], "or": [[0, 2]]}, "y": [[0, 1]]}      `: func(p p) float64 { return p.Position.X },
	} {
		even(t, fields, mapped(particles(after(t, fx2D(t, burstOf(sampleSize)+fields), 0.5)), func(p p) []float64 { return []float64{unit(p)} }))
	}
}

func TestGroupsAreDealtInTurn(t *testing.T) {
	w := after(t, fx2D(t, `"rate": 2000, "groups": {"count": 3, "colors": ["#f00", "#0f0", "#00f"]},
		"sprite": {"name": "digits", "grid": [4, 1], "frames": [3, 0, 2], "play": "group"}`), 0.5)
	b := soleBatch(t, w)
	equal(t, "particles", b.Len(), 1000)
	for k, p := range particles(w) {
		if p.Group != k%3 || b.Frame()[k] != []uint32{3, 0, 2}[k%3] || b.Color()[k] != 0xff000000|0xff<<(8*(k%3)) {
			t.Fatalf("particle %d has group %d, frame %d and colour %x", k, p.Group, b.Frame()[k], b.Color()[k])
		}
	}
}

func TestRotations(t *testing.T) {
	const thrown = `"direction": 0, "speed": 100, "gravity": [0, 200], `
	for fields, want := range map[string]float64{ // at half a second
		`"rotation": 30, "spin": -100`:                             -20,
		`"rotation": 30, "spin": 500, "endRotation": 70`:           50,
		`"rotation": 30, "rotationOverLife": [[0, 0], [1, 80]]`:    70,
		thrown + `"align": "velocity", "rotation": 10`:             55,
		thrown + `"align": "launch", "rotation": 10`:               10,
		`"direction": 130, "align": "launch", "spin": 20`:          140,
		`"direction": -170, "speed": 1, "align": "velocity"`:       -170,
		`"orbit": {"radius": 50, "speed": 6}, "align": "velocity"`: 93,
	} {
		near(t, fields, only(t, after(t, fx2D(t, single+fields), 0.5)).Rotation, want, 0.1)
		near(t, fields+", drawn", float64(drawnAtAge(t, 2, fields, 0.5).Rotation()[0])*180/math.Pi, want, 1)
	}
	equal(t, "rotations of a sprite that never turns", len(drawnAtAge(t, 2, `"drag": 0`, 0).Rotation()), 0)
}

func TestFlipbooks(t *testing.T) {
	for fields, want := range map[string]string{ // at every tenth of a second
		``:                                  "0001122233",
		`, "cycles": 2`:                     "0012300123",
		`, "frames": [2, 0]`:                "2222200000",
		`, "fps": 10`:                       "0123012301",
		`, "fps": 5, "play": "once"`:        "0011223333",
		`, "fps": 10, "frames": [1, 1, 3] `: "1131131131",
	} {
		w, _ := play(t, fx2D(t, single+`"sprite": {"name": "sheet", "grid": [2, 2]`+fields+`}`), mote.PlayOptions{})
		got := ""
		for w.Update(frame * 3 / 2); w.Stats().Active > 0; steps(w, 6) {
			got += fmt.Sprint(soleBatch(t, w).Frame()[0])
		}
		equal(t, "frames"+fields, got, want)
	}
	for fields, advance := range map[string]uint32{`"play": "random"`: 0, `"fps": 10, "randomStart": true`: 3} {
		w := after(t, fx2D(t, burstOf(sampleSize)+`"sprite": {"name": "sheet", "grid": [32, 1], `+fields+`}`), 0.05)
		first := slices.Clone(soleBatch(t, w).Frame())
		run(w, 0.3)
		var picks [][]float64
		for i, now := range soleBatch(t, w).Frame() {
			picks = append(picks, []float64{float64(now) / 32})
			if now != (first[i]+advance)%32 {
				t.Fatalf("%s: frame %d became %d", fields, first[i], now)
			}
		}
		even(t, fields, picks)
	}
	b := drawnAtAge(t, 2, `"sprite": {"name": "sheet", "grid": [4, 1], "frames": [2]}`, 0)
	equal(t, "a single frame", fmt.Sprint(b.Frame(), b.FirstFrame()), "[] 2")
}

func TestMaterialCarriesTheEmittersFields(t *testing.T) {
	got := *drawnAtAge(t, 3, `"sprite": {"name": "coin", "anchor": [0.25, 1], "filter": "nearest"}, "blend": "overlay", "brightness": 2.5,
		"facing": "plane", "blendFactors": {"source": "dst-color", "destination": "one"}`, 0).Material()
	equal(t, "texture", got.Sheet.Name, "coin")
	equal(t, "material", got, mote.Material{
		Sheet: got.Sheet, Filter: effect.FilterNearest, Anchor: [2]float32{0.25, 1}, Blend: effect.BlendOverlay, Brightness: 2.5,
		Facing: effect.FacingPlane, Factors: effect.BlendFactors{Source: "dst-color", Destination: "one"},
	})
}

// orientationOf returns the vector part and the scalar part of an entry's quaternion.
func orientationOf(b mote.Batch, i int) (mote.Vec3, float64) {
	x, y, z, w := b.Orientation()
	v := xyz(float64(x[i]), float64(y[i]), float64(z[i]))
	if w == nil {
		return v, 0
	}
	return v, float64(w[i])
}

func TestSpritesStandInTheirInstancesFrame(t *testing.T) {
	quarter := mote.AxisAngle(xyz(0, 0, 1), 90)
	for _, path := range bothPaths {
		for fields, c := range map[string]struct {
			facing effect.Facing
			v      mote.Vec3
			w      float64
		}{
			`"facing": "plane"`:                  {effect.FacingPlane, xyz(0, 0, math.Sqrt(0.5)), math.Sqrt(0.5)},
			`"facing": "axis"`:                   {effect.FacingAxis, xy(-1, 0), 0},
			`"facing": "axis", "axis": [3,0,4]`:  {effect.FacingAxis, xyz(0, 0.6, 0.8), 0},
			`"align": "velocity", "speed": 3   `: {effect.FacingAxis, xy(-1, 0), 0},
		} {
			for _, mirror := range []bool{false, true} {
				w, _ := play(t, fx3D(t, single+fields+path), mote.PlayOptions{Orientation: quarter, Mirror: mirror})
				steps(w, 2)
				b, want := soleBatch(t, w), c.v
				if mirror && c.facing == effect.FacingAxis {
					want.Y = -want.Y
				}
				v, scalar := orientationOf(b, 0)
				equal(t, fields+": facing", b.Material().Facing, c.facing)
				nearVec(t, fmt.Sprint(fields, path, " mirrored: ", mirror), v, want, 1e-5)
				near(t, fields+": w", scalar, c.w, 1e-5)
			}
		}
	}
}

func TestMeshesTumbleAboutTheirOwnAxes(t *testing.T) {
	w := after(t, fx3D(t, burstOf(sampleSize)+`"mesh": "shard", "size": 0.3, "rotation": 20, "spin": 120`), 16.0/60)
	b := soleBatch(t, w)
	m := b.Material()
	equal(t, "material", fmt.Sprint(m.Kind, m.Mesh, m.Sheet == nil), fmt.Sprint(mote.Meshes, effect.MeshShard, true))
	equal(t, "edge", b.Width()[0], 0.3)
	var axes []mote.Vec3
	var spots [][]float64
	for i := range b.Len() {
		v, _ := orientationOf(b, i)
		axis := times(v, 1/length(v))
		axes, spots = append(axes, axis), append(spots, []float64{axis.Y/2 + 0.5, turns(axis.X, axis.Z)})
	}
	even(t, "axes", spots)
	run(w, 0.5)
	b = soleBatch(t, w)
	sin, cos := math.Sincos((20 + 120*0.75) / 2 * math.Pi / 180)
	for i, axis := range axes[:50] {
		v, scalar := orientationOf(b, i)
		nearVec(t, "axis", v, times(axis, sin), 1e-4)
		near(t, "w", scalar, cos, 1e-4)
	}
}
