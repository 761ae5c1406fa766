package main

import (
	"fmt"
	"slices"
	"testing/fstest"
	"time"

	"github.com/motefx/mote"
	"github.com/motefx/mote/bench/internal/baseline"
	"github.com/motefx/mote/effect"
	"github.com/motefx/mote/internal/dev/workload"
	"github.com/motefx/mote/internal/picture/film"
)

// table is rows that answer one question. Its name is that of its markers in the manual.
type table struct {
	name string
	// cost compares the time of whole frames. Otherwise it is the speed for each particle.
	cost bool
	rows []row
}

// row is one comparison.
type row struct {
	name  string
	enter func(*contest)
}

var tables = []table{
	{name: "release", rows: releaseRows()},
	{name: "baseline", rows: []row{
		{"fountain-2k", fountain(2_000)},
		{"fountain-100k", fountain(100_000)},
		{"fountain-1m", fountain(1_000_000)},
		{"rich", rich},
		{"swarm", swarm},
	}},
	{name: "threads", rows: threadRows("game", "fountain-100k", "fountain-1m", "floor", "rich", "swarm")},
	{name: "growth", cost: true, rows: append(growthRows(),
		row{"instances", tenfold(200, instances)},
		row{"emitters", tenfold(25, emitters)},
		row{"file", tenfold(25, file)},
		row{"full-pool", fullPool},
		row{"empty", empty},
	)},
}

func releaseRows() (rows []row) {
	for _, w := range workload.All {
		rows = append(rows, row{w.Name, againstRelease(w.Name, 1)})
	}
	for _, name := range []string{"fountain-100k", "fountain-1m", "rich"} {
		rows = append(rows, row{name + "-2-threads", againstRelease(name, 2)})
	}
	return rows
}

func threadRows(names ...string) (rows []row) {
	for _, name := range names {
		rows = append(rows, row{name, func(c *contest) {
			w, _ := workload.Find(name)
			c.engine("1 thread", w)
			w.Config.Threads = 2
			c.engine("2 threads", w)
		}})
	}
	return rows
}

func growthRows() (rows []row) {
	for _, g := range workload.Growths {
		rows = append(rows, row{g.Name, tenfold(g.N, func(c *contest, n int) {
			task := g.New(n)
			turn := func(length time.Duration) workload.Timing {
				t := task.Time(length)
				c.ok(task.Check(t.Live()))
				return t
			}
			c.contestants = append(c.contestants, contestant{name: grouped(n) + " " + g.Unit, turn: turn})
		})})
	}
	return rows
}

func fountain(particles int) func(*contest) {
	return func(c *contest) {
		b := baseline.NewFountain(particles)
		c.againstBaseline(func() int { return len(b.Frame()) }, workload.Fountain(particles))
	}
}

func swarm(c *contest) {
	b := baseline.NewSwarm()
	c.againstBaseline(func() int { return len(b.Frame()) }, workload.Swarm())
}

func rich(c *contest) {
	b := baseline.NewRich()
	c.againstBaseline(func() int {
		drops, spray := b.Frame()
		return len(drops) + len(spray)
	}, workload.Rich(100_000))
}

// fullPool gives a fountain half the room that it wants, so that every birth replaces a particle.
func fullPool(c *contest) {
	const room = 100_000
	c.engine("room to spare", workload.Fountain(room))
	pressed := workload.Fountain(2 * room)
	pressed.Config = mote.Config{Capacity: room, Policy: mote.Replace}
	c.engine("full, replacing", pressed)
}

func empty(c *contest) {
	for _, capacity := range []int{1_000, 1_000_000} {
		w := workload.Fountain(capacity)
		w.Keep, w.Config.Capacity = 0, capacity
		c.engine("capacity "+grouped(capacity), w)
	}
}

func tenfold(n int, enter func(*contest, int)) func(*contest) {
	return func(c *contest) {
		enter(c, n)
		enter(c, 10*n)
	}
}

func instances(c *contest, n int) {
	w := workload.Fountain(25)
	w.Keep, w.Area, w.Config.Capacity = n, mote.Vec3{X: 1024, Y: 1024}, 30*n
	c.engine(grouped(n)+" instances", w)
}

// fountains returns an effect of n emitters, with 100 particles each.
func fountains(n int) effect.Definition {
	def := workload.Definition("fountain")
	def.Emitters[0].Name, def.Emitters[0].Rate = "", 50
	def.Emitters = slices.Repeat(def.Emitters, n)
	return def
}

func emitters(c *contest, n int) {
	if fx, err := mote.Compile(fountains(n)); c.ok(err) {
		c.engine(grouped(n)+" emitters", workload.Workload{Keep: 1, Kept: []*mote.Effect{fx}, Config: mote.Config{Capacity: 120 * n}})
	}
}

// file times reading, checking, compiling and preloading n emitters with long curves.
func file(c *contest, n int) {
	def := fountains(n)
	for i := range def.Emitters {
		var keys []effect.Key
		for k := range 64 {
			keys = append(keys, effect.Key{T: float64(k) / 63, Value: float64((i+k*k)%17) / 16})
		}
		def.Emitters[i].SizeOverLife.Keys = keys
	}
	data, err := effect.Marshal(def)
	c.ok(err)
	load := func() int {
		fx, err := mote.Load(fstest.MapFS{"fx": {Data: data}}, "fx")
		if c.ok(err) {
			_, err = film.NewWorld(fx, mote.Config{Capacity: 100})
			c.ok(err)
		}
		return 0
	}
	c.enter(fmt.Sprintf("loading %d kB", len(data)/1000), load, workload.Memory{})
}

const plainCopy = "plain copy"

// againstBaseline enters a baseline, the engine, and a plain copy that touches
// as many bytes as the engine's live particles take, each once.
func (c *contest) againstBaseline(byHand func() int, w workload.Workload) {
	var live int
	for range 3 * time.Second / workload.FrameTime {
		live = byHand()
	}
	c.enter("baseline", byHand, workload.Memory{})
	memory := c.engine("mote", w)
	bytes := slices.Repeat([]byte{1}, int(memory.Bytes*float64(live)))
	c.enter(plainCopy, func() int {
		copy(bytes[len(bytes)/2:], bytes)
		return live
	}, workload.Memory{})
}

// engine enters a workload once it is steady, and returns the memory that it takes.
func (c *contest) engine(name string, w workload.Workload) workload.Memory {
	run, memory, err := w.SettleAndWeigh()
	if !c.ok(err) {
		return workload.Memory{}
	}
	c.enter(name, run.Frame, memory)
	c.finish = append(c.finish, func() error {
		defer run.World.Close()
		return run.Check()
	})
	return memory
}
