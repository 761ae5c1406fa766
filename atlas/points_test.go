package atlas

import (
	"image"
	"image/color"
	"math"
	"slices"
	"testing"

	"github.com/motefx/mote/effect"
)

func loadPoints(t *testing.T, assets Assets, p effect.Points) []effect.Vec3 {
	t.Helper()
	points, err := NewLoader(assets).Points(p)
	if err != nil {
		t.Fatal(err)
	}
	return points
}

func TestPointsAreCentredWithYDown(t *testing.T) {
	mask := image.NewAlpha(image.Rect(10, 10, 14, 12))
	mask.Pix = []byte{128, 127, 0, 0, 0, 0, 0, 255}
	got := loadPoints(t, picture{mask}, effect.Points{Image: "a.png", Size: 20, Spacing: 10})
	if want := []effect.Vec3{{X: -15, Y: -5}, {X: 15, Y: 5}}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestPointsFillADiscEvenlyFromTheFirst(t *testing.T) {
	mask := image.NewAlpha(image.Rect(-100, -100, 100, 100))
	for p := range pointsOf(mask.Rect) {
		if math.Hypot(float64(p.X)+0.5, float64(p.Y)+0.5) < 100 {
			mask.SetAlpha(p.X, p.Y, color.Alpha{A: 255})
		}
	}
	points := loadPoints(t, picture{mask}, effect.Points{Image: "a.png", Size: 2, Spacing: 0.03})
	if want := math.Pi / (0.03 * 0.03); math.Abs(float64(len(points))/want-1) > 0.01 {
		t.Errorf("got %d points, want about %.0f", len(points), want)
	}
	quadrants := map[[2]bool]int{}
	for _, p := range points[:400] {
		quadrants[[2]bool{p.X > 0, p.Y > 0}]++
	}
	for quadrant, n := range quadrants {
		if n < 85 || n > 115 {
			t.Errorf("quadrant %v has %d of the first 400 points", quadrant, n)
		}
	}
}

func TestAListOfPointsIsCopied(t *testing.T) {
	list := []effect.Vec3{{X: 1, Y: 2, Z: 3}}
	if got := loadPoints(t, nil, effect.Points{List: list}); !slices.Equal(got, list) || &got[0] == &list[0] {
		t.Errorf("got %v, want a copy of %v", got, list)
	}
}

func TestBadPoints(t *testing.T) {
	solid := image.Rect(0, 0, 4, 4)
	for _, c := range []struct {
		mask          image.Image
		size, spacing float64
		want          string
	}{
		{solid, 0, 1, "above 0"},
		{solid, 1, math.NaN(), "above 0"},
		{solid, 257, 1, "65,536 points"},
		{solid, 1e300, 1e-300, "4,096 along a side"},
		{solid, 1, 100, "no point"},
		{image.NewAlpha(solid), 4, 1, "no point"},
	} {
		_, err := NewLoader(picture{c.mask}).Points(effect.Points{Image: "a.png", Size: c.size, Spacing: c.spacing})
		wantError(t, err, c.want)
	}
}
