package paint

import (
	"image"
	"image/color"
	"math"
	"testing"
	"unsafe"

	"github.com/motefx/mote"
	"github.com/motefx/mote/effect"
	"github.com/motefx/mote/internal/engine/program"
	"github.com/motefx/mote/internal/picture/quad"
)

func stage() *image.RGBA { return canvas(100, 100, color.RGBA{}) }

func mesh(shape effect.Mesh, x, y, z float32) quad.Batch {
	b := standing(x, y, z, 1)
	b.Material.Kind, b.Material.Mesh, b.Material.Sheet = mote.Meshes, shape, nil
	b.Material.Geometry = (*mote.Geometry)(unsafe.Pointer(program.Solid(shape)))
	return b
}

func TestNearerIsLarger(t *testing.T) {
	for depth, want := range map[float32]image.Rectangle{
		1: image.Rect(30, 30, 70, 70), 2: image.Rect(40, 40, 60, 60), 11: {}, 0.04: {}, -1: {},
	} {
		b := standing(0, 0, -depth, 0.8)
		b.View.Camera.Far = 10
		if got, _ := inked(paint(t, stage(), b, flag())); got != want {
			t.Errorf("at depth %v it covers %v, want %v", depth, got, want)
		}
	}
}

// quarters names the colours around the middle of the stage, in reading order.
func quarters(m *image.RGBA) string {
	return letters(m.SubImage(image.Rect(49, 49, 51, 51)).(*image.RGBA))
}

func TestFacing(t *testing.T) {
	for name, c := range map[string]struct {
		eye    mote.Vec3
		change func(b *quad.Batch)
		want   string
	}{
		"camera":             {mote.Vec3{X: 2, Y: 1, Z: -1}, func(*quad.Batch) {}, "rg bw"},
		"camera, from above": {mote.Vec3{Y: 2}, func(*quad.Batch) {}, "rg bw"},
		"clockwise":          {mote.Vec3{Z: 2}, func(b *quad.Batch) { b.Rotation = []float32{math.Pi / 2} }, "br wg"},
		"upright in the world when the head rolls": {
			mote.Vec3{Z: 2}, func(b *quad.Batch) { b.View.Camera.Orientation = mote.AxisAngle(mote.Vec3{Z: 1}, 90) }, "br wg",
		},
		"plane, from above": {mote.Vec3{Y: 2}, func(b *quad.Batch) { b.Material.Facing = effect.FacingPlane }, "rg bw"},
		"plane, edge on":    {mote.Vec3{Z: 2}, func(b *quad.Batch) { b.Material.Facing = effect.FacingPlane }, ".. .."},
		"plane, stood up, from behind": {mote.Vec3{Z: -2}, func(b *quad.Batch) {
			b.Material.Facing = effect.FacingPlane
			b.OrientationX, b.OrientationY, b.OrientationZ, b.OrientationW = []float32{math.Sqrt2 / 2}, []float32{0}, []float32{0}, []float32{math.Sqrt2 / 2}
		}, "gr wb"},
		"axis along x": {mote.Vec3{Z: 2}, func(b *quad.Batch) {
			b.Material.Facing, b.OrientationX, b.OrientationY, b.OrientationZ = effect.FacingAxis, []float32{1}, []float32{0}, []float32{0}
		}, "br wg"},
	} {
		b := standing(0, 0, 0, 1)
		b.View.Camera.Position = c.eye
		b.View.Camera = b.View.Camera.LookAt(mote.Vec3{})
		c.change(&b)
		if got := quarters(paint(t, stage(), b, flag())); got != c.want {
			t.Errorf("%s: drew %q, want %q", name, got, c.want)
		}
	}
}

func TestAxisSpritesShortenFromAbove(t *testing.T) {
	b := standing(0, 0, 0, 8)
	b.Material.Facing, b.OrientationX, b.OrientationY, b.OrientationZ = effect.FacingAxis, []float32{0}, []float32{1}, []float32{0}
	b.View.Camera = mote.Camera{Position: mote.Vec3{X: 50, Y: 50 * math.Sqrt(3)}, FOV: 2 * math.Atan(0.1) * 180 / math.Pi, Near: 1}.LookAt(mote.Vec3{})
	// 5 pixels a metre, from 60 degrees up.
	if _, area := inked(paint(t, stage(), b, flag())); math.Abs(area-40*20) > 16 {
		t.Errorf("it covers %v pixels, want 40 by 20", area)
	}
}

func TestFloorThroughTheNearPlaneMatchesRayCasting(t *testing.T) {
	b := standing(0, -1, -1, 8)
	b.Material.Facing, b.Material.Filter, b.View.Camera.Near = effect.FacingPlane, effect.FilterLinear, 1.25
	got := paint(t, stage(), b, flag())
	for i := range 100 * 100 {
		right, down := (float64(i%100)+0.5-50)/50, (float64(i/100)+0.5-50)/50
		depth := 1 / down
		u, v := right*depth/4+1, (1-depth)/4+1
		inside := min(u, 2-u, v, 2-v, depth-1.25)
		var want [4]float64
		if inside > 0 {
			want = bilinear(flag(), u, v)
		}
		if c := got.RGBAAt(i%100, i/100); math.Abs(inside) > 1e-4 && !near(c, want, 1.5) {
			t.Fatalf("pixel %d, %d = %v, want %.4f", i%100, i/100, c, want)
		}
	}
}

func TestRibbonInSpaceFacesTheEye(t *testing.T) {
	b := ribbon(0.4, 1, 0, 0, 0, -1, 0)
	b.Z, b.View = []float32{-2, -2, -2}, standing(0, 0, 0, 0).View
	got := paint(t, stage(), b, flag())
	if bounds, area := inked(got); bounds != image.Rect(25, 45, 75, 55) || area != 500 || quarters(got) != "rg bw" {
		t.Errorf("it covers %v pixels of %v, and shows %q", area, bounds, quarters(got))
	}
}

func TestCubeFacesAreShadedByTheirNormals(t *testing.T) {
	got := paint(t, stage(), mesh(effect.MeshCube, -1, -1, -2.5), nil)
	for name, c := range map[string]struct {
		x, y    int
		towards float64
	}{"front": {25, 75, 3.0 / 7}, "top": {30, 60, 6.0 / 7}, "right": {40, 70, 2.0 / 7}} {
		v := 0.65 + 0.35*c.towards
		if pixel := got.RGBAAt(c.x, c.y); !near(pixel, [4]float64{v, v, v, 1}, 0.52) {
			t.Errorf("the %s is %v, want a grey of %.3f", name, pixel, v)
		}
	}
}

// Seen from any side, a closed convex solid's front faces cover its outline once.
func TestMeshesAreClosedAndConvex(t *testing.T) {
	for _, shape := range []effect.Mesh{effect.MeshCube, effect.MeshShard} {
		for i := range 100 {
			q := mote.AxisAngle(mote.Vec3{X: math.Sin(float64(i)), Y: math.Cos(float64(i)), Z: 0.4}, float64(i)*37)
			b := mesh(shape, 0, 0, -1.5)
			b.OrientationX, b.OrientationY, b.OrientationZ, b.OrientationW = []float32{float32(q.X)}, []float32{float32(q.Y)}, []float32{float32(q.Z)}, []float32{float32(q.W)}
			b.Material.Blend, b.Color[0] = effect.BlendAdd, 100<<24
			got := paint(t, stage(), b, nil)
			if a := got.RGBAAt(50, 50).A; a != 100 {
				t.Fatalf("%s %d: alpha %d in the middle, want 100", shape, i, a)
			}
			for y := range 100 {
				changes := 0
				for x := 1; x < 100; x++ {
					if got.RGBAAt(x, y).A != got.RGBAAt(x-1, y).A {
						changes++
					}
				}
				if changes > 2 {
					t.Fatalf("%s %d: row %d has a gap or a second coat", shape, i, y)
				}
			}
		}
	}
}

func TestNearerMeshHidesFartherOne(t *testing.T) {
	b := mesh(effect.MeshCube, 0, 0, -2)
	b.X, b.Y, b.Z, b.Width, b.Color = []float32{0, 0}, []float32{0, 0}, []float32{-2, -4}, []float32{1, 1}, []uint32{pack(red), pack(blue)}
	if c := paint(t, stage(), b, nil).RGBAAt(50, 50); c.R == 0 || c.B != 0 {
		t.Errorf("the middle is %v, want the red cube", c)
	}
}
