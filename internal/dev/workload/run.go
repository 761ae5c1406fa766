package workload

import (
	"errors"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"time"

	"github.com/motefx/mote"
)

// Run is a workload that is playing. Close its World when done.
type Run struct {
	World *mote.World
	// Batches is what the last frame would draw.
	Batches []mote.Batch

	workload        Workload
	kept            []kept
	frames, started int
	random          rand.PCG
}

// kept is an instance that is played again whenever it ends.
type kept struct {
	instance mote.Instance
	effect   *mote.Effect
	options  mote.PlayOptions
	first    int // the frame in which it starts
}

// Effects returns all that the workload plays.
func (w Workload) Effects() []*mote.Effect { return slices.Concat(w.Kept, w.Started) }

// Settle starts the workload in a new world, and plays it until it is steady.
func (w Workload) Settle() (*Run, error) {
	world, err := mote.NewWorld(w.Config)
	if err != nil {
		return nil, err
	}
	for _, fx := range w.Effects() {
		if err := world.Preload(fx); err != nil {
			world.Close()
			return nil, err
		}
	}
	return w.SettleIn(world), nil
}

// SettleIn is [Workload.Settle] in the caller's world.
func (w Workload) SettleIn(world *mote.World) *Run {
	r := &Run{World: world, workload: w, kept: make([]kept, w.Keep)}
	for i := range r.kept {
		share := float64(i) / float64(max(w.Keep-1, 1))
		r.kept[i] = kept{
			effect:  w.Kept[i%len(w.Kept)],
			options: mote.PlayOptions{Position: r.somewhere(), Scale: w.Scale[0] + (w.Scale[1]-w.Scale[0])*share},
			first:   int(share * float64(w.Stagger/FrameTime)),
		}
	}
	for range (w.Stagger + w.warmup() + time.Second/2) / FrameTime {
		r.Frame()
	}
	return r
}

// warmup returns how long the slowest effect takes to end or to become steady, up to 30 seconds.
func (w Workload) warmup() (longest time.Duration) {
	for _, fx := range w.Effects() {
		length, ends := fx.Duration()
		if !ends {
			length = fx.Warmup()
		}
		longest = max(longest, length)
	}
	return min(longest, 30*time.Second)
}

// somewhere returns a random point of the workload's area.
func (r *Run) somewhere() mote.Vec3 {
	bits, area := r.random.Uint64(), r.workload.Area
	return mote.Vec3{X: area.X * float64(bits&1023) / 1024, Y: area.Y * float64(bits>>54) / 1024}
}

// Frame does all that a game pays for before its draw calls, and returns the live particles.
func (r *Run) Frame() (live int) {
	w := &r.workload
	for range w.Start {
		r.World.Play(w.Started[r.started%len(w.Started)], mote.PlayOptions{Position: r.somewhere()})
		r.started++
	}
	for i := range r.kept {
		k := &r.kept[i]
		if r.frames >= k.first && !k.instance.Alive() {
			k.instance = r.World.Play(k.effect, k.options)
		}
		if w.Moving {
			k.move(float64(i) + float64(r.frames)/60)
		}
	}
	r.frames++
	r.World.Update(FrameTime)
	r.Batches = r.World.Batches(w.Camera)
	return r.World.Stats().Active
}

// move puts the instance on a circle around where it started, and turns it by the same angle, in radians.
func (k *kept) move(angle float64) {
	const radius = 60
	sin, cos := math.Sincos(angle)
	k.instance.MoveTo(mote.Vec3{X: k.options.Position.X + radius*cos, Y: k.options.Position.Y + radius*sin})
	k.instance.SetRotation(angle * 180 / math.Pi)
}

// Check returns an error if the world was too small for the workload, or too large for one that should replace.
func (r *Run) Check() error {
	stats := r.World.Stats()
	switch replaces := r.workload.Config.Policy == mote.Replace; {
	case replaces && stats.Replaced == 0:
		return errors.New("the full pool replaced nothing")
	case !replaces && stats.Dropped+stats.Refused > 0:
		return fmt.Errorf("%d births were dropped, and %d plays refused", stats.Dropped, stats.Refused)
	}
	return nil
}
