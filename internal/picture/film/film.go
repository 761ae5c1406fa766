// Package film plays an effect by itself and draws it, for every tool that
// turns effects into pictures. A [Scene] says what plays, a [Clip] when it is
// filmed, and a [Shot] from where:
//
//	clip := film.Scene{Effect: fx}.Clip(25)
//	survey, err := clip.Survey(4.0 / 3)
//	reel, err := clip.Roll(survey.Fit(image.Pt(640, 480)))
//	for i := range clip.Frames() {
//		err = reel.Draw(picture, i, background)
//	}
//
// Times are seconds since the effect was played.
package film

import (
	"image"
	"math"
	"slices"
	"time"

	"github.com/motefx/mote"
	"github.com/motefx/mote/effect"
)

// Scene is an effect and how it is played.
type Scene struct {
	Effect *mote.Effect
	Seed   uint64
	// Move is the instance's velocity. The camera goes along with it.
	Move          mote.Vec3
	ReducedMotion bool
	// Replays is how many times a second the effect is played anew. 0 plays it once.
	Replays float64
	// Sprites are the textures that the effect expects of its host, by name.
	Sprites map[string]image.Image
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
		if err = world.Preload(fx); err == nil {
			return world, nil
		}
		world.Close()
		if config.MaxCapacity /= 2; config.MaxCapacity < max(config.Capacity, 1) {
			return nil, err
		}
	}
}

// take is one playing of a scene in a world of its own.
type take struct {
	scene    Scene
	shot     Shot
	world    *mote.World
	instance mote.Instance
	plays    int
	elapsed  time.Duration
	stopStep int // emission ends after this many steps; 0 means never
}

func (s Scene) start(shot Shot) (*take, error) {
	world, err := NewWorld(s.Effect, mote.Config{
		Capacity: 4096, Policy: mote.Grow, MaxCapacity: maxParticles,
		Seed: s.Seed, StepRate: stepRate, ReducedMotion: s.ReducedMotion,
	})
	return &take{scene: s, shot: shot, world: world}, err
}

// seek plays on until the batches show a moment, which is one step after it has passed.
func (t *take) seek(seconds float64) {
	step := t.world.StepDuration()
	for goal := time.Duration(math.Round((seconds*stepRate + 1) * float64(step))); t.elapsed < goal; {
		steps := int(t.elapsed / step)
		if t.elapsed%step == 0 {
			t.cue(steps)
		}
		next := min(goal, time.Duration(steps+1)*step)
		if t.scene.Move != (mote.Vec3{}) {
			t.instance.MoveTo(t.place(next))
		}
		t.world.SetView(t.shot.camera(t.travel(next)))
		t.world.Update(next - t.elapsed)
		t.elapsed = next
	}
}

// cue starts and stops what is due after so many steps.
func (t *take) cue(steps int) {
	for t.plays == 0 || t.scene.Replays > 0 && math.Round(float64(t.plays)*stepRate/t.scene.Replays) <= float64(steps) {
		// A game that replays an endless effect ends the one before.
		if _, finite := t.scene.Effect.Duration(); !finite {
			t.instance.Stop()
		}
		t.instance = t.world.Play(t.scene.Effect, mote.PlayOptions{Position: t.place(t.elapsed), Scale: t.shot.scale()})
		t.plays++
	}
	if steps > 0 && steps == t.stopStep {
		t.instance.Stop()
	}
}

// travel returns how far the instance has moved.
func (t *take) travel(elapsed time.Duration) mote.Vec3 {
	k := float64(elapsed) / float64(t.world.StepDuration()) / stepRate * t.shot.scale()
	return mote.Vec3{X: t.scene.Move.X * k, Y: t.scene.Move.Y * k, Z: t.scene.Move.Z * k}
}

func (t *take) place(elapsed time.Duration) mote.Vec3 {
	p := t.travel(elapsed)
	if t.shot.onScreen {
		p.X, p.Y = p.X+float64(t.shot.Origin.X), p.Y+float64(t.shot.Origin.Y)
	}
	return p
}

// shown returns how far the instance has moved at the moment that the batches show.
func (t *take) shown() mote.Vec3 { return t.travel(t.elapsed - t.world.StepDuration()) }

func (t *take) camera() mote.Camera { return t.shot.camera(t.shown()) }
