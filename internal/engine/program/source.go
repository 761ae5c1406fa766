package program

import (
	"bytes"
	"cmp"
	"slices"
	"strconv"

	"github.com/motefx/mote/atlas"
	"github.com/motefx/mote/effect"
)

// Source is a checked effect with its assets loaded. It is immutable, and belongs to no world.
type Source struct {
	Def      effect.Definition
	Emitters []SourceEmitter
	Timing
	// TakesPoints means that some emitter's shape is a set of points.
	TakesPoints bool
	// File is the name that it was loaded from, if any.
	File string
	// Fingerprint is the hash of its text by which snapshots know it. It ignores
	// spaces, even in strings, and TextHash does not.
	Fingerprint, TextHash uint64
}

// SourceEmitter is one emitter of a Source.
type SourceEmitter struct {
	*effect.Emitter
	ID                     string // its name, or else its index
	Look, Ribbon, Line     Picture
	LookMasks, RibbonMasks Masks
	Points, Goals          []effect.Vec3
	PointColors            []effect.Color // of Points, if they come from an image or a text
	ChildIndex             []int          // the emitter of each of Children
	CalmIndex              int            // the emitter that takes its place under reduced motion, or -1
	IsChild                bool
	IsCalm                 bool // it takes another's place under reduced motion
	// OnSurface means that some parent gives it the frame of a surface.
	OnSurface bool
	// Protected means that it is essential, or that an essential emitter's particles descend from its own.
	Protected bool
	// FeedsRibbon means that the points of an instance's ribbon descend from its particles.
	FeedsRibbon bool
}

// Picture is a sprite's sheet and frames.
type Picture struct {
	Sheet  *atlas.Sheet
	Frames []uint32
}

// assetReader loads the assets of one emitter after another, and collects their faults.
type assetReader struct {
	loader  *atlas.Loader
	emitter int
	faults  effect.Errors
}

func (r *assetReader) note(path string, err error) {
	if err != nil {
		r.faults = append(r.faults, effect.Error{Path: "emitters[" + strconv.Itoa(r.emitter) + "]." + path, Cause: err.Error()})
	}
}

func (r *assetReader) picture(path string, sprite *effect.Sprite, p *Picture) {
	sheet, frames, err := r.loader.Sprite(*sprite)
	r.note(path, err)
	for _, f := range frames {
		p.Frames = append(p.Frames, uint32(f))
	}
	p.Sheet = sheet
}

func (r *assetReader) points(path string, p *effect.Points, yUp bool) ([]effect.Vec3, []effect.Color) {
	if p.Image == "" && p.Text == "" {
		return p.List, nil
	}
	list, colors, err := r.loader.ColoredPoints(*p)
	r.note(path, err)
	if yUp {
		for j := range list {
			list[j].Y = 0 - list[j].Y
		}
	}
	return list, colors
}

// Load reads the assets of s.Def, which must have been checked, and fills in the rest of s.
func (s *Source) Load(assets atlas.Assets) effect.Errors {
	s.Emitters = make([]SourceEmitter, len(s.Def.Emitters))
	r := &assetReader{loader: atlas.NewLoader(assets)}
	for i := range s.Emitters {
		e := &s.Emitters[i]
		r.emitter, e.Emitter, e.CalmIndex = i, &s.Def.Emitters[i], -1
		e.ID = e.Name
		if e.ID == "" {
			e.ID = strconv.Itoa(i)
		}
		r.picture("sprite", &e.Sprite, &e.Look)
		r.masks("material", e.Material, &e.LookMasks)
		e.Points, e.PointColors = r.points("shape.points", &e.Shape.Points, s.Is3D())
		s.TakesPoints = s.TakesPoints || e.HasPoints()
		if e.Trail != nil {
			r.picture("trail.sprite", &e.Trail.Sprite, &e.Ribbon)
			r.masks("trail.material", e.Trail.Material, &e.RibbonMasks)
		}
		if e.Links != nil {
			line := effect.DefaultSprite()
			line.Builtin = "ribbon"
			r.picture("links", &line, &e.Line)
		}
		if e.Targets != nil {
			e.Goals, _ = r.points("targets.points", &e.Targets.Points, s.Is3D())
		}
	}
	s.link()
	s.measureTiming()
	return r.faults
}

// Title returns its name, or else that of its file.
func (s *Source) Title() string { return cmp.Or(s.Def.Name, s.File) }

// Is3D reports whether the effect has three dimensions.
func (s *Source) Is3D() bool { return s.Def.Dimensions == 3 }

// Find returns the index of the emitter with a name, or -1.
func (s *Source) Find(name string) int {
	for i := range s.Emitters {
		if s.Emitters[i].ID == name {
			return i
		}
	}
	return -1
}

// Parameter returns the index of the parameter with a name, or -1.
func (s *Source) Parameter(name string) int {
	for i := range s.Def.Parameters {
		if s.Def.Parameters[i].Name == name {
			return i
		}
	}
	return -1
}

// link resolves the names by which emitters refer to each other.
func (s *Source) link() {
	for i := range s.Emitters {
		e := &s.Emitters[i]
		for j := range e.Children {
			child := s.Find(e.Children[j].Emitter)
			e.ChildIndex, s.Emitters[child].IsChild = append(e.ChildIndex, child), true
			s.Emitters[child].OnSurface = s.Emitters[child].OnSurface || e.Children[j].AlignToSurface
		}
		if e.Calm != nil && e.Calm.Emitter != "" {
			e.CalmIndex = s.Find(e.Calm.Emitter)
			calm := &s.Emitters[e.CalmIndex]
			calm.IsCalm = true
			if e.Essential { // a calm cue is still a cue
				cue := append([]effect.Emitter(nil), s.Def.Emitters[e.CalmIndex:][:1]...)
				cue[0].Essential, cue[0].Priority, calm.Emitter = true, max(calm.Priority, e.Priority), &cue[0]
			}
		}
	}
	for changed := true; changed; {
		changed = false
		for i := range s.Emitters {
			e := &s.Emitters[i]
			protected, feeds := e.Essential, false
			for _, index := range e.ChildIndex {
				child := &s.Emitters[index]
				protected = protected || child.Protected
				feeds = feeds || child.FeedsRibbon || child.JoinsParticles()
			}
			changed = changed || protected != e.Protected || feeds != e.FeedsRibbon
			e.Protected, e.FeedsRibbon = protected, feeds
			if e.OnSurface && e.CalmIndex >= 0 {
				s.Emitters[e.CalmIndex].OnSurface = true
			}
		}
	}
}

// Equal reports whether two effects play and look the same.
func (s *Source) Equal(other *Source) bool {
	if s.TextHash != other.TextHash || len(s.Emitters) != len(other.Emitters) {
		return false
	}
	for i := range s.Emitters {
		a, b := &s.Emitters[i], &other.Emitters[i]
		if !sameSheet(a.Look.Sheet, b.Look.Sheet) || !sameSheet(a.Ribbon.Sheet, b.Ribbon.Sheet) ||
			!a.LookMasks.equal(&b.LookMasks) || !a.RibbonMasks.equal(&b.RibbonMasks) ||
			!slices.Equal(a.Points, b.Points) || !slices.Equal(a.PointColors, b.PointColors) || !slices.Equal(a.Goals, b.Goals) {
			return false
		}
	}
	return true
}

func sameSheet(a, b *atlas.Sheet) bool {
	if a == b || a == nil || b == nil {
		return a == b
	}
	x, y := a.Image(0), b.Image(0)
	return a.Name == b.Name && slices.Equal(a.Frames, b.Frames) && (x == y || x != nil && y != nil && bytes.Equal(x.Pix, y.Pix))
}
