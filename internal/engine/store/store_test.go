package store_test

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/motefx/mote/internal/dev/simtest"
	"github.com/motefx/mote/internal/engine/kernel/lane"
	"github.com/motefx/mote/internal/engine/program"
	"github.com/motefx/mote/internal/engine/sim"
	"github.com/motefx/mote/internal/engine/store"
)

type particle struct {
	id    float32
	owner int32
}

// model makes the same changes to one emitter's pool and to a slice.
type model struct {
	t     *testing.T
	rand  *rand.Rand
	world *sim.World
	store *store.Store
	e     *store.Emitter
	slots []int32
	want  []particle
	born  int
}

const capacity = 6000

// eachModel runs a test on pools that keep their order and pools that do not, with memory taken at once and on demand.
func eachModel(t *testing.T, test func(*model)) {
	for seed := range uint64(4) {
		blend := [2]string{"normal", "add"}[seed%2]
		w := simtest.World(sim.Limits{Capacity: capacity, OnDemand: seed >= 2})
		fx := simtest.Load(t, w, `"blend": "`+blend+`", "align": "velocity"`) // which adds columns
		m := &model{t: t, rand: rand.New(rand.NewPCG(seed, 0)), world: w, store: &w.Store, e: fx.Emitters[0]}
		for range 4 {
			m.slots = append(m.slots, simtest.Play(w, fx, 0))
		}
		if m.e.Ordered() != (blend == "normal") {
			t.Fatalf("the blend %s has the wrong kind of pool", blend)
		}
		test(m)
	}
}

// add adds particles of random owners. Each other column holds the particle's id plus the column's number.
func (m *model) add(n int) {
	for n = min(n, capacity-m.e.Particles.Len); n > 0; {
		run := m.store.Extend(m.e, n)
		for i := range run.N {
			p, b := particle{float32(m.born), m.slots[m.rand.IntN(len(m.slots))]}, run.Columns()[i:]
			for k, c := range m.e.Columns {
				b[c.Col] = p.id + float32(k)
			}
			b[lane.Owner] = program.Float(uint32(p.owner))
			*m.store.Live(p.owner, m.e)++
			m.store.Count(m.e, 0, 1)
			m.want, m.born = append(m.want, p), m.born+1
		}
		n -= run.N
	}
}

func (m *model) at(i int) particle {
	b := m.e.Particles.At(i)
	for k := range m.e.Columns {
		if c := &m.e.Columns[k]; m.e.Uses(c) && c.Col != lane.Owner && b[c.Col] != b[lane.X]+float32(k) {
			m.t.Fatalf("particle %v has %v in its column %s", b[lane.X], b[c.Col], c.Name)
		}
	}
	return particle{b[lane.X], store.OwnerOf(b)}
}

func (m *model) forget(gone func(particle) bool) { m.want = slices.DeleteFunc(m.want, gone) }

// check sweeps, and compares the pool and the counts with the slice.
func (m *model) check() {
	m.t.Helper()
	m.store.Sweep()
	var got []particle
	live := map[int32]int32{}
	for i := range m.e.Particles.Len {
		got = append(got, m.at(i))
		live[got[i].owner]++
	}
	if !m.e.Ordered() {
		slices.SortFunc(got, func(a, b particle) int { return int(a.id - b.id) })
	}
	if !slices.Equal(got, m.want) {
		m.t.Fatalf("the pool's %d particles are not the %d of the slice (ordered: %v)", len(got), len(m.want), m.e.Ordered())
	}
	for _, slot := range m.slots {
		if n := *m.store.Live(slot, m.e); n != live[slot] {
			m.t.Fatalf("slot %d counts %d particles, and has %d", slot, n, live[slot])
		}
	}
	if used, _ := m.store.Arena.Blocks(); m.store.Active != len(got) || used > (len(got)+2*lane.Lanes-2)/lane.Lanes {
		m.t.Fatalf("%d particles are counted as %d, and hold %d blocks", len(got), m.store.Active, used)
	}
}

func TestDiscardRemovesExactlyTheMarkedParticles(t *testing.T) {
	eachModel(t, func(m *model) {
		for range 60 {
			m.add(m.rand.IntN(1500))
			n := m.e.Particles.Len
			first := m.rand.IntN(n+1) * m.rand.IntN(2)
			end, oneIn := first+m.rand.IntN(n-first+1), []int{1, 2, 40}[m.rand.IntN(3)]
			gone := map[particle]bool{}
			for i := first; i < end; i++ {
				if m.rand.IntN(oneIn) == 0 {
					block, at := m.e.Particles.Find(i)
					block.Marks.Add(at)
					gone[m.at(i)] = true
				}
			}
			m.store.Discard(m.e, first*m.rand.IntN(2))
			m.forget(func(p particle) bool { return gone[p] })
			m.check()
		}
		m.store.Empty(m.e)
		m.want = nil
		m.check()
	})
}

// orphan evicts a few particles and kills an instance, which a new one replaces.
func (m *model) orphan() {
	for _, i := range m.rand.Perm(m.e.Particles.Len)[:min(20, m.e.Particles.Len)] {
		evicted := m.at(i)
		m.store.Evict(m.e, &m.e.Particles, i)
		m.forget(func(p particle) bool { return p == evicted })
	}
	killed := m.slots[0]
	m.store.Kill(killed)
	m.forget(func(p particle) bool { return p.owner == killed })
	m.slots = append(m.slots[1:], simtest.Play(m.world, m.e.Effect, 0))
}

func TestSweepAndRemoveOwnedLeaveTheOtherParticles(t *testing.T) {
	eachModel(t, func(m *model) {
		for range 40 { // more kills than there are slots
			m.add(m.rand.IntN(800))
			m.orphan()
			m.check()
			slot := m.slots[m.rand.IntN(len(m.slots))]
			m.store.RemoveOwned(m.e, slot)
			m.forget(func(p particle) bool { return p.owner == slot })
			m.check()
		}
	})
}

func TestParticlesSurviveParkingAndAWiderArena(t *testing.T) {
	eachModel(t, func(m *model) {
		m.add(1300)
		m.store.Park(m.e)
		m.add(700)
		simtest.Load(t, m.world, `"trail": {"points": 16}`)
		m.store.Unpark(m.e)
		m.check()
	})
}

func TestIndexListsTheLiveParticlesOfEachInstance(t *testing.T) {
	eachModel(t, func(m *model) {
		var index store.Index
		index.Reserve(m.store, capacity)
		scan := func(picks func(owner int32) bool) (indices []int32) {
			for i := range m.e.Particles.Len {
				if b := m.e.Particles.At(i); !m.store.IsOrphan(b) && picks(store.OwnerOf(b)) {
					indices = append(indices, int32(i))
				}
			}
			return indices
		}
		for range 10 {
			m.add(m.rand.IntN(800))
			m.orphan()
			separate := m.slots[m.rand.IntN(len(m.slots))]
			m.store.Slots[separate].Apart = true
			m.store.Publish(separate)
			shared := scan(func(owner int32) bool { return !m.store.Slots[owner].Apart })
			if !slices.Equal(index.Shared(m.store, m.e, false), shared) {
				t.Fatal("the index of the shared particles differs from a scan")
			}
			for _, slot := range m.slots {
				if !slices.Equal(index.Of(m.store, m.e, slot), scan(func(owner int32) bool { return owner == slot })) {
					t.Fatalf("the index of slot %d differs from a scan", slot)
				}
			}
			m.check()
		}
	})
}

func TestTargetsKeepTheirPointsAndFitWhileThereIsRoom(t *testing.T) {
	eachModel(t, func(m *model) {
		const room = 40
		m.store.ReserveTargets(room)
		want := map[int32][]lane.Target{}
		for round := range 300 {
			slot, n, others := m.slots[m.rand.IntN(len(m.slots))], m.rand.IntN(25), 0
			for other, points := range want {
				if other != slot {
					others += len(points)
				}
			}
			fits := m.store.SizeTargets(&m.store.Slots[slot], n)
			if fits != (others+n <= room) {
				t.Fatalf("%d points beside %d, with room for %d: got %v", n, others, room, fits)
			}
			if fits {
				want[slot] = slices.Repeat([]lane.Target{{Group: uint32(round)}}, n)
				copy(m.store.GameTargets(&m.store.Slots[slot]), want[slot])
			}
			for slot, points := range want {
				if !slices.Equal(m.store.GameTargets(&m.store.Slots[slot]), points) {
					t.Fatalf("round %d changed the points of slot %d", round, slot)
				}
			}
		}
	})
}
