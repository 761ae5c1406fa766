package spawn_test

import (
	"cmp"
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/motefx/mote/internal/dev/simtest"
	"github.com/motefx/mote/internal/engine/kernel/lane"
	"github.com/motefx/mote/internal/engine/sim"
	"github.com/motefx/mote/internal/engine/spawn"
	"github.com/motefx/mote/internal/engine/store"
)

// withPriorities loads an effect whose emitters have the priorities 0, 1 and 2, and wait for bursts.
func withPriorities(t *testing.T, w *sim.World) *store.Effect {
	var emitters []string
	for priority := range 3 {
		emitters = append(emitters, fmt.Sprintf(`"rate": 0, "lifetime": 100, "priority": %d`, priority))
	}
	return simtest.Load(t, w, emitters...)
}

// deliver starts all the births that have been asked for.
func spawnRequested(s *spawn.Spawner) {
	for emitters, asked := s.NextWave(); asked; emitters, asked = s.NextWave() {
		for _, e := range emitters {
			from, scratch := e.Particles.Len, make(lane.Columns, e.Scratch)
			for s.Start(e, scratch).N > 0 {
			}
			s.NoteBorn(e, from)
		}
	}
}

func TestRequestsAreAdmittedByPriorityThenTimeThenInstance(t *testing.T) {
	type request struct {
		e       *store.Emitter
		slot    int32
		count   int
		earlier float32
	}
	for seed := range uint64(40) {
		r := rand.New(rand.NewPCG(seed, 0))
		room := 1 + r.IntN(3000)
		w := simtest.World(sim.Limits{Capacity: room, Instances: 200})
		fx := withPriorities(t, w)
		var requests []request
		for range 1 + r.IntN(200) {
			slot := simtest.Play(w, fx, 0)
			for _, e := range fx.Emitters {
				requests = append(requests, request{e, slot, 1 + r.IntN(12), float32(r.IntN(4)) / 4})
			}
		}
		for _, i := range r.Perm(len(requests)) {
			var asked lane.Request
			w.Spawner.Ask(&asked, requests[i].e, requests[i].slot, float64(requests[i].count), seed, 0)
			asked.Share = requests[i].earlier
			w.Spawner.Add(&asked, requests[i].e)
		}
		spawnRequested(&w.Spawner)

		slices.SortFunc(requests, func(a, b request) int {
			return cmp.Or(cmp.Compare(b.e.Priority, a.e.Priority), cmp.Compare(b.earlier, a.earlier), cmp.Compare(a.slot, b.slot))
		})
		born, dropped := map[*store.Emitter]int{}, map[*store.Emitter]int{}
		for _, q := range requests {
			want := min(q.count, room)
			room, born[q.e], dropped[q.e] = room-want, born[q.e]+want, dropped[q.e]+q.count-want
			if got := int(*w.Store.Live(q.slot, q.e)); got != want {
				t.Fatalf("seed %d: slot %d got %d births of priority %d, want %d", seed, q.slot, got, q.e.Priority, want)
			}
		}
		for _, e := range fx.Emitters {
			if e.Particles.Len != born[e] || e.Counters[0].Dropped != int64(dropped[e]) {
				t.Fatalf("seed %d: %d were born and %d dropped, want %d and %d", seed, e.Particles.Len, e.Counters[0].Dropped, born[e], dropped[e])
			}
		}
	}
}

func TestNewcomersEvictTheOldestOfTheLeastImportant(t *testing.T) {
	type particle struct{ priority, age int }
	evictedFirst := func(a, b particle) int { return cmp.Or(a.priority-b.priority, b.age-a.age) }
	for seed := range uint64(10) {
		const capacity = 700
		r, replaces := rand.New(rand.NewPCG(seed, 0)), seed%2 == 0
		w := simtest.World(sim.Limits{Capacity: capacity, Replaces: replaces})
		fx := withPriorities(t, w)
		slot := simtest.Play(w, fx, 0)
		var want []particle
		for range 60 {
			priority, count := r.IntN(5)/2, 1+r.IntN(90)
			w.Spawner.Burst(slot, fx.Emitters[priority], count, false)
			spawnRequested(&w.Spawner)
			slices.SortFunc(want, evictedFirst)
			for len(want)+count > capacity && (want[0].priority < priority || replaces && want[0].priority == priority) {
				want = want[1:]
			}
			want = append(want, slices.Repeat([]particle{{priority, 0}}, min(count, capacity-len(want)))...)
			if r.IntN(2) == 0 {
				w.Step()
				for i := range want {
					want[i].age++
				}
			}
		}
		w.Store.Sweep()
		var got []particle
		for priority, e := range fx.Emitters {
			for i := range e.Particles.Len {
				got = append(got, particle{priority, int(e.Particles.At(i)[lane.Age])})
			}
		}
		slices.SortFunc(got, evictedFirst)
		slices.SortFunc(want, evictedFirst)
		if !slices.Equal(got, want) {
			t.Fatalf("seed %d: the survivors are %v, want %v", seed, slices.Compact(got), slices.Compact(want))
		}
	}
}

func TestThinRoundsABurstAndKeepsAtLeastOne(t *testing.T) {
	for _, c := range []struct {
		count         int
		density, want float64
	}{{10, 1, 10}, {10, 0.26, 3}, {10, 0.24, 2}, {10, 0.001, 1}, {10, 0, 0}, {0, 0.5, 0}, {3, 2.5, 8}} {
		if got := spawn.Thin(c.count, c.density); got != c.want {
			t.Errorf("%d at density %v: got %v, want %v", c.count, c.density, got, c.want)
		}
	}
}
