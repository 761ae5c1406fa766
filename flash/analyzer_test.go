package flash

import (
	"image"
	"image/color"
	"image/draw"
	"math"
	"testing"
)

var (
	view  = image.Rect(0, 0, viewWidth, viewHeight)
	patch = image.Rect(400, 300, 560, 460) // 29% of a field

	black, white, red = grey(0), grey(255), color.RGBA{255, 0, 0, 255}
)

func grey(level uint8) color.RGBA { return color.RGBA{level, level, level, 255} }

// analyze reports on a sequence in which the places take a colour at each frame.
func analyze(frames int, colorAt func(frame int) color.RGBA, places ...image.Rectangle) Report {
	picture, sampled := image.NewRGBA(view), samples().NewImage()
	var a analyzer
	sequence := run{readings: make([]reading, 1)}
	for frame := range frames {
		for _, place := range places {
			draw.Draw(picture, place, image.NewUniform(colorAt(frame)), image.Point{}, draw.Src)
		}
		for y := range viewHeight {
			for i, x := range samples().Columns(y) {
				*(*[4]uint8)(sampled.Pix[sampled.PixOffset(i, y):]) = [4]uint8(picture.Pix[picture.PixOffset(int(x), y):])
			}
		}
		if frame == 0 {
			a.start(sampled)
		} else {
			sequence.readings = append(sequence.readings, a.next(sampled))
		}
	}
	var report Report
	report.add(sequence, "")
	report.Passed = len(report.Failures) == 0
	return report
}

// alternate changes between two colours every so many frames.
func alternate(a, b color.RGBA, every int) func(int) color.RGBA {
	return func(frame int) color.RGBA { return [...]color.RGBA{a, b}[frame/every%2] }
}

func failed(r Report) (found string) {
	for _, f := range r.Failures {
		found += string(f.Kind)
	}
	return found
}

// The figures in the names are worked out from the W3C's formula for relative
// luminance, and the CIE's for u'v'.
func TestColourThresholds(t *testing.T) {
	for _, c := range []struct {
		name string
		a, b color.RGBA
		want string
	}{
		{"luminance changes by 0.0999", black, grey(89), ""},
		{"luminance changes by 0.1022", black, grey(90), "general"},
		{"the darker state is 0.807", grey(232), white, ""},
		{"the darker state is 0.799", grey(231), white, "general"},
		{"red and grey of one luminance", red, grey(127), "red"},
		{"red and black", red, black, "generalred"},
		{"green and grey of one luminance", color.RGBA{0, 255, 0, 255}, grey(220), ""},
		{"red's share is 0.7999", color.RGBA{255, 0, 137, 255}, color.RGBA{0, 140, 0, 255}, ""},
		{"red's share is 0.8024", color.RGBA{255, 0, 136, 255}, color.RGBA{0, 140, 0, 255}, "red"},
		{"u'v' changes by 0.1987", color.RGBA{255, 66, 66, 255}, grey(140), ""},
		{"u'v' changes by 0.2001", color.RGBA{255, 65, 65, 255}, grey(140), "red"},
		{"(R-G-B)*320 changes by 19.6", color.RGBA{70, 0, 0, 255}, black, ""},
		{"(R-G-B)*320 changes by 20.2", color.RGBA{71, 0, 0, 255}, black, "red"},
		{"two dark reds, one level apart", color.RGBA{71, 0, 0, 255}, color.RGBA{70, 0, 0, 255}, ""},
		{"red and a red that is almost black", color.RGBA{150, 0, 0, 255}, color.RGBA{9, 0, 0, 255}, "red"},
	} {
		for _, sequence := range []func(int) color.RGBA{alternate(c.a, c.b, 1), alternate(c.b, c.a, 1)} {
			if got := failed(analyze(9, sequence, patch)); got != c.want {
				t.Errorf("%s: failed %q, want %q", c.name, got, c.want)
			}
		}
	}
}

func TestThreeFlashesInASecondPassAndMoreFail(t *testing.T) {
	for kind, pair := range map[string][2]color.RGBA{"general": {black, white}, "red": {red, grey(127)}} {
		threeHertz := alternate(pair[0], pair[1], 10)
		if got := failed(analyze(130, threeHertz, patch)); got != "" {
			t.Errorf("three %s flashes a second failed %q", kind, got)
		}
		oneEarly := func(frame int) color.RGBA { return threeHertz(frame + frame/69) }
		r := analyze(75, oneEarly, patch)
		if failed(r) != kind || r.Failures[0].Flashes != 3.5 {
			t.Errorf("seven %s transitions in under a second gave %+v", kind, r.Failures)
		}
	}
}

func TestGradualChangesAddUpBetweenPeaks(t *testing.T) {
	wave := func(top float64) func(int) color.RGBA {
		return func(frame int) color.RGBA { return grey(uint8(top * math.Abs(float64(frame%14)-7) / 7)) }
	}
	if got := failed(analyze(70, wave(90), patch)); got != "general" {
		t.Errorf("a wave 0.1022 high failed %q, want general", got)
	}
	if got := failed(analyze(70, wave(89), patch)); got != "" {
		t.Errorf("a wave 0.0999 high failed %q", got)
	}
	stairs := func(frame int) color.RGBA { return grey([]uint8{0, 92, 128, 154, 176, 194, 211, 226, 240}[frame]) }
	if got := failed(analyze(9, stairs, patch)); got != "" {
		t.Errorf("eight rises with no fall failed %q", got)
	}
}

func TestAreaThreshold(t *testing.T) {
	quarter := image.Rect(0, 0, 176, 124) // 21,824 pixels: exactly a quarter of 341 by 256
	at := func(r image.Rectangle, x, y int) image.Rectangle { return r.Add(image.Pt(x, y)) }
	speck, half := image.Rect(0, 0, 2, 2), image.Rect(0, 0, 110, 100)
	for _, c := range []struct {
		name   string
		places []image.Rectangle
		want   string
	}{
		{"a quarter of a field", []image.Rectangle{at(quarter, 500, 300)}, ""},
		{"four pixels more", []image.Rectangle{at(quarter, 500, 300), at(speck, 700, 500)}, "general"},
		{"in the top left corner", []image.Rectangle{quarter, at(speck, 176, 0)}, "general"},
		{"in the bottom right corner", []image.Rectangle{at(quarter, 848, 644), at(speck, 846, 766)}, "general"},
		{"two parts as wide as a field", []image.Rectangle{at(half, 100, 0), at(half, 330, 0)}, "general"},
		{"two parts wider than a field", []image.Rectangle{at(half, 100, 0), at(half, 334, 0)}, ""},
		{"two parts as tall as a field", []image.Rectangle{at(half, 0, 100), at(half, 0, 256)}, "general"},
		{"two parts taller than a field", []image.Rectangle{at(half, 0, 100), at(half, 0, 258)}, ""},
		{"a thin strip across the view", []image.Rectangle{image.Rect(0, 100, viewWidth, 162)}, ""},
	} {
		if got := failed(analyze(9, alternate(black, white, 1), c.places...)); got != c.want {
			t.Errorf("%s: failed %q, want %q", c.name, got, c.want)
		}
	}
}

func TestNoPatternSlipsBetweenTheSamples(t *testing.T) {
	for name, lit := range map[string]func(x, y int) bool{
		"odd rows":       func(_, y int) bool { return y%2 == 1 },
		"even columns":   func(x, _ int) bool { return x%2 == 0 },
		"a checkerboard": func(x, y int) bool { return ((x+1)/4+(y+1)/4)%2 == 0 },
	} {
		var places []image.Rectangle
		for i := range 240 * 240 {
			if x, y := i%240, i/240; lit(x, y) {
				places = append(places, image.Rect(x, y, x+1, y+1))
			}
		}
		got, want := analyze(9, alternate(black, white, 1), places...).Area, 240.0*240/2/(341*256)
		if math.Abs(got-want) > 0.01 {
			t.Errorf("%s: area = %.3f, want %.3f", name, got, want)
		}
	}
}

func TestAFailureSaysWhenWhereAndHowOften(t *testing.T) {
	strobe := func(frame int) color.RGBA { // five flashes a second, from 1.5 s to 2.5 s
		if frame < 90 || frame >= 150 {
			return black
		}
		return alternate(black, white, 6)(frame)
	}
	r := analyze(240, strobe, patch)
	if len(r.Failures) != 1 || r.Passed {
		t.Fatalf("got %+v, want one failure", r.Failures)
	}
	// The first seven transitions end at frame 126, and the last seven start at 108.
	f := r.Failures[0]
	if math.Abs(f.Start*60-66) > 1e-9 || math.Abs(f.End*60-167) > 1e-9 || f.Flashes != 5 {
		t.Errorf("got %+v, want 5 flashes a second from frame 66 to 167", f)
	}
	if want := 160.0 * 160 / (341 * 256); math.Abs(f.Area-want) > 1e-9 || math.Hypot(f.X-480, f.Y-380) > 2 {
		t.Errorf("got %+v, want an area of %v around 480,380", f, want)
	}
}
