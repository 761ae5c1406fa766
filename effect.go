package mote

import (
	"math"
	"slices"
	"time"

	"github.com/motefx/mote/atlas"
	"github.com/motefx/mote/effect"
	"github.com/motefx/mote/internal/engine/program"
	"github.com/motefx/mote/internal/engine/save"
)

// Effect is a checked definition with its images. It is immutable, and worlds
// and goroutines can share it.
type Effect struct{ compiled program.Source }

func (e *Effect) source() *program.Source { return as[program.Source](e) }

// Compile checks a definition and makes an effect of a copy of it. Its images
// and fonts must be data: URIs. The error is an [effect.Errors].
func Compile(def effect.Definition) (*Effect, error) { return CompileWith(def, inlineAssets()) }

// CompileWith is [Compile] with the source of the effect's images and fonts.
func CompileWith(def effect.Definition, assets atlas.Assets) (*Effect, error) {
	text, err := effect.Marshal(def) // which also checks it
	if err != nil {
		return nil, err
	}
	e := &Effect{}
	s := e.source()
	s.Def = def.Clone()
	if faults := s.Load(assets); len(faults) > 0 {
		return nil, faults
	}
	s.TextHash = save.Sum(text)
	s.Fingerprint = save.Sum(slices.DeleteFunc(text, func(c byte) bool { return c == ' ' || c == '\n' }))
	return e, nil
}

// Name returns the name in the definition.
func (e *Effect) Name() string { return e.compiled.Def.Name }

// Dimensions returns 2 or 3.
func (e *Effect) Dimensions() int { return max(e.compiled.Def.Dimensions, 2) }

// Definition returns a copy of what the effect was made from.
func (e *Effect) Definition() effect.Definition { return e.compiled.Def.Clone() }

// Duration returns the longest that an instance lasts. If it lasts until it is
// stopped, finite is false.
func (e *Effect) Duration() (d time.Duration, finite bool) {
	s := e.source()
	if s.Waits || math.IsInf(s.Last, 1) {
		return 0, false
	}
	return duration(s.Last - s.Def.Prewarm), true
}

// Warmup returns how long a continuous effect plays before it looks steady.
func (e *Effect) Warmup() time.Duration { return duration(e.compiled.Warmup - e.compiled.Def.Prewarm) }

func duration(seconds float64) time.Duration {
	return time.Duration(math.Ceil(min(max(seconds, 0), 9e9) * 1e9))
}
