package main

import (
	"math"
	"slices"
	"time"

	"github.com/motefx/mote"
	"github.com/motefx/mote/effect"
)

var (
	pools  = []int{32, 64, 128, 256, 512, 1024, 4096, 16_384, 100_000}
	crowds = []int{1, 3, 9, 25, 100}
	// regions are parts of the game's own sheet. The first leaves an effect its own sprites.
	regions = []effect.Region{{}, {X: 0, Width: 32, Height: 32}, {X: 32, Width: 32, Height: 32}, {X: 64, Width: 48, Height: 32}}
)

// rig plays copies of one effect in a pool of one size.
type rig struct {
	world     *mote.World
	effect    *mote.Effect
	instances []mote.Instance
	history   []int // the live particles in each of the last steps
}

const historySteps = 300

func newRig(fx *mote.Effect, pool, copies int) (*rig, error) {
	world, err := mote.NewWorld(mote.Config{Capacity: pool, Dimensions: fx.Dimensions(), Timed: true})
	if err != nil {
		return nil, err
	}
	r := &rig{world: world, effect: fx, instances: make([]mote.Instance, copies)}
	world.SetView(r.camera())
	return r, world.Preload(fx)
}

// withRegion returns an effect whose sprites are all one region of the sheet.
func withRegion(fx *mote.Effect, region effect.Region) (*mote.Effect, error) {
	def := fx.Definition()
	for i := range def.Emitters {
		sprite := effect.DefaultSprite()
		sprite.Builtin, sprite.Name, sprite.Regions = "", "sheet", []effect.Region{region}
		if e := &def.Emitters[i]; e.Trail != nil && e.Trail.Follow == effect.FollowBeam {
			e.Trail.Sprite = sprite
		} else {
			e.Sprite = sprite
		}
	}
	return mote.Compile(def)
}

// step runs one step, and plays again each copy that has ended.
func (r *rig) step() {
	side := int(math.Ceil(math.Sqrt(float64(len(r.instances)))))
	for i, in := range r.instances {
		if in.Alive() {
			continue
		}
		x, y := (float64(i%side)+0.5)/float64(side)-0.5, (float64(i/side)+0.5)/float64(side)-0.5
		at := mote.Vec3{X: 600 * x, Y: 400 * y}
		if r.effect.Dimensions() == 3 {
			at = mote.Vec3{X: 4 * x, Z: 4 * y}
		}
		r.instances[i] = r.world.Play(r.effect, mote.PlayOptions{Position: at})
	}
	r.world.Update(time.Second / 60)
	if len(r.history) == historySteps {
		r.history = slices.Delete(r.history, 0, 1)
	}
	r.history = append(r.history, r.world.Stats().Active)
}

func (r *rig) camera() mote.Camera {
	if r.effect.Dimensions() == 3 {
		return mote.Camera{Position: mote.Vec3{Y: 2, Z: 4.5}, Width: width, Height: height}.LookAt(mote.Vec3{Y: 0.5})
	}
	return mote.Camera{Position: mote.Vec3{X: -40, Y: -20}, Width: width, Height: height}
}
