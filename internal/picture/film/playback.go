package film

import (
	"image"
	"math"
	"slices"
	"strconv"
	"time"

	"github.com/motefx/mote"
	"github.com/motefx/mote/effect"
	"github.com/motefx/mote/internal/geom"
)

// playback is one playing of a scene in a world of its own.
type playback struct {
	scene    Scene
	view     View
	world    *mote.World
	instance mote.Instance
	endless  bool
	viewSize image.Point // see [Scene.viewSize]
	fitsView bool
	skipped  int           // steps at the start that are not simulated
	elapsed  time.Duration // since then
	plays    int
	playedAt time.Duration // the value of elapsed at the last play
	bursts   int
	stopStep int // emission ends after this many steps; 0 means never
}

// A clip that starts later than this many seconds skips most of the time before it.
const longestSimulatedWait = 60

// play returns a playback that can show any moment from the clip's start on.
func (c Clip) play(view View) (*playback, error) {
	world, err := NewWorld(c.Effect, mote.Config{
		Capacity: 4096, Policy: mote.Grow, MaxCapacity: maxParticles,
		Seed: c.Seed, StepRate: stepRate, ReducedMotion: c.ReducedMotion,
	})
	if err != nil {
		return nil, err
	}
	p := &playback{scene: c.Scene, view: view, world: world, endless: c.Endless(), viewSize: c.viewSize(), fitsView: c.anyEmitter(fitsView)}
	if p.viewSize != (image.Point{}) { // so that a prewarm has it
		p.setView(0)
	}
	fromZero := c.Loop && c.repeatable() // such a loop is put together from plays that start at 0
	if skip := c.Start - min(c.longestLife(), MaxSeconds) - 1; skip > longestSimulatedWait && !fromZero {
		p.skipped = int(skip * stepRate)
	}
	for i, w := range c.Input.walls {
		w.plane.Point = mote.Vec3(p.placed(w.plane.Point))
		if err := world.SetCollider("wall "+strconv.Itoa(i), w.plane, w.emitter.CollidesWith...); err != nil {
			return nil, err
		}
	}
	if c.Controls.Floor != nil {
		return p, p.addFloor(*c.Controls.Floor)
	}
	return p, nil
}

func (p *playback) addFloor(y float64) error {
	floor := effect.Collider{Type: effect.ColliderPlane, Point: mote.Vec3(p.placed(mote.Vec3{Y: y})), Normal: mote.Vec3{Y: -1}, Bounce: 0.5}
	if p.scene.Effect.Dimensions() == 3 {
		floor.Normal.Y = 1
	}
	var tags []string
	for _, e := range p.scene.Effect.Definition().Emitters {
		tags = append(tags, e.CollidesWith...)
	}
	return p.world.SetCollider("floor", floor, slices.Compact(slices.Sorted(slices.Values(tags)))...)
}

// seek plays on until the batches show a moment, which is one step after it has passed.
func (p *playback) seek(seconds float64) {
	step := p.world.StepDuration()
	goal := time.Duration(math.Round((seconds*stepRate - float64(p.skipped) + 1) * float64(step)))
	for p.elapsed < goal {
		steps := int(p.elapsed / step)
		if p.elapsed%step == 0 {
			p.applyInput(steps)
		}
		next := min(goal, time.Duration(steps+1)*step)
		if p.scene.Move != (mote.Vec3{}) {
			if p.scrolls() {
				for instance := range p.world.Instances() {
					instance.Shift(p.distance(p.elapsed - next))
				}
			}
			p.instance.MoveTo(p.position(next))
		}
		p.control(next)
		p.setView(next)
		p.world.Update(next - p.elapsed)
		yield()
		p.elapsed = next
	}
}

// control applies the scene's controls as of a moment.
func (p *playback) control(elapsed time.Duration) {
	seconds := (float64(elapsed-p.playedAt)/float64(p.world.StepDuration()) + float64(p.skipped)) / stepRate
	p.scene.Controls.Apply(p.instance, seconds, p.view.scale())
}

// setView gives the world its view at a moment.
func (p *playback) setView(elapsed time.Duration) {
	switch fixed := p.viewSize != (image.Point{}); {
	case fixed && !p.view.onScreen:
		p.world.SetView(mote.Camera{Position: p.travel(elapsed), Width: float64(p.viewSize.X), Height: float64(p.viewSize.Y)})
	case fixed || !p.fitsView:
		p.world.SetView(p.view.camera(p.travel(elapsed)))
	}
}

// applyInput makes the calls that are due after so many steps.
func (p *playback) applyInput(steps int) {
	due := func(calls int, rate float64) bool {
		return calls == 0 || rate > 0 && math.Round(float64(calls)*stepRate/rate) <= float64(steps)
	}
	in := &p.scene.Input
	for ; due(p.plays, p.scene.Replays); p.plays++ {
		p.startInstance()
		if in.BurstRate == 0 {
			p.bursts = 0
		}
	}
	for ; due(p.bursts, in.BurstRate); p.bursts++ {
		for _, name := range in.Bursts {
			p.instance.Burst(name, burstCount)
		}
	}
	if in.pointer {
		p.movePointer(steps%(stepRate/pressRate) == 0)
	}
	if steps > 0 && steps == p.stopStep {
		p.instance.Stop()
	}
}

// movePointer holds the pointer down where the camera expects the instance, and presses it anew if asked.
func (p *playback) movePointer(press bool) {
	p.setView(p.elapsed)
	at := p.view.Origin
	if p.viewSize != (image.Point{}) && !p.view.onScreen {
		at = p.viewSize.Div(2)
	}
	if press {
		p.world.ClearPointer()
	}
	p.world.SetPointer(mote.Pointer{X: float64(at.X), Y: float64(at.Y), Down: true})
}

func (p *playback) startInstance() {
	if p.endless { // a game that replays an endless effect ends the one before
		p.instance.Stop()
	}
	in := &p.scene.Input
	p.instance = p.world.Play(p.scene.Effect, mote.PlayOptions{Position: p.position(p.elapsed), Scale: p.view.scale()})
	p.playedAt = p.elapsed
	p.scene.Controls.Start(p.instance, p.view.scale())
	for _, name := range in.parameters {
		p.instance.SetParameter(name, 1)
	}
	if len(in.targets) > 0 {
		targets := make([]mote.Target, len(in.targets))
		for i, t := range in.targets {
			targets[i] = mote.Target{Position: mote.Vec3(p.placed(t.Position)), Group: t.Group}
		}
		p.instance.SetTargets(targets)
	}
	if p.skipped > 0 || len(in.parameters) > 0 { // so that a prewarm has the parameters too
		p.instance.Seek(time.Duration(p.skipped) * p.world.StepDuration())
	}
}

// placed returns where a point of the effect is in the world now.
func (p *playback) placed(point mote.Vec3) geom.Vec {
	return geom.Vec(point).Scale(p.view.scale()).Add(geom.Vec(p.position(p.elapsed)))
}

// distance returns how far the instance would have gone in a straight line.
func (p *playback) distance(elapsed time.Duration) mote.Vec3 {
	seconds := float64(elapsed) / float64(p.world.StepDuration()) / stepRate
	return mote.Vec3(geom.Vec(p.scene.Move).Scale(seconds * p.view.scale()))
}

// scrolls reports whether the particles are moved back, because a camera that went along would not move them.
func (p *playback) scrolls() bool { return p.view.onScreen && p.scene.Input.circle == 0 }

// travel returns how far the camera has moved.
func (p *playback) travel(elapsed time.Duration) mote.Vec3 {
	if p.scene.Input.circle > 0 || p.scrolls() {
		return mote.Vec3{}
	}
	return p.distance(elapsed)
}

// position returns where the instance is.
func (p *playback) position(elapsed time.Duration) mote.Vec3 {
	if p.scrolls() {
		elapsed = p.world.StepDuration() // what is drawn is a step behind
	}
	at := p.distance(elapsed)
	if radius := p.scene.Input.circle * p.view.scale(); radius > 0 {
		sin, cos := math.Sincos(at.X / radius)
		at = mote.Vec3{X: radius * sin, Y: radius * (cos - 1)}
		if p.view.distance > 0 { // in 3D it keeps to the ground
			at.Y, at.Z = 0, at.Y
		}
	}
	if p.view.onScreen {
		at.X, at.Y = at.X+float64(p.view.Origin.X), at.Y+float64(p.view.Origin.Y)
	}
	return at
}

// shown returns how far the camera has moved at the moment that the batches show.
func (p *playback) shown() mote.Vec3 { return p.travel(p.elapsed - p.world.StepDuration()) }

func (p *playback) camera() mote.Camera { return p.view.camera(p.shown()) }
