package godot

import (
	"math"

	"github.com/motefx/mote/effect"
	"github.com/motefx/mote/importer/internal/convert"
)

// param is a particle's setting: a number drawn once between low and high, times a curve over its life.
type param struct {
	low, high float64
	curve
}

func (p param) isZero() bool { return p.low == 0 && p.high == 0 }

func (p param) middle() float64 { return (p.low + p.high) / 2 }

// span returns the range of the draw, times a factor.
func (p param) span(times float64) effect.Range { return convert.Between(p.low*times, p.high*times) }

// value returns the setting for a draw from 0 to 1, at a moment of the life.
func (p param) value(draw, t float64) float64 { return lerp(p.low, p.high, draw) * p.factor(t) }

// isOldStyle reports whether a setting is written as in Godot 3, as a value and a randomness.
// Scenes that were converted to Godot 4 only in part have both styles.
func (s *system) isOldStyle(name string) bool {
	if s.process.get(name+"_min|"+name+"_max") != nil {
		return false
	}
	p := s.process.properties[name]
	return s.isGodot3 || p != nil && p.Type() == ""
}

// bounds reads a setting's _min and _max. Setting either past the other moves both.
func (s *system) bounds(name string, usual float64) (low, high float64) {
	low = s.process.number(name+"_min", usual)
	high = s.process.number(name+"_max", max(low, usual))
	return min(low, high), high
}

// param reads a setting whose default is 0.
func (s *system) param(name string) param {
	p := param{curve: s.process.curve(name + "_curve")}
	if !s.isOldStyle(name) {
		p.low, p.high = s.bounds(name, 0)
		return p
	}
	// Godot 3 adds the curve to the value, and then draws a share of the sum.
	value, least := s.process.number(name, 0), 1-s.process.number(name+"_random", 0)
	if name == "angular_velocity" || name == "hue_variation" {
		least = 2*least - 1
	}
	if added := p.at; added != nil {
		base := value
		value = convert.Peak(sampleTimes(p.corners), func(t float64) float64 { return base + added(t) })
		if math.Abs(value) < 1e-9 {
			return param{}
		}
		p.at = func(t float64) float64 { return (base + added(t)) / value }
	}
	p.low, p.high = value*least, value
	return p
}

// scale reads the range of a particle's scale, and its curve along each axis.
func (s *system) scale() (low, high float64, curves [3]curve) {
	name := "scale"
	if s.isCPU { // whose scale is the node's own
		name = "scale_amount"
	}
	curves = s.process.curves(name + "_curve")
	if s.process.flag("split_scale", false) {
		curves = [3]curve{s.process.curve("scale_curve_x"), s.process.curve("scale_curve_y"), s.process.curve("scale_curve_z")}
	}
	if s.isOldStyle(name) {
		low = s.process.number(name, 1)
		return low, lerp(low, 1, s.process.number(name+"_random", 0)), curves
	}
	low, high = s.bounds(name, 1)
	return low, high, curves
}
