// Package film plays an effect by itself and draws it, for every tool that turns effects into
// pictures. A [Scene] says what plays, a [Clip] at what times it is drawn, and a [View] from where:
//
//	clip, err := film.Scene{Effect: fx}.Clip(25)
//	measured, err := clip.Measure(4.0 / 3)
//	recorder, err := clip.Record(measured.Fit(image.Pt(640, 480)))
//	for i := range clip.Frames() {
//		err = recorder.Draw(picture, i, background)
//	}
//
// Times are seconds since the effect was played.
package film

import (
	"image"
	"slices"

	"github.com/motefx/mote"
	"github.com/motefx/mote/effect"
)

// Scene is an effect and how it is played.
type Scene struct {
	Effect *mote.Effect
	Seed   uint64
	// Move is the instance's velocity. The camera goes along with it.
	Move          mote.Vec3
	Controls      Controls
	ReducedMotion bool
	// View is the size of the world's view, which is centred on the instance. A picture of a 2D effect shows
	// just that. Without one, an effect that would fit itself to a view has none, and others have the picture's.
	View image.Point
	// Replays is how many times a second the effect is played anew. 0 plays it once.
	Replays float64
	// Input is set by [Scene.Driven].
	Input Input
	// Sprites are the textures that the effect expects of its host, by name.
	Sprites map[string]image.Image
	// Snap draws the sprites of a 2D effect on whole pixels.
	Snap bool
	// Debug adds the outlines of shapes, colliders and bounds.
	Debug bool
}

const (
	stepRate     = 60
	maxParticles = 2_000_000
)

// anyEmitter reports whether the test holds for one of the effect's emitters.
func (s Scene) anyEmitter(test func(effect.Emitter) bool) bool {
	return slices.ContainsFunc(s.Effect.Definition().Emitters, test)
}

// NewWorld returns a world that is ready to play an effect. It lowers
// MaxCapacity if the effect's particles are too large for that many to fit.
func NewWorld(fx *mote.Effect, config mote.Config) (*mote.World, error) {
	config.Dimensions = fx.Dimensions()
	for {
		world, err := mote.NewWorld(config)
		if err != nil {
			return nil, err
		}
		err = world.Preload(fx)
		if err == nil {
			return world, nil
		}
		world.Close()
		config.MaxCapacity /= 2
		if config.MaxCapacity < max(config.Capacity, 1) {
			return nil, err
		}
	}
}
