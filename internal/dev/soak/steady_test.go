package soak

import (
	"math"
	"slices"
	"testing"
	"time"

	"github.com/motefx/mote"
)

const stepsInAMinute = 3600

func play(t *testing.T, emitter string, at mote.Vec3) (*mote.World, mote.Instance) {
	world := worldOf(t, mote.Config{Capacity: 2000, MaxInstances: 1})
	return world, world.Play(compile(t, "{"+emitter+"}"), mote.PlayOptions{Position: at})
}

func run(world *mote.World, steps int) {
	for range steps {
		world.Update(time.Second / 60)
	}
}

// torrent has its 2^32nd birth in the last hour of a day.
const (
	torrent        = `"rate": 50000.37, "lifetime": 0.02, "speed": [0, 1], "blend": "add"`
	torrentPer100s = 5_000_037
)

// watchTorrent checks each minute's births to the particle, and that they are evenly spaced and still random.
func watchTorrent(t *testing.T, world *mote.World, fromMinute, minutes int) {
	due := func(minute int) int { return torrentPer100s * 60 * minute / 100 }
	before := world.Stats().Emitted
	for minute := fromMinute + 1; minute <= fromMinute+minutes; minute++ {
		run(world, stepsInAMinute)
		if got, want := world.Stats().Emitted-before, due(minute)-due(fromMinute); got != want {
			t.Fatalf("%d births by minute %d, want %d", got, minute, want)
		}
		var ages []float64
		speed := 0.0
		for p := range world.Particles() {
			ages, speed = append(ages, p.Age), speed-p.Velocity.Y
		}
		if mean := speed / float64(len(ages)); !(math.Abs(mean-0.5) < 0.05) { // 5.5 standard errors
			t.Fatalf("minute %d: %d particles have a mean speed of %v, want 0.5", minute, len(ages), mean)
		}
		slices.Sort(ages)
		for i := 1; i < len(ages); i++ {
			if gaps := (ages[i] - ages[i-1]) * torrentPer100s / 100; math.Abs(gaps-1) > 0.01 {
				t.Fatalf("minute %d: two births are %v of the right time apart", minute, gaps)
			}
		}
	}
}

func TestRatesAreExactInEveryMinute(t *testing.T) {
	world, _ := play(t, torrent, mote.Vec3{})
	watchTorrent(t, world, 0, int(length.Minutes()))
	t.Logf("%d births, which is %.4f times 2^32", world.Stats().Emitted, float64(world.Stats().Emitted)/(1<<32))
}

func TestRatesAreExactAsTheBirthCountPasses32Bits(t *testing.T) {
	const minute = 1 << 32 * 100 / torrentPer100s / 60
	world, instance := play(t, torrent, mote.Vec3{})
	instance.Seek(minute * stepsInAMinute * world.StepDuration())
	watchTorrent(t, world, minute, 2)
}

func TestAParticleThatLivesForeverKeepsItsAgeAndTurnsAsEvenlyAsFloat32Allows(t *testing.T) {
	world, _ := play(t, `"bursts": [{"count": 1}], "lifetime": "forever", "spin": 90`, mote.Vec3{})
	run(world, int(length.Minutes())*stepsInAMinute)
	angle := func() float64 { return float64(world.Batches(mote.Camera{})[0].Rotation()[0]) * 180 / math.Pi }
	bound := (length.Seconds() + 1) * 90 / (1 << 23)
	for range 60 {
		before := angle()
		run(world, 1)
		if turn := math.Remainder(angle()-before, 360); math.Abs(turn-1.5) > bound {
			t.Fatalf("it turned %v degrees in a step, want 1.5", turn)
		}
	}
	for p := range world.Particles() {
		if want := math.Floor(length.Minutes())*60 + 1; math.Abs(p.Age-want) > 0.01 {
			t.Errorf("its age is %v, want %v", p.Age, want)
		}
	}
}

// drift returns the worst error in a step of a slow particle's motion, in pixels.
func drift(world *mote.World) (worst float64) {
	x := func() float64 {
		xs, _, _ := world.Batches(mote.Camera{})[0].Position()
		return float64(xs[0])
	}
	run(world, 2)
	for range 60 {
		before := x()
		run(world, 1)
		worst = max(worst, math.Abs(x()-before-10.0/60))
	}
	return worst
}

func TestFarFromTheOriginMotionIsCoarseUntilTheOriginIsShifted(t *testing.T) {
	const slow = `"bursts": [{"count": 1}], "lifetime": 10, "direction": 0, "speed": 10`
	// The bounds are half the spacing of float32 there.
	for distance, bound := range map[float64]float64{1e5: 1.0 / 256, 1e6: 1.0 / 32} {
		world, _ := play(t, slow, mote.Vec3{X: distance})
		if worst := drift(world); worst > bound {
			t.Errorf("at %g pixels a step is off by %v, want at most %v", distance, worst, bound)
		}
		world.ShiftOrigin(mote.Vec3{X: -distance})
		if worst := drift(world); worst > 1e-5 {
			t.Errorf("shifted back from %g pixels, a step is still off by %v", distance, worst)
		}
	}
}
