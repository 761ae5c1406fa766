package workload

import (
	"fmt"
	"math"
	"strings"
	"time"

	"github.com/motefx/mote"
	"github.com/motefx/mote/effect"
)

// Growth is a piece of work whose cost should grow in proportion to a number.
type Growth struct {
	Name string
	// Unit is what the number counts. The work is timed at N and at 10 times N.
	Unit string
	N    int
	New  func(n int) Task
}

// Task is work that can be timed again and again.
type Task struct {
	// Prepare makes the state that Run starts from. It is not timed.
	Prepare func()
	// Run does the work, and returns the live particles.
	Run func() (live int)
	// Live is how many particles Run must leave, if it did the work.
	Live int
}

// Growths is the calls and effects that could cost the square of their input, or stall a frame.
var Growths = []Growth{
	{"kill-and-burst", "instances", 400, killAndBurst},
	{"burst-full-pool", "instances", 400, burstInFullPool},
	{"set-targets", "instances", 400, setTargets},
	{"recruit-instances", "instances", 400, func(n int) Task { return recruit(n, 4) }},
	{"recruit-points", "points", 800, func(n int) Task { return recruit(1, n) }},
	{"path-parents", "parents", 400, func(n int) Task { return pathChildren(1, n, false) }},
	{"path-instances", "instances", 400, func(n int) Task { return pathChildren(n, 1, false) }},
	{"path-full-pool", "instances", 400, func(n int) Task { return pathChildren(n, 1, true) }},
	{"child-chain", "generations", 25, func(n int) Task { return childChain(n, false) }},
	{"chain-full-pool", "generations", 25, func(n int) Task { return childChain(n, true) }},
	{"links", "particles", 1000, links},
	{"prewarm", "seconds", 60, prewarm},
}

// scene is a world that plays many instances of one effect.
type scene struct {
	world     *mote.World
	effect    *mote.Effect
	instances []mote.Instance
}

// newScene takes the effect as the fields of its JSON object.
func newScene(config mote.Config, instances int, fields string) *scene {
	def := must(effect.Parse("growth", []byte(`{"version": 1, `+fields+`}`)))
	return &scene{world: must(mote.NewWorld(config)), effect: must(mote.Compile(def)), instances: make([]mote.Instance, instances)}
}

// restart plays every instance anew, with a burst of so many particles.
func (s *scene) restart(particles int) {
	s.world.Clear()
	for i := range s.instances {
		s.instances[i] = s.world.Play(s.effect, mote.PlayOptions{Position: mote.Vec3{X: float64(i)}})
		s.instances[i].Burst("", particles)
	}
}

// frame steps and draws, so that work which a call puts off is timed too.
func (s *scene) frame() (live int) {
	s.world.Update(FrameTime)
	s.world.Batches(mote.Camera{})
	return s.world.Stats().Active
}

// task restarts the scene and plays a frame before each run of work, and ends the run with another frame.
func (s *scene) task(particles, live int, work func()) Task {
	return Task{
		Prepare: func() { s.restart(particles); s.frame() },
		Run:     func() int { work(); return s.frame() },
		Live:    live,
	}
}

const drifting = `"emitters": [{"speed": 50, "spread": 360, "lifetime": 10}]`

// killAndBurst kills every other instance, and bursts those between.
func killAndBurst(n int) Task {
	s := newScene(mote.Config{Capacity: 20 * n}, n, drifting)
	return s.task(10, 10*n, func() {
		for i := 0; i < n; i += 2 {
			s.instances[i].Kill()
			s.instances[i+1].Burst("", 10)
		}
	})
}

func burstInFullPool(n int) Task {
	s := newScene(mote.Config{Capacity: 10 * n, Policy: mote.Replace}, n, drifting)
	return s.task(10, 10*n, func() {
		for _, instance := range s.instances {
			instance.Burst("", 5)
		}
	})
}

// row returns n points, of which the first is so many places along.
func row(first, n int) []mote.Target {
	points := make([]mote.Target, n)
	for i := range points {
		points[i].Position = mote.Vec3{X: float64(first + i), Y: 100}
	}
	return points
}

// retarget gives every instance points, and times giving it others, of which half are the same.
func retarget(instances, points int, targets string) Task {
	config := mote.Config{Capacity: 3 * instances * points, MaxTargets: 2 * instances * points}
	s := newScene(config, instances, `"emitters": [{"speed": 50, "spread": 360, "lifetime": 10, "targets": `+targets+`}]`)
	set := func(points []mote.Target) {
		for _, instance := range s.instances {
			if !instance.SetTargets(points) {
				panic("mote: the workload's targets were refused")
			}
		}
	}
	before, after := row(0, points), row(points/2, points)
	return Task{
		Prepare: func() { s.restart(3 * points); set(before); s.frame() },
		Run:     func() int { set(after); return s.frame() },
		Live:    config.Capacity,
	}
}

func setTargets(n int) Task { return retarget(n, 4, `{"arrive": "hold"}`) }

func recruit(instances, points int) Task {
	return retarget(instances, points, `{"arrive": "hold", "recruit": true}`)
}

// pool returns a world's limits for so many particles. A full pool has room for a third of them, and replaces.
func pool(particles int, full bool) mote.Config {
	if full {
		return mote.Config{Capacity: particles / 3, Policy: mote.Replace}
	}
	return mote.Config{Capacity: particles + particles/20}
}

// pathChildren gives each parent two children, which it triggers 25 times each in a step.
func pathChildren(instances, parents int, full bool) Task {
	particles := 2 * 50 * instances * parents // the frame before the timed one makes as many
	config := pool(particles, full)
	s := newScene(config, instances, `"emitters": [
		{"speed": 3000, "spread": 360, "lifetime": 10, "priority": 90, "children": [
			{"on": "path", "emitter": "smoke", "spacing": 2}, {"on": "path", "emitter": "flame", "spacing": 2}]},
		{"name": "smoke", "lifetime": 10, "priority": 20, "maxParticles": 1000000},
		{"name": "flame", "lifetime": 10, "priority": 60}]`)
	return s.task(parents, min(particles, config.Capacity), func() {})
}

// childChain bursts particles whose birth makes a child, whose birth makes another, and so on.
func childChain(generations int, full bool) Task {
	const roots = 500
	var emitters strings.Builder
	for i := 1; i < generations; i++ {
		fmt.Fprintf(&emitters, `{"name": "e%d", "lifetime": 10, "children": [{"on": "birth", "emitter": "e%d"}]}, `, i, i+1)
	}
	fmt.Fprintf(&emitters, `{"name": "e%d", "lifetime": 10}`, generations)
	particles := 2 * roots * generations
	config := pool(particles, full)
	s := newScene(config, 1, `"emitters": [`+emitters.String()+`]`)
	return s.task(roots, min(particles, config.Capacity), func() { s.instances[0].Burst("", roots) })
}

// links draws linked particles at one density, with about five lines for each.
func links(n int) Task {
	s := newScene(mote.Config{Capacity: n}, 1, `"emitters": [{"shape": {"type": "view"}, "speed": 20, "spread": 360,
		"lifetime": "forever", "edges": "bounce", "links": {"distance": 150, "max": 100000}}]`)
	side := math.Sqrt(7000 * float64(n))
	s.world.SetView(mote.Camera{Width: side, Height: side})
	task := s.task(n, n, func() {})
	task.Run = func() int {
		s.world.Update(FrameTime)
		if lines := s.world.Batches(mote.Camera{})[0].Len() / 2; lines < 4*n || lines > 6*n {
			panic("mote: the workload drew the wrong number of links")
		}
		return s.world.Stats().Active
	}
	return task
}

// prewarm plays an emitter that is held at its maxParticles, so that every birth depends on the deaths before it.
func prewarm(seconds int) Task {
	const most = 5000
	s := newScene(mote.Config{Capacity: 2 * most}, 0, fmt.Sprintf(`"prewarm": %d, "emitters": [
		{"rate": 5000, "maxParticles": %d, "speed": 50, "spread": 360, "gravity": [0, 30], "lifetime": [1.5, 2.5]}]`, seconds, most))
	return Task{
		Prepare: s.world.Clear,
		Run:     func() int { s.world.Play(s.effect, mote.PlayOptions{}); return s.frame() },
		Live:    most,
	}
}

// Time runs the task for about so long, and at least once.
func (t Task) Time(length time.Duration) (timing Timing) {
	for start := time.Now(); len(timing.Frames) == 0 || time.Since(start) < length; {
		t.Prepare()
		timing.add(t.Run)
	}
	return timing
}

// Check returns an error unless a run that left so many particles did the task's work.
func (t Task) Check(live float64) error {
	if share := live / float64(t.Live); share < 0.95 || share > 1.05 {
		return fmt.Errorf("it left %.0f particles, not about %d", live, t.Live)
	}
	return nil
}
