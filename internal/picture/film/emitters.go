package film

import (
	"math"
	"slices"
	"strconv"

	"github.com/motefx/mote"
	"github.com/motefx/mote/effect"
)

// emitter is an emitter's definition, linked to the others that it names.
type emitter struct {
	effect.Emitter
	id        string     // its name, or else its index
	children  []*emitter // one for each of Children
	standIn   *emitter   // what plays in its place under reduced motion, or nil
	isChild   bool
	isStandIn bool
}

func emittersOf(fx *mote.Effect) []*emitter {
	var all []*emitter
	byID := map[string]*emitter{}
	for i, def := range fx.Definition().Emitters {
		e := &emitter{Emitter: def, id: def.Name}
		if e.id == "" {
			e.id = strconv.Itoa(i)
		}
		all, byID[e.id] = append(all, e), e
	}
	for _, e := range all {
		for _, c := range e.Children {
			child := byID[c.Emitter]
			child.isChild = true
			e.children = append(e.children, child)
		}
		if e.Calm != nil && e.Calm.Emitter != "" {
			e.standIn = byID[e.Calm.Emitter]
			e.standIn.isStandIn = true
		}
	}
	return all
}

// emitsUnasked reports whether it has births with no parent and no call to Burst.
func (e *emitter) emitsUnasked() bool {
	return !e.isChild && (e.Rate > 0 || e.RatePerDistance > 0 || e.MinParticles > 0 || len(e.Bursts) > 0)
}

func (e *emitter) hasChildOn(trigger effect.Trigger) bool {
	return slices.ContainsFunc(e.Children, func(c effect.Child) bool { return c.On == trigger })
}

// playing returns the emitters that can have particles, with or without reduced motion.
func (s Scene) playing() []*emitter {
	all := emittersOf(s.Effect)
	plays := map[*emitter]bool{}
	var add func(*emitter)
	add = func(e *emitter) {
		if s.ReducedMotion && e.standIn != nil {
			e = e.standIn
		}
		removed := s.ReducedMotion && e.Calm != nil && (isZero(e.Calm.Density) && !e.Essential || isZero(e.Calm.Opacity) && len(e.children) == 0)
		if plays[e] || removed {
			return
		}
		plays[e] = true
		for _, child := range e.children {
			add(child)
		}
	}
	for _, e := range all {
		replacedByNothing := s.ReducedMotion && e.standIn != nil && e.emitsUnasked() && !e.standIn.emitsUnasked()
		if !e.isChild && !e.isStandIn && !replacedByNothing {
			add(e)
		}
	}
	return slices.DeleteFunc(all, func(e *emitter) bool { return !plays[e] })
}

func isZero(share *float64) bool { return share != nil && *share == 0 }

// Emitters returns the names of the emitters that can have particles in the scene.
func (s Scene) Emitters() (names []string) {
	for _, e := range s.playing() {
		names = append(names, e.id)
	}
	return names
}

// widest returns about the most that one of its particles measures across.
func (e *emitter) widest() float64 {
	if e.NativeSize {
		return 32 * peak(e.SizeOverLife)
	}
	size := e.Size.Max
	for _, other := range []*effect.Range{e.EndSize, e.Height} {
		if other != nil {
			size = max(size, other.Max)
		}
	}
	return size * peak(e.SizeOverLife)
}

// peak returns the highest value of a curve that multiplies something.
func peak(c effect.Curve) (highest float64) {
	if len(c.Keys) == 0 {
		return 1
	}
	for _, key := range slices.Concat(c.Keys, c.Or) {
		highest = max(highest, key.Value)
	}
	return highest
}

// NaturalZoom returns the zoom at which a game is likely to show an effect. It is 1, except for a
// 2D effect whose particles are typically under a pixel wide. That one is in a game's world units,
// and gets the power of ten that makes them 8 to 80 pixels wide.
func NaturalZoom(fx *mote.Effect) float64 {
	var logs, count float64
	defaults := map[string]float64{}
	for _, parameter := range fx.Definition().Parameters {
		defaults[parameter.Name] = parameter.Default
	}
	for _, e := range emittersOf(fx) {
		// A game is likely to raise a parameter that starts under 1.
		if size := e.widest() * max(defaults[e.ScaleBy.Size], 1); size > 0 {
			logs, count = logs+math.Log10(size), count+1
		}
	}
	if fx.Dimensions() == 3 || logs >= 0 {
		return 1
	}
	return min(math.Pow(10, math.Ceil(math.Log10(8)-logs/count-1e-9)), MaxZoom)
}

// pixelsPerUnit returns how many pixels a length of 1 in the effect takes at zoom 1.
func pixelsPerUnit(fx *mote.Effect) float64 {
	if fx.Dimensions() == 3 {
		return pixelsPerMetre
	}
	return 1
}
