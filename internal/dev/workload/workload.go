// Package workload holds the scenes that "mote bench" and the benchmarks in
// bench/ time. The effect files beside it serve the web benchmarks too.
//
// The benchmarks also build this package against an earlier commit of the
// engine, so it imports public packages alone, and uses nothing that they have
// gained since.
package workload

import (
	"embed"
	"time"

	"github.com/motefx/mote"
	"github.com/motefx/mote/effect"
)

// The files in game/ are copies of presets, so that a change to a preset does not change the workload.
//
//go:embed *.mote.json game
var files embed.FS

// FrameTime is what each frame advances a world by.
const FrameTime = time.Second / 60

// Workload is some effects, and how they are played.
type Workload struct {
	// Keep instances are kept playing. They take their effects from Kept, in turn.
	Keep int
	Kept []*mote.Effect
	// Start more instances start in each frame. They take theirs from Started, in turn.
	Start   int
	Started []*mote.Effect

	// Area is the size of the rectangle that instances are scattered over, from the origin.
	Area mote.Vec3
	// Scale is the range of the kept instances' scales. Zeros mean 1.
	Scale [2]float64
	// Stagger is the time over which the kept instances start, so that those that loop are out of step.
	Stagger time.Duration
	// Moving moves and turns the kept instances in every frame.
	Moving bool

	Camera mote.Camera
	// Config has room for it. Its zero fields are the caller's to set.
	Config mote.Config
}

// Named is a workload with the name of its row in the manual.
type Named struct {
	Name string
	New  func() Workload
}

// All is the standard workloads.
var All = []Named{
	{"game", Game},
	{"fountain-2k", func() Workload { return Fountain(2_000) }},
	{"fountain-100k", func() Workload { return Fountain(usual) }},
	{"fountain-1m", func() Workload { return Fountain(1_000_000) }},
	{"limit", func() Workload { return Limit(usual) }},
	{"noise", func() Workload { return Noise(usual) }},
	{"scaled", func() Workload { return Scaled(usual) }},
	{"floor", func() Workload { return Floor(usual) }},
	{"rich", func() Workload { return Rich(usual) }},
	{"swarm", Swarm},
}

// Find returns the standard workload with a name.
func Find(name string) (w Workload, ok bool) {
	for _, named := range All {
		if named.Name == name {
			return named.New(), true
		}
	}
	return Workload{}, false
}

// usual is the live particles of fountain and rich as their files are written.
const usual = 100_000

// Definition returns fountain, spark, rich, or a file of the game such as game/fire.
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

func compile(names ...string) (effects []*mote.Effect) {
	for _, name := range names {
		effects = append(effects, must(mote.Compile(Definition(name))))
	}
	return effects
}

// Fountain is one instance with about so many live particles, up to 10 million.
func Fountain(particles int) Workload { return steady(Definition("fountain"), particles) }

// Rich is a fountain with noise, a floor and children.
func Rich(particles int) Workload { return steady(Definition("rich"), particles) }

// Limit is a fountain with a speed limit that it never reaches.
func Limit(particles int) Workload {
	def := Definition("fountain")
	def.Emitters[0].MaxSpeed = 900
	return steady(def, particles)
}

// Noise is a fountain with curl noise.
func Noise(particles int) Workload {
	def := Definition("fountain")
	const noisy = `{"version": 1, "emitters": [{"rate": 1, "noise": {"strength": 200, "scale": 80}}]}`
	def.Emitters[0].Noise = must(effect.Parse("noise", []byte(noisy))).Emitters[0].Noise
	return steady(def, particles)
}

// Scaled is a fountain played at a scale of 1.25.
func Scaled(particles int) Workload {
	w := Fountain(particles)
	w.Scale = [2]float64{1.25, 1.25}
	return w
}

// Floor is a fountain with the floor of [Rich].
func Floor(particles int) Workload {
	def := Definition("fountain")
	def.Emitters[0].Colliders = Definition("rich").Emitters[0].Colliders
	return steady(def, particles)
}

func steady(def effect.Definition, particles int) Workload {
	def.Emitters[0].Rate *= float64(particles) / usual
	return Workload{
		Keep: 1, Kept: []*mote.Effect{must(mote.Compile(def))},
		Config: mote.Config{Capacity: particles + particles/20 + 100},
	}
}

// Swarm starts 100 sparks in every frame: about 50,000 particles in 2,500 instances.
func Swarm() Workload {
	return Workload{Start: 100, Started: compile("spark"), Area: mote.Vec3{X: 1024, Y: 1024}, Config: mote.Config{Capacity: 55_000}}
}

// Game is a busy screen of a 2D game: 160 endless effects that move and turn,
// and 4 one-shots started in every frame. It has about 28,000 particles.
func Game() Workload {
	const width, height = 1920, 1080
	return Workload{
		Keep:    160,
		Kept:    compile("game/fire", "game/smoke", "game/magic", "game/missile", "game/portal", "game/rocket-fire", "game/sparkle"),
		Start:   4,
		Started: compile("game/explosion", "game/hit-spark", "game/dust"),
		Area:    mote.Vec3{X: width, Y: height},
		Scale:   [2]float64{0.6, 1.4},
		Stagger: 3 * time.Second,
		Moving:  true,
		Camera:  mote.Camera{Position: mote.Vec3{X: width / 2, Y: height / 2}, Width: width, Height: height},
		Config:  mote.Config{Capacity: 60_000},
	}
}
