package main

import (
	"errors"
	"fmt"
	"math"
	"strings"
	"time"

	"github.com/motefx/mote"
	"github.com/motefx/mote/internal/picture/film"
)

// engineFlags choose how a world does its work, which never changes the result.
type engineFlags struct {
	Threads int  `default:"1" help:"How many threads simulate."`
	Scalar  bool `help:"Use the plain Go kernels."`
}

type simCmd struct {
	Effect   string  `arg:"" help:"An effect file, or a preset's name."`
	Seconds  float64 `default:"2" help:"How long to play."`
	Hz       float64 `default:"60" help:"Frames a second. The frames add up to exactly --seconds."`
	Seed     seed    `default:"1" help:"The world's seed."`
	Capacity int     `default:"100000" help:"The most live particles."`
	Policy   string  `default:"drop" enum:"drop,replace,grow" help:"What a full pool does: drop, replace or grow."`
	engineFlags
	playFlags
	loadFlags
	Particles bool `help:"List the particles after the last step."`
	JSON      bool `help:"Print JSON."`
}

// maxCapacity is the most particles that a command makes room for.
const maxCapacity = 10_000_000

func (c *simCmd) Validate() error {
	return errors.Join(
		film.Within("--seconds", c.Seconds, 0, 1e6),
		film.Within("--hz", c.Hz, 0.001, 1e4),
		film.Within("--capacity", c.Capacity, 1, maxCapacity),
		film.Within("--threads", c.Threads, 0, 64),
	)
}

type simResult struct {
	Active    int           `json:"active"`
	Peak      int           `json:"peak"`
	Emitted   int           `json:"emitted"`
	Dropped   int           `json:"dropped"`
	Replaced  int           `json:"replaced"`
	Finished  bool          `json:"finished"`
	Hash      string        `json:"hash"`
	Kernel    string        `json:"kernel"`
	Particles []simParticle `json:"particles,omitzero"`
}

// simParticle has the state's own precision, so that it prints without noise.
type simParticle struct {
	Emitter  string    `json:"emitter"`
	Age      float32   `json:"age"`
	Lifetime any       `json:"lifetime"` // a number, or "forever"
	Position []float32 `json:"position"`
	Velocity []float32 `json:"velocity"`
	Size     float32   `json:"size"`
	Rotation float32   `json:"rotation"`
	Color    string    `json:"color"`
}

func (c *simCmd) Run(con *console) error {
	fx, err := c.load(c.Effect)
	if err != nil {
		return err
	}
	if err := c.controls().Check(fx); err != nil {
		return fmt.Errorf("%s: %w", c.Effect, err)
	}
	config := mote.Config{
		Capacity: c.Capacity, Seed: uint64(c.Seed), Threads: c.Threads, Scalar: c.Scalar, ReducedMotion: c.ReducedMotion,
		Policy: map[string]mote.Policy{"drop": mote.Drop, "replace": mote.Replace, "grow": mote.Grow}[c.Policy],
	}
	if config.Policy == mote.Grow {
		config.MaxCapacity = maxCapacity
	}
	world, err := film.NewWorld(fx, config)
	if err != nil {
		return fmt.Errorf("%s: %w", c.Effect, err)
	}
	defer world.Close()
	world.SetView(mote.Camera{Width: float64(c.View.X), Height: float64(c.View.Y)})
	instance := world.Play(fx, mote.PlayOptions{})
	c.play(con, world, instance)

	stats := world.Stats()
	result := simResult{
		Active: stats.Active, Peak: stats.Peak, Emitted: stats.Emitted, Dropped: stats.Dropped, Replaced: stats.Replaced,
		Finished: !instance.Alive(), Hash: fmt.Sprintf("%016x", world.Hash()), Kernel: world.Kernel(),
	}
	if c.Particles {
		result.Particles = listParticles(world, fx.Dimensions())
	}
	if c.JSON {
		return con.printJSON(result)
	}
	_, err = fmt.Fprint(con.out, result.text())
	return err
}

func (c *simCmd) play(con *console, world *mote.World, instance mote.Instance) {
	bar := con.progress("simulating")
	defer bar.end()
	total, frames := time.Duration(math.Round(c.Seconds*1e9)), int(math.Ceil(c.Seconds*c.Hz))
	// A step is due a fraction of a nanosecond before the time that it stands for.
	second := float64(time.Second / world.StepDuration() * world.StepDuration())
	controls := c.controls()
	controls.Start(instance, 1)
	for frame, elapsed := 1, time.Duration(0); elapsed < total; frame++ {
		next := min(time.Duration(math.Round(float64(frame)/c.Hz*1e9)), total)
		if t := float64(next) / second; c.Move.Vec3 != (mote.Vec3{}) {
			instance.MoveTo(mote.Vec3{X: c.Move.X * t, Y: c.Move.Y * t, Z: c.Move.Z * t})
		}
		controls.Apply(instance, float64(next)/second, 1)
		world.Update(next - elapsed)
		elapsed = next
		bar.set(frame, frames)
	}
}

func listParticles(world *mote.World, dimensions int) []simParticle {
	parts := func(v mote.Vec3) []float32 { return []float32{float32(v.X), float32(v.Y), float32(v.Z)}[:dimensions] }
	list := []simParticle{}
	for p := range world.Particles() {
		var lifetime any = float32(p.Lifetime)
		if math.IsInf(p.Lifetime, 1) {
			lifetime = "forever"
		}
		list = append(list, simParticle{
			Emitter: p.Emitter, Age: float32(p.Age), Lifetime: lifetime, Position: parts(p.Position), Velocity: parts(p.Velocity),
			Size: float32(p.Size), Rotation: float32(p.Rotation),
			Color: fmt.Sprintf("#%02x%02x%02x%02x", p.Color.R, p.Color.G, p.Color.B, p.Color.A),
		})
	}
	return list
}

func (r simResult) text() string {
	var b strings.Builder
	fmt.Fprintf(&b, "active    %d\npeak      %d\nemitted   %d\ndropped   %d\nreplaced  %d\nfinished  %t\nhash      %s\nkernel    %s\n",
		r.Active, r.Peak, r.Emitted, r.Dropped, r.Replaced, r.Finished, r.Hash, r.Kernel)
	for _, p := range r.Particles {
		fmt.Fprintf(&b, "%q age=%g lifetime=%v position=%g velocity=%g size=%g rotation=%g color=%s\n",
			p.Emitter, p.Age, p.Lifetime, p.Position, p.Velocity, p.Size, p.Rotation, p.Color)
	}
	return b.String()
}
