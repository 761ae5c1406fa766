package enginetest

import (
	"fmt"
	"image"
	"math"
	"testing"

	"github.com/motefx/mote"
	"github.com/motefx/mote/internal/geom"
	"github.com/motefx/mote/render/raster"
)

// meshZoo has every textured mesh, in every stance.
func meshZoo(t testing.TB, dimensions int) *mote.Effect {
	t.Helper()
	const common = `"rate": 9, "spread": 360, "speed": [1, 3], "size": [1, 2], "rotation": [0, 360], "spin": [-200, 200], `
	emitters := []string{
		common + `"mesh": {"type": "ring", "tilt": 50, "roll": 20}, "sprite": "fire"`,
		common + `"mesh": {"type": "arc", "angle": 100, "taper": [[0, 0], [1, 1]]}, "align": "velocity", "stretch": 0.1`,
		common + `"mesh": {"type": "cylinder", "depth": [1, 3], "depthOverLife": [[0, 0], [1, 2]]}, "space": "local"`,
		common + `"mesh": {"type": "cone", "tilt": 180}, "align": "velocity", "stretch": 0.2, "trail": {}`,
		common + `"mesh": "sphere", "endSize": 4, "height": [1, 2]`,
	}
	if dimensions == 3 {
		emitters = append(emitters,
			common+`"mesh": "arc", "facing": "plane", "sortByDepth": true`, common+`"mesh": "ring", "facing": "axis", "axis": [1, 1, 0]`)
	}
	return fxIn(t, dimensions, emitters...)
}

// placedVertex returns where a vertex of an entry lies in the world.
func placedVertex(b mote.Batch, i int, v *mote.Vertex) mote.Vec3 {
	axis, w := orientationOf(b, i)
	p := geom.Vec{X: float64(v.Position[0] * b.Width()[i]), Y: float64(v.Position[1] * b.Height()[i]), Z: float64(v.Position[2] * b.Depth()[i])}
	return add(drawnAt(b, i), mote.Vec3(geom.Quat{X: axis.X, Y: axis.Y, Z: axis.Z, W: w}.Turn(p)))
}

// vertexAt returns the vertex that shows a point of the sprite.
func vertexAt(t *testing.T, b mote.Batch, u, v float32) *mote.Vertex {
	t.Helper()
	vertices := b.Material().Geometry.Vertices
	for k := range vertices {
		if math.Abs(float64(vertices[k].U-u))+math.Abs(float64(vertices[k].V-v)) < 1e-5 {
			return &vertices[k]
		}
	}
	t.Fatalf("no vertex at %v, %v", u, v)
	return nil
}

func TestMeshVerticesLieWhereTheManualSays(t *testing.T) {
	const arc, half = `"mesh": {"type": "arc", "angle": 180`, math.Sqrt2 / 2
	for _, c := range []struct {
		dimensions int
		fields     string
		u, v       float32
		want       mote.Vec3
	}{
		{2, `"mesh": "ring"`, 0.5, 0, xy(1, 0)},
		{2, `"mesh": "ring"`, 0.75, 1, xy(0, 0.5)},
		{2, `"mesh": "ring", "height": 6`, 0.25, 0, xy(0, -3)},
		{2, arc + `, "innerRadius": 0.2}`, 0, 1, xy(0, -0.2)},
		{2, arc + `, "taper": [[0, 0], [1, 1]]}`, 0.5, 1, xy(0.75, 0)},
		{2, arc + `, "tilt": 60}, "rotation": 90`, 0.5, 0, xyz(0, 0.5, math.Sqrt(0.75))},
		{2, arc + `, "tilt": 60, "roll": 90}, "rotation": 90`, 0.5, 0, xyz(-0.5, 0, math.Sqrt(0.75))},
		{2, `"mesh": "cone", "height": 8, "sprite": {"builtin": "square", "anchor": [0.5, 1]}`, 0.5, 0, xy(0, -8)},
		{2, `"mesh": "cone", "align": "velocity", "direction": 180, "speed": 10, "stretch": 0.4`, 0.5, 0, xy(-3, 0)},
		{2, `"mesh": "cone", "align": "launch", "direction": 90`, 0.5, 0, xy(0, 1)},
		{3, `"mesh": "ring", "facing": "plane"`, 0.75, 0, xyz(0, 0, 1)},
		{3, `"mesh": "ring", "facing": "plane", "rotation": 90`, 0.5, 0, xyz(0, 0, 1)},
		{3, `"mesh": "cylinder", "height": 6`, 0.75, 1, xyz(1, -3, 0)},
		{3, `"mesh": "cylinder", "rotation": 90`, 0.75, 0, xyz(0, 1, 1)},
		{3, `"mesh": {"type": "cylinder", "depth": 10}`, 0.5, 0, xyz(0, 1, 5)},
		{3, `"mesh": {"type": "cylinder", "profile": [[0, 1], [0.3, 4], [1, 1]]}`, 0.5, 0.7, xyz(0, -0.4, 4)},
		{3, `"mesh": "cone"`, 0.5, 0.75, xyz(0, -0.5, 0.75)},
		{3, `"mesh": "cone", "axis": [0, 0, -5]`, 0.5, 0, xyz(0, 0, -1)},
		{3, `"mesh": {"type": "cone", "tilt": 90}`, 0.5, 0, xyz(0, 0, 1)},
		{3, `"mesh": "cone", "align": "velocity", "direction": [1, 0, 1], "speed": 1`, 0.5, 0, xyz(half, 0, half)},
		{3, `"mesh": "sphere"`, 0.5, 0.25, xyz(0, half, half)},
	} {
		b := soleBatch(t, after(t, fxIn(t, c.dimensions, burstOf(1)+`"size": 2, `+c.fields), 0.1))
		nearVec(t, c.fields, sub(placedVertex(b, 0, vertexAt(t, b, c.u, c.v)), drawnAt(b, 0)), c.want, 1e-3)
	}
}

func TestEachAxisOfAMeshFollowsItsOwnCurve(t *testing.T) {
	const sizes = `"size": 2, "endSize": 4, "sizeOverLife": [[0, 1], [1, 3]], `
	for fields, want := range map[string]mote.Vec3{
		`"mesh": "sphere"`: {X: 6, Y: 6, Z: 6},
		`"height": 5, "heightOverLife": [[0, 1], [1, 0]], "mesh": {"type": "sphere", "depth": 7}`: {X: 6, Y: 2.5, Z: 14},
		`"mesh": {"type": "sphere", "depthOverLife": [[0, 0], [1, 1]]}`:                           {X: 6, Y: 6, Z: 1.5},
	} {
		w, _ := play(t, fx3D(t, burstOf(1)+sizes+fields), mote.PlayOptions{Scale: 10})
		steps(w, 31)
		b := soleBatch(t, w)
		nearVec(t, fields, xyz(float64(b.Width()[0]), float64(b.Height()[0]), float64(b.Depth()[0])), times(want, 10), 1e-3)
	}
}

func TestMeshColoursMultiplyAndHaveARowAtEachKey(t *testing.T) {
	b := soleBatch(t, after(t, fx2D(t, burstOf(1)+`"mesh": {"type": "ring", "segments": 4,
		"colorAround": [[0, "#ff0000"], [1, "#0000ff"]], "colorAcross": [[0, "#ffffff00"], [0.9, "#ffffff"], [1, "#ffffff00"]]}`), 0.1))
	for v, alpha := range map[float32]float64{1: 0, 0.5: 0.5 / 0.9, 0.1: 1, 0: 0} {
		for k, got := range vertexAt(t, b, 0.25, v).Color {
			near(t, fmt.Sprint("channel ", k, " at ", v), float64(got), [4]float64{0.75, 0, 0.25, 1}[k]*alpha, 1e-6)
		}
	}
}

// photograph draws one particle of an instance that is turned, and perhaps mirrored.
func photograph(t *testing.T, world int, fx *mote.Effect, mirrored bool) *image.RGBA {
	t.Helper()
	w := newWorld(t, mote.Config{Dimensions: world})
	options, camera := mote.PlayOptions{Rotation: 25, Mirror: mirrored}, mote.Camera{Width: 96, Height: 96, Zoom: 0.3, Rotation: 10}
	if world == 3 {
		camera = mote.Camera{Width: 96, Height: 96, Position: xyz(2, 1.5, -2.5)}.LookAt(mote.Vec3{})
		options.Orientation = mote.AxisAngle(xyz(1, 2, -1), 40)
	}
	w.Play(fx, options)
	steps(w, 6)
	picture := image.NewRGBA(image.Rect(0, 0, 96, 96))
	must(t, raster.Renderer{}.Draw(picture, w.Batches(camera)))
	return picture
}

// A full ring of four segments is a square that stands on a corner.
func TestARingStandsAsASpriteDoes(t *testing.T) {
	for _, c := range []struct {
		world, dimensions int
		fields            string
	}{
		{2, 2, `"spin": 90`}, {2, 2, `"align": "velocity", "speed": 20`}, {2, 2, `"align": "launch"`}, {2, 2, `"space": "local"`},
		{3, 2, `"spin": 90`}, {3, 2, `"align": "velocity", "speed": 20`},
		{3, 3, `"facing": "camera"`}, {3, 3, `"facing": "plane"`}, {3, 3, `"facing": "plane", "space": "local"`},
		{3, 3, `"facing": "axis", "axis": [1, 2, 0]`}, {3, 3, `"align": "velocity", "speed": 1, "direction": [1, 1, 0]`},
	} {
		side := map[int]float64{2: 90, 3: 1}[c.dimensions]
		square := fmt.Sprintf(`"size": %g, "rotation": 20, "sprite": {"builtin": "square", "anchor": [0, 0]}, `, side)
		ring := fmt.Sprintf(`"size": %g, "rotation": 65, "sprite": {"builtin": "square", "anchor": [0, 0.5]},
			"mesh": {"type": "ring", "segments": 4, "innerRadius": 0}, `, side*math.Sqrt2)
		for _, mirrored := range []bool{false, true} {
			want := photograph(t, c.world, fxIn(t, c.dimensions, burstOf(1)+square+c.fields), mirrored)
			got := photograph(t, c.world, fxIn(t, c.dimensions, burstOf(1)+ring+c.fields), mirrored)
			covered, wrong := 0, 0
			for i := 3; i < len(want.Pix); i += 4 {
				covered += int(want.Pix[i] / 255)
				if want.Pix[i] != got.Pix[i] {
					wrong++
				}
			}
			if covered < 50 || wrong > 2 {
				t.Errorf("%v, mirrored %v: %d pixels differ from the sprite's %d", c, mirrored, wrong, covered)
			}
		}
	}
}

func TestTheNearSideOfAMeshCoversTheFarSide(t *testing.T) {
	// The sphere is red at the front, and blue at the back.
	const sphere = `"sprite": "square", "mesh": {"type": "sphere", "colorAround": [[0.2, "#00f"], [0.3, "#f00"], [0.7, "#f00"], [0.8, "#00f"]]}`
	for _, world := range []int{2, 3} {
		for _, mirrored := range []bool{false, true} {
			for rotation, want := range map[int]string{0: "{255 0 0 255}", 180: "{0 0 255 255}"} {
				fx := fx2D(t, fmt.Sprintf(`%s"size": 100, "rotation": %d, %s`, burstOf(1), rotation, sphere))
				equal(t, fmt.Sprint(world, mirrored, rotation), fmt.Sprint(photograph(t, world, fx, mirrored).RGBAAt(48, 48)), want)
			}
		}
	}
}

func TestOutlineFadeFollowsTheAngleToTheEye(t *testing.T) {
	w := after(t, fx2D(t, burstOf(1)+`"size": 200, "sprite": "square", "color": "#400000", "blend": "add",
		"mesh": {"type": "cylinder", "outlineFade": 0.8, "segments": 128}`), 0.1)
	picture := image.NewRGBA(image.Rect(0, 0, 200, 2))
	must(t, raster.Renderer{}.Draw(picture, w.Batches(mote.Camera{Width: 200, Height: 2})))
	for x := range 200 {
		sine := (float64(x) - 99.5) / 100
		share := min((1-sine*sine)/(0.8*0.8), 1)
		near(t, fmt.Sprint("red at ", x), float64(picture.RGBAAt(x, 0).R), 2*64*share*share*(3-2*share), 2)
	}
}

func TestBoundsAndCullingHoldAllOfAMesh(t *testing.T) {
	const column = `"size": 1, "height": 2, "sprite": {"builtin": "square", "anchor": [0.5, 1]}, "mesh": {"type": "cylinder", "depth": 30}`
	for _, fx := range []*mote.Effect{meshZoo(t, 3), fx3D(t, burstOf(1)+column)} {
		w, in := play(t, fx, mote.PlayOptions{})
		run(w, 0.7)
		low, high := in.Bounds()
		for _, b := range w.Batches(mote.Camera{}) {
			for i := 0; i < b.Len() && b.Material().Kind == mote.Meshes; i++ {
				for _, v := range b.Material().Geometry.Vertices {
					p := placedVertex(b, i, &v)
					if min(p.X-low.X, p.Y-low.Y, p.Z-low.Z, high.X-p.X, high.Y-p.Y, high.Z-p.Z) < -1e-4 {
						t.Fatalf("%s: %v is outside %v to %v", b.Material().Mesh, p, low, high)
					}
				}
			}
		}
	}
	w := after(t, fx3D(t, burstOf(1)+column), 0.1)
	for z, want := range map[float64]int{-12: 1, -100: 0} { // the camera looks away from the mesh's middle
		equal(t, fmt.Sprint("batches from ", z), len(w.Batches(mote.Camera{Width: 10, Height: 10, Position: xyz(0, 0, z)})), want)
	}
}

func TestMeshesDoNotAllocateInAFrame(t *testing.T) {
	inBoth(t, func(t *testing.T, dimensions int) {
		w := after(t, meshZoo(t, dimensions), 1)
		equal(t, "allocations", testing.AllocsPerRun(1, func() {
			for range 30 {
				steps(w, 1)
				w.Batches(mote.Camera{})
			}
		}), 0)
	})
}

func TestReducedMotionSlowsAMeshsSpin(t *testing.T) {
	w := newWorld(t, mote.Config{ReducedMotion: true})
	w.Play(fx2D(t, burstOf(2)+`"mesh": "arc", "size": 2, "spin": 120`), mote.PlayOptions{})
	steps(w, 31)
	b := soleBatch(t, w)
	nearVec(t, "the middle", placedVertex(b, 0, vertexAt(t, b, 0.5, 0)), polar(1, 30), 1e-3)
}
