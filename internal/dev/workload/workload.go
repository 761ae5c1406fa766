// Package workload holds the scenes that "mote bench" and the benchmarks in
// bench/ time. The effect files beside it serve the web benchmarks too.
package workload

import (
	"embed"
	"math/rand/v2"
	"time"

	"github.com/motefx/mote"
	"github.com/motefx/mote/effect"
	"github.com/motefx/mote/internal/picture/film"
)

//go:embed *.mote.json
var files embed.FS

// FrameTime is what each frame advances a world by.
const FrameTime = time.Second / 60

// Workload is an effect, and how much of it plays.
type Workload struct {
	Effect *mote.Effect
	// Config has room for it. Its zero fields are the caller's to set.
	Config mote.Config
	// Keep is how many instances are kept playing, and Start how many more start in each frame.
	Keep, Start int
}

// Definition returns fountain, spark or rich.
func Definition(name string) effect.Definition {
	return must(effect.Parse(name, must(files.ReadFile(name+".mote.json"))))
}

// must is for the embedded files, which the tests read.
func must[T any](v T, err error) T {
	if err != nil {
		panic("mote: " + err.Error())
	}
	return v
}

// Fountain is one instance with about so many live particles, up to 10 million.
func Fountain(particles int) Workload { return steady("fountain", particles) }

// Rich is a fountain with noise, a collider and a sub-emitter.
func Rich(particles int) Workload { return steady("rich", particles) }

func steady(name string, particles int) Workload {
	const asWritten = 100_000
	def := Definition(name)
	def.Emitters[0].Rate *= float64(particles) / asWritten
	return Workload{Effect: must(mote.Compile(def)), Keep: 1, Config: mote.Config{Capacity: particles + particles/20 + 100}}
}

// Swarm starts 100 sparks in every frame: about 50,000 particles in 2,500 instances.
func Swarm() Workload {
	return Workload{Effect: must(mote.Compile(Definition("spark"))), Start: 100, Config: mote.Config{Capacity: 55_000}}
}

// Run is a workload that is playing. Close its World when done.
type Run struct {
	World    *mote.World
	workload Workload
	kept     []mote.Instance
	ends     bool
	random   rand.PCG
}

// Settle starts the workload, and plays it until it is steady.
func (w Workload) Settle() (*Run, error) {
	world, err := film.NewWorld(w.Effect, w.Config)
	if err != nil {
		return nil, err
	}
	length, ends := w.Effect.Duration()
	if !ends {
		length = w.Effect.Warmup()
	}
	r := &Run{World: world, workload: w, kept: make([]mote.Instance, w.Keep), ends: ends}
	for i := range r.kept {
		r.kept[i] = r.play()
	}
	for range (min(length, 30*time.Second) + time.Second/2) / FrameTime {
		r.Frame()
	}
	return r, nil
}

// play starts an instance somewhere in 1,024 x 1,024 units, or at the origin if it plays alone.
func (r *Run) play() mote.Instance {
	var bits uint64
	if r.workload.Keep != 1 {
		bits = r.random.Uint64()
	}
	return r.World.Play(r.workload.Effect, mote.PlayOptions{Position: mote.Vec3{X: float64(bits & 1023), Y: float64(bits >> 54)}})
}

// Frame does all that a game pays for before its draw calls, and returns how many entries it would draw.
func (r *Run) Frame() (drawn int) {
	for range r.workload.Start {
		r.play()
	}
	for i := 0; r.ends && i < len(r.kept); i++ {
		if !r.kept[i].Alive() {
			r.kept[i] = r.play()
		}
	}
	r.World.Update(FrameTime)
	for _, batch := range r.World.Batches(mote.Camera{}) {
		drawn += batch.Len()
	}
	return drawn
}
