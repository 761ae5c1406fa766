// Package plan turns an emitter into the kernels that it needs, with their
// parameters, and runs them over blocks. An emitter has only the columns and the
// passes that its fields call for.
package plan

import (
	"math"
	"slices"
	"strconv"

	"github.com/motefx/mote/atlas"
	"github.com/motefx/mote/effect"
)

// Source is a checked effect with its assets loaded. It is immutable.
type Source struct {
	Def      effect.Definition
	Emitters []SourceEmitter
	// Last is when its last particle can be born or alive, and Horizon the longest
	// that a particle and its descendants live, in seconds. Either may be infinite.
	Last, Horizon float64
	// Warmup is how long it takes to become steady, leaving out what lives forever.
	Warmup float64
	// Remembers means that what happens depends on more than the last Horizon seconds.
	Remembers bool
	// Waits means that it emits nothing by itself, and lasts for the game's bursts until it is stopped.
	Waits bool
}

// SourceEmitter is one emitter of a Source.
type SourceEmitter struct {
	*effect.Emitter
	ID            string // its name, or else its index
	Look, Ribbon  Picture
	Points, Goals []effect.Vec3
	Kids          []int // the emitter of each of Children
	Stand         int   // the emitter that takes its place under reduced motion, or -1
	IsChild       bool
	IsStand       bool
}

// Picture is a sprite's sheet and frames.
type Picture struct {
	Sheet  *atlas.Sheet
	Frames []uint32
}

// Load reads the assets of a checked definition, which it keeps.
func Load(def effect.Definition, assets atlas.Assets) (*Source, effect.Errors) {
	s := &Source{Def: def, Emitters: make([]SourceEmitter, len(def.Emitters))}
	loader := atlas.NewLoader(assets)
	var faults effect.Errors
	for i := range def.Emitters {
		e := &def.Emitters[i]
		note := func(path string, err error) {
			if err != nil {
				faults = append(faults, effect.Error{Path: "emitters[" + strconv.Itoa(i) + "]." + path, Cause: err.Error()})
			}
		}
		picture := func(path string, sprite effect.Sprite) (p Picture) {
			sheet, frames, err := loader.Sprite(sprite)
			note(path, err)
			for _, f := range frames {
				p.Frames = append(p.Frames, uint32(f))
			}
			p.Sheet = sheet
			return p
		}
		points := func(path string, p effect.Points) []effect.Vec3 {
			if p.Image == "" && p.Text == "" {
				return p.List
			}
			list, err := loader.Points(p)
			note(path, err)
			if def.Dimensions == 3 {
				list = slices.Clone(list)
				for j := range list {
					list[j].Y = 0 - list[j].Y
				}
			}
			return list
		}
		se := SourceEmitter{Emitter: e, ID: e.Name, Stand: -1, Look: picture("sprite", e.Sprite)}
		if se.ID == "" {
			se.ID = strconv.Itoa(i)
		}
		se.Points = points("shape.points", e.Shape.Points)
		if e.Trail != nil {
			se.Ribbon = picture("trail.sprite", e.Trail.Sprite)
		}
		if e.Targets != nil {
			se.Goals = points("targets.points", e.Targets.Points)
		}
		s.Emitters[i] = se
	}
	s.link()
	s.time()
	return s, faults
}

// Find returns the index of the emitter with a name, or -1.
func (s *Source) Find(name string) int {
	for i := range s.Emitters {
		if s.Emitters[i].ID == name {
			return i
		}
	}
	return -1
}

func (s *Source) link() {
	for i := range s.Emitters {
		e := &s.Emitters[i]
		for _, c := range e.Children {
			kid := s.Find(c.Emitter)
			e.Kids, s.Emitters[kid].IsChild = append(e.Kids, kid), true
		}
		if e.Calm != nil && e.Calm.Emitter != "" {
			e.Stand = s.Find(e.Calm.Emitter)
			stand := &s.Emitters[e.Stand]
			if stand.IsStand = true; e.Essential { // a calm cue is still a cue
				cue := *stand.Emitter
				cue.Essential, cue.Priority, stand.Emitter = true, max(cue.Priority, e.Priority), &cue
			}
		}
		s.Remembers = s.Remembers || e.MaxParticles > 0 || e.MinParticles > 0 || e.Groups != nil || e.Targets != nil
	}
}

// longest returns the most seconds that one particle lives.
func (e *SourceEmitter) longest() float64 {
	if e.Forever {
		if e.Targets == nil || e.Targets.Arrive != effect.ArriveDie || len(e.Goals) == 0 || e.Targets.Recruit {
			return math.Inf(1)
		}
		return e.Targets.Delay.Max + e.Targets.Duration.Max
	}
	life := float64(e.Lifetime.Max * peak(e.LifetimeOverTime))
	if e.Targets != nil {
		life = max(life, e.Targets.Delay.Max+e.Targets.Duration.Max)
	}
	return life
}

func (s *Source) time() {
	chains := map[int]float64{}
	var chain func(int) float64
	chain = func(i int) float64 {
		if _, known := chains[i]; !known {
			e, after := &s.Emitters[i], 0.0
			for _, kid := range e.Kids {
				after = max(after, chain(kid))
			}
			if chains[i] = e.longest() + after; e.Stand >= 0 {
				chains[i] = max(chains[i], s.Emitters[e.Stand].longest())
			}
		}
		return chains[i]
	}
	s.Waits = true
	for i := range s.Emitters {
		e := &s.Emitters[i]
		if e.IsChild {
			continue
		}
		s.Waits = s.Waits && e.Rate == 0 && e.RatePerDistance == 0 && e.MinParticles == 0 && len(e.Bursts) == 0
		life, last := chain(i), e.schedule(1).Last
		s.Horizon, s.Last = max(s.Horizon, life), max(s.Last, last+life)
		if math.IsInf(life, 1) {
			life = 0
		}
		s.Warmup = max(s.Warmup, e.Delay+life)
	}
}

// peak returns the highest value of a curve that multiplies something.
func peak(c effect.Curve) (most float64) {
	if len(c.Keys) == 0 {
		return 1
	}
	for _, keys := range [2][]effect.Key{c.Keys, c.Or} {
		for _, k := range keys {
			most = max(most, k.Value)
		}
	}
	return most
}
