package points_test

import (
	"image"
	"image/color"
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/motefx/mote"
	"github.com/motefx/mote/points"
)

var red, blue = color.NRGBA{R: 255, A: 255}, color.NRGBA{B: 255, A: 255}

func TestFromImageGivesAFramesOpaquePixels(t *testing.T) {
	sheet := image.NewNRGBA(image.Rect(0, 0, 8, 2))
	sheet.SetNRGBA(0, 0, blue)
	sheet.SetNRGBA(7, 0, red)
	sheet.SetNRGBA(4, 1, blue)
	sheet.SetNRGBA(5, 1, color.NRGBA{R: 255, A: 100})
	frame := sheet.SubImage(image.Rect(4, 0, 8, 2))
	for options, want := range map[points.ImageOptions][2]mote.Vec3{
		{}:                   {{X: 1.5, Y: -0.5}, {X: -1.5, Y: 0.5}},
		{Size: 8, YUp: true}: {{X: 6, Y: 2}, {X: -6, Y: -2}},
	} {
		got, err := points.FromImage(frame, options)
		if err != nil || !slices.Equal(got, []mote.BirthPoint{{Position: want[0], Color: red}, {Position: want[1], Color: blue}}) {
			t.Errorf("%+v: got %v, %v, want red at %v and blue at %v", options, got, err, want[0], want[1])
		}
	}
}

// A square of area 1 that faces +z, and a triangle of area 3 that faces +x.
func twoFaces() points.Mesh {
	return points.Mesh{
		Positions: []mote.Vec3{{}, {X: 1}, {X: 1, Y: 1}, {Y: 1}, {X: 5}, {X: 5, Y: 2}, {X: 5, Z: 3}},
		Indices:   []int{0, 1, 2, 0, 2, 3, 4, 5, 6},
	}
}

func TestFromMeshSpreadsPointsByArea(t *testing.T) {
	m := twoFaces()
	m.Colors = []color.NRGBA{red, red, red, red, blue, blue, blue}
	got, err := points.FromMesh(m, 1600)
	if err != nil || len(got) != 1600 {
		t.Fatal(len(got), err)
	}
	var quarters [4]int
	for _, p := range got {
		switch at := p.Position; {
		case at.X <= 1 && at.Z == 0 && p.Normal == mote.Vec3{Z: 1} && p.Color == red:
			quarters[int(2*at.X)+2*int(2*at.Y)]++
		case math.Abs(at.X-5) > 1e-9 || at.Y < 0 || at.Z < 0 || at.Y/2+at.Z/3 > 1+1e-9 || p.Normal != mote.Vec3{X: 1} || p.Color != blue:
			t.Fatalf("%+v is on neither face", p)
		}
	}
	for _, n := range quarters {
		if n < 92 || n > 108 {
			t.Errorf("the square's quarters have %v points, want about 100 each", quarters)
		}
	}
}

func TestFromMeshReadsATextureAndNormals(t *testing.T) {
	texture := image.NewNRGBA(image.Rect(0, 0, 1, 2))
	texture.SetNRGBA(0, 0, red)
	texture.SetNRGBA(0, 1, blue)
	up := mote.Vec3{Y: 2}
	got, err := points.FromMesh(points.Mesh{
		Positions: []mote.Vec3{{}, {X: 1}, {Y: 1}}, Normals: []mote.Vec3{up, up, up}, Texture: texture, UVs: [][2]float64{{0, 1}, {1, 1}, {0, 0}},
	}, 50)
	if err != nil {
		t.Fatal(err)
	}
	for _, p := range got {
		if (p.Color == red) != (p.Position.Y > 0.5) || p.Normal != (mote.Vec3{Y: 1}) {
			t.Errorf("%+v: want red above the middle only, and the normal +y", p)
		}
	}
}

func TestBadInputIsAnError(t *testing.T) {
	for want, change := range map[string]func(*points.Mesh){
		"Indices[0] is 7": func(m *points.Mesh) { m.Indices[0] = 7 },
		"7 corners":       func(m *points.Mesh) { m.Indices = nil },
		"1 normals":       func(m *points.Mesh) { m.Normals = make([]mote.Vec3, 1) },
		"not finite":      func(m *points.Mesh) { m.Positions[1].X = math.NaN() },
		"no area":         func(m *points.Mesh) { *m = points.Mesh{} },
	} {
		m := twoFaces()
		change(&m)
		if _, err := points.FromMesh(m, 10); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want an error with %q", err, want)
		}
	}
	if _, err := points.FromImage(image.NewNRGBA(image.Rect(0, 0, 4, 4)), points.ImageOptions{}); err == nil {
		t.Error("a clear image gave points")
	}
}
