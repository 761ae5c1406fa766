package main

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"testing/fstest"

	"github.com/motefx/mote"
	"github.com/motefx/mote/bench/internal/baseline"
	"github.com/motefx/mote/effect"
	"github.com/motefx/mote/internal/dev/workload"
	"github.com/motefx/mote/internal/picture/film"
)

var rows = []row{
	{name: "fountain-2k", enter: fountain(2_000)},
	{name: "fountain-100k", enter: fountain(100_000)},
	{name: "fountain-1m", enter: fountain(1_000_000)},
	{name: "swarm", enter: swarm},
	{name: "rich-100k", enter: rich},
	{name: "full-pool", cost: true, enter: fullPool},
	{name: "empty", cost: true, enter: empty},
	{name: "scale-instances", cost: true, enter: tenfold(200, instances)},
	{name: "scale-emitters", cost: true, enter: tenfold(25, emitters)},
	{name: "scale-file", cost: true, enter: tenfold(25, file)},
}

func fountain(particles int) func(*field) {
	return func(f *field) {
		b := baseline.NewFountain(particles)
		f.byHand("baseline", func() int { return len(b.Frame()) })
		f.onThreads(workload.Fountain(particles))
	}
}

func swarm(f *field) {
	b := baseline.NewSwarm()
	f.byHand("baseline", func() int { return len(b.Frame()) })
	f.onThreads(workload.Swarm())
}

// rich has no hand-written twin, so it is measured against the plain fountain's.
func rich(f *field) {
	b := baseline.NewFountain(100_000)
	f.byHand("fountain's baseline", func() int { return len(b.Frame()) })
	f.onThreads(workload.Rich(100_000))
}

// fullPool gives a fountain half the room that it wants, so that every birth replaces a particle.
func fullPool(f *field) {
	const room = 100_000
	f.engine("room to spare", workload.Fountain(room))
	pressed := workload.Fountain(2 * room)
	pressed.Config = mote.Config{Capacity: room, Policy: mote.Replace}
	f.engine("full, replacing", pressed)
}

func empty(f *field) {
	for _, capacity := range []int{1_000, 1_000_000} {
		w := workload.Fountain(capacity)
		w.Keep, w.Config.Capacity = 0, capacity
		f.engine("capacity "+grouped(capacity), w)
	}
}

func tenfold(n int, enter func(*field, int)) func(*field) {
	return func(f *field) {
		enter(f, n)
		enter(f, 10*n)
	}
}

func instances(f *field, n int) {
	w := workload.Fountain(25)
	w.Keep, w.Area, w.Config.Capacity = n, mote.Vec3{X: 1024, Y: 1024}, 30*n
	f.engine(grouped(n)+" instances", w)
}

// fountains returns an effect of n emitters, with 100 particles each.
func fountains(n int) effect.Definition {
	def := workload.Definition("fountain")
	def.Emitters[0].Name, def.Emitters[0].Rate = "", 50
	def.Emitters = slices.Repeat(def.Emitters, n)
	return def
}

func emitters(f *field, n int) {
	if fx, err := mote.Compile(fountains(n)); f.ok(err) {
		f.engine(grouped(n)+" emitters", workload.Workload{Keep: 1, Kept: []*mote.Effect{fx}, Config: mote.Config{Capacity: 120 * n}})
	}
}

// file times reading, checking, compiling and preloading n emitters with long curves.
func file(f *field, n int) {
	def := fountains(n)
	for i := range def.Emitters {
		var keys []effect.Key
		for k := range 64 {
			keys = append(keys, effect.Key{T: float64(k) / 63, Value: float64((i+k*k)%17) / 16})
		}
		def.Emitters[i].SizeOverLife.Keys = keys
	}
	data, err := effect.Marshal(def)
	f.ok(err)
	var failure error
	f.finish = append(f.finish, func() error { return failure })
	f.contestants = append(f.contestants, contestant{name: fmt.Sprintf("loading %d kB", len(data)/1000), frame: func() int {
		fx, err := mote.Load(fstest.MapFS{"fx": {Data: data}}, "fx")
		if err == nil {
			_, err = film.NewWorld(fx, mote.Config{Capacity: 100})
		}
		failure = cmp.Or(failure, err)
		return 0
	}})
}

// ok keeps the row's first error.
func (f *field) ok(err error) bool {
	f.err = cmp.Or(f.err, err)
	return f.err == nil
}

func (f *field) byHand(name string, frame func() int) {
	for range 180 {
		frame()
	}
	f.contestants = append(f.contestants, contestant{name: name, frame: frame})
}

// onThreads enters the engine on one thread and on two, and then a plain copy
// that touches as many bytes as its live particles take, each once.
func (f *field) onThreads(w workload.Workload) {
	w.Config.Threads = 1
	one := f.engine("mote, 1 thread", w)
	w.Config.Threads = 2
	if f.engine("mote, 2 threads", w); f.err != nil {
		return
	}
	live := one.frame()
	memory := slices.Repeat([]byte{1}, int(one.bytes*float64(live)))
	f.contestants = append(f.contestants, contestant{name: plainCopy, frame: func() int {
		copy(memory[len(memory)/2:], memory)
		return live
	}})
}

const plainCopy = "plain copy"

// weigh settles a workload, and returns the heap that it takes.
func weigh(w workload.Workload) (*workload.Run, float64, error) {
	before := heap()
	run, err := w.Settle()
	return run, heap() - before, err
}

func (f *field) engine(name string, w workload.Workload) contestant {
	least := w
	least.Config.Capacity = 1
	bare, fixed, bareErr := weigh(least)
	run, whole, err := weigh(w)
	if !f.ok(cmp.Or(bareErr, err)) {
		return contestant{}
	}
	bare.World.Close()
	c := contestant{name: name, frame: run.Frame, bytes: (whole - fixed) / float64(w.Config.Capacity), fixedBytes: fixed}
	f.contestants = append(f.contestants, c)
	f.finish = append(f.finish, func() error {
		defer run.World.Close()
		switch stats := run.World.Stats(); {
		case w.Config.Policy == mote.Replace && stats.Replaced == 0:
			return errors.New("the full pool replaced nothing")
		case w.Config.Policy != mote.Replace && stats.Dropped > 0:
			return fmt.Errorf("%s dropped %d births", name, stats.Dropped)
		}
		return nil
	})
	return c
}
