package svg

import (
	"math"
	"slices"
	"strings"
	"testing"
)

// shapes gives the area that each covers in a picture of 100 by 100, and the height of its centre.
var shapes = map[string][2]float64{
	`<circle cx="50" cy="40" r="30"/>`:                                                                {900 * math.Pi, 40},
	`<rect x="10" y="10" width="60" height="40" rx="10" style="fill:#f00;opacity:0.5"/>`:              {(2000 + 100*math.Pi) / 2, 30},
	`<g transform="translate(50,50) rotate(90) scale(2)"><polygon points="0,0 15,-10 15,10"/></g>`:    {600, 70},
	`<path d="m10 10h40v20H10z"/>`:                                                                    {800, 20},
	`<path d="M20 50a30 30 0 0160 0z"/>`:                                                              {450 * math.Pi, 50 - 40/math.Pi},
	`<path d="M50 50h30A30 30 0 1 0 50 80z"/>`:                                                        {675 * math.Pi, 50 - 40/(3*math.Pi)},
	`<path d="M20 20Q50 80 80 20z"/>`:                                                                 {1200, 32},
	`<circle cx="50" cy="50" r="30" fill="none" stroke="red" stroke-width="10"/>`:                     {600 * math.Pi, 50},
	`<radialGradient id="g"><stop/><stop offset="100%" stop-opacity="0"/></radialGradient>` + gradual: {1600 * math.Pi / 3, 50},
}

const gradual = `<circle cx="50" cy="50" r="40" fill="url(#g)"/>`

func document(body string) []byte {
	return []byte(`<svg width="100" height="100" viewBox="0 0 100 100">` + body + `</svg>`)
}

func TestShapesCoverTheirAreas(t *testing.T) {
	for body, want := range shapes {
		img, leftOut, err := Paint(document(body))
		if err != nil || len(leftOut) > 0 {
			t.Fatal(body, leftOut, err)
		}
		area, height := 0.0, 0.0
		for i := range 100 * 100 {
			_, _, _, alpha := img.At(i%100, i/100).RGBA()
			area, height = area+float64(alpha)/0xffff, height+float64(alpha)/0xffff*(float64(i/100)+0.5)
		}
		if math.Abs(area/want[0]-1) > 0.04 || math.Abs(height/area-want[1]) > 0.3 {
			t.Errorf("%s: got an area of %.0f at a height of %.1f, want %.1f", body, area, height/area, want)
		}
	}
}

func TestWhatCannotBePaintedIsNamed(t *testing.T) {
	if _, leftOut, _ := Paint(document(`<text>a</text><g filter="url(#f)"/>`)); !slices.Equal(leftOut, []string{"<text>", "filter"}) {
		t.Errorf("got %q", leftOut)
	}
	for text, want := range map[string]string{
		`<svg width="9999" height="9"/>`: "from 1 to 2048", `<svg`: "syntax error", string(document(`<circle r="1e8"/>`)): "too much to paint",
	} {
		if _, _, err := Paint([]byte(text)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got the error %v, want one with %q", text, err, want)
		}
	}
}

func FuzzPaint(f *testing.F) {
	for body := range shapes {
		f.Add(document(body))
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		if img, _, err := Paint(data); err == nil && (img.Bounds().Empty() || img.Bounds().Dx() > maxSide) {
			t.Fatalf("got a picture of %v", img.Bounds())
		}
	})
}
