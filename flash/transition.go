package flash

import (
	"math"
	"math/bits"
)

// The thresholds of WCAG 2.2, success criterion 2.3.1.
const (
	viewWidth, viewHeight   = 1024, 768
	fieldWidth, fieldHeight = 341, 256 // 10 degrees of vision, in that view
	areaLimit               = 0.25     // of a field

	// A flash is two transitions, and three flashes a second pass.
	transitionLimit = 6

	luminanceChange = 0.10
	darkerBelow     = 0.80

	redShare    = 0.8 // R/(R+G+B)
	redDistance = 0.2 // in CIE 1976 u'v'
	// Chromaticity means nothing near black, where one level of red would count
	// as saturated. The floor is the one in the criterion's WCAG 2.0 wording:
	// (R-G-B)*320 must change by more than 20.
	redChange = 20.0 / 320
)

// frameRate is how many times a second the view is sampled.
const frameRate = 60

// light is a colour in linear sRGB.
type light struct{ r, g, b float32 }

// linear maps an 8-bit sRGB channel to light.
var linear = func() (table [256]float32) {
	for i := range table {
		if v := float64(i) / 255; v <= 0.04045 {
			table[i] = float32(v / 12.92)
		} else {
			table[i] = float32(math.Pow((v+0.055)/1.055, 2.4))
		}
	}
	return table
}()

func (l light) luminance() float32 { return 0.2126*l.r + 0.7152*l.g + 0.0722*l.b }

// luminanceTracker follows one place's luminance between peaks and valleys.
type luminanceTracker struct {
	valley, peak float32 // since the last transition
	last         int8    // that transition's direction, or 0
}

func newLuminanceTracker(l light) luminanceTracker {
	return luminanceTracker{valley: l.luminance(), peak: l.luminance()}
}

// update reports whether l completes a transition that opposes the last one.
func (s *luminanceTracker) update(l light) bool {
	y := l.luminance()
	switch {
	case s.last <= 0 && y-s.valley >= luminanceChange && s.valley < darkerBelow:
		*s = luminanceTracker{y, y, 1}
	case s.last >= 0 && s.peak-y >= luminanceChange && y < darkerBelow:
		*s = luminanceTracker{y, y, -1}
	default:
		s.valley, s.peak = min(s.valley, y), max(s.peak, y)
		return false
	}
	return true
}

// hue is what the red threshold needs to know of a colour.
type hue struct {
	u, v      float32
	redness   float32 // R-G-B, or 0
	saturated bool
}

var pureRed = light{r: 1}.hue()

func (l light) hue() hue {
	redness := max(0, l.r-l.g-l.b)
	if max(l.r, l.g, l.b) <= redChange {
		l = light{1, 1, 1} // near black counts as grey
	}
	x, y, z := 0.4124*l.r+0.3576*l.g+0.1805*l.b, l.luminance(), 0.0193*l.r+0.1192*l.g+0.9505*l.b
	scale := 1 / (x + 15*y + 3*z)
	return hue{u: 4 * x * scale, v: 9 * y * scale, redness: redness, saturated: l.r >= redShare*(l.r+l.g+l.b)}
}

func (h hue) squaredDistance(to hue) float32 { return (h.u-to.u)*(h.u-to.u) + (h.v-to.v)*(h.v-to.v) }

// redAgainst reports whether going between h and other is a transition with h as its red end.
func (h hue) redAgainst(other hue) bool {
	return h.saturated && h.redness-other.redness > redChange && h.squaredDistance(other) > redDistance*redDistance
}

// redTracker is a [luminanceTracker] between saturated red and colours far from it.
type redTracker struct {
	reddest, farthest hue
	last              int8
}

func newRedTracker(l light) redTracker { return redTracker{reddest: l.hue(), farthest: l.hue()} }

func (s *redTracker) update(l light) bool {
	h := l.hue()
	switch {
	case s.last <= 0 && h.redAgainst(s.farthest):
		*s = redTracker{h, h, 1}
	case s.last >= 0 && s.reddest.redAgainst(h):
		*s = redTracker{h, h, -1}
	default:
		if h.saturated && (!s.reddest.saturated || h.redness > s.reddest.redness) {
			s.reddest = h
		}
		if h.squaredDistance(pureRed) > s.farthest.squaredDistance(pureRed) {
			s.farthest = h
		}
		return false
	}
	return true
}

// history is when one place made transitions: a bit for each frame, back from the newest.
type history struct {
	frames uint64
	newest int32
}

func (h *history) add(frame int32) { h.frames, h.newest = h.frames<<(frame-h.newest)|1, frame }

// lastSecond counts the transitions in the second that ends with frame.
func (h *history) lastSecond(frame int32) int {
	return bits.OnesCount64(h.frames << (frame - h.newest) & (1<<frameRate - 1))
}
