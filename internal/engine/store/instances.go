package store

import (
	"math/bits"
	"unsafe"

	"github.com/motefx/mote/internal/engine/kernel/lane"
)

// Instances is the table of a world's instances.
type Instances struct {
	Is3D bool
	// OnDemand means that slots and blocks are added as they are needed, and not all at once. No result depends on it.
	OnDemand bool
	Slots    []Instance
	// Owners is what kernels see of the slots: in the world, and on the screen. Each has one more, which is always killed.
	Owners [2][]lane.Instance
	// Awake lists the instances that need a look in each step.
	Awake []int32
	// Killed lists the slots that stay taken until their particles have been swept.
	Killed       []int32
	Alive, Limit int
	// Plays counts the calls to play an instance.
	Plays uint64
	// Targets holds the game's points. Each aimed instance has a stretch of it.
	Targets []lane.Target

	taken    []uint64 // a bit for each slot
	openFrom int      // a word of taken before which no slot is free
	tracks   []Track  // for each slot, a row with one for each emitter
	// live counts each track's particles. It is apart from tracks, to stay in the cache as they die.
	live         []int32
	row          int
	spareTargets []lane.Target
}

// Track is what one instance has emitted from one emitter.
type Track struct {
	// The rate has asked for Base + Scale * (births by the schedule - Mark) births.
	Base, Mark, Scale float64
	Distance          float64 // the births that movement has asked for
	Ordinal           uint64  // counts all births asked for
	// A ribbon's last burst was at BurstAt on the instance's clock, and BurstGap after the one before.
	BurstAt           float64
	BurstGap          float32
	Strand            uint32 // counts the pauses in its ribbon
	Rated, Cued, Idle bool
}

// SlotsFor returns the slots that a limit on instances takes. The spare ones hold
// killed instances, so that one sweep serves many.
func SlotsFor(limit int) int { return min(limit+max(min(limit, 256), limit/16), 1<<lane.SlotBits) }

// InstanceBytes returns the memory for a limit on instances, of effects with up to so many emitters.
func InstanceBytes(limit, emitters int) int64 {
	const perTrack, perSlot = int64(unsafe.Sizeof(Track{})) + 3*4, int64(unsafe.Sizeof(Instance{}) + 2*unsafe.Sizeof(lane.Instance{}))
	return int64(SlotsFor(limit)) * (perSlot + perTrack*int64(emitters))
}

// SetLimit makes room for n instances. The caller then reserves.
func (t *Instances) SetLimit(n int) {
	t.Limit = n
	if t.OnDemand {
		t.resize(max(len(t.Slots), min(firstSlots, SlotsFor(n))))
	} else {
		t.resize(SlotsFor(n))
	}
}

// firstSlots is how many slots a table starts with, if it grows on demand.
const firstSlots = 64

// EnsureSlots makes sure that there are some slots, which the limit must allow. It reports whether the caller must reserve.
func (t *Instances) EnsureSlots(slots int) bool {
	if slots <= len(t.Slots) {
		return false
	}
	t.resize(min(max(slots, 2*len(t.Slots)), SlotsFor(t.Limit)))
	return true
}

func (t *Instances) resize(slots int) {
	t.Slots, t.taken = Sized(t.Slots, slots), Sized(t.taken, slots/64+1)
	t.Awake, t.Killed = Resize(t.Awake, slots), Resize(t.Killed, slots)
	for i := range t.Views() {
		t.Owners[i] = Sized(t.Owners[i], slots+1)
		t.Owners[i][slots].Killed = 1
	}
	if !t.Is3D {
		t.Owners[1] = t.Owners[0]
	}
}

func (t *Instances) reserveTracks(row int) {
	if row == t.row && len(t.tracks) == row*len(t.Slots) {
		return
	}
	tracks, live := make([]Track, row*len(t.Slots)), make([]int32, row*len(t.Slots))
	for slot := range t.Slots {
		if t.Slots[slot].Serial != 0 {
			copy(tracks[slot*row:][:row], t.tracks[slot*t.row:][:t.row])
			copy(live[slot*row:][:row], t.live[slot*t.row:][:t.row])
		}
	}
	t.tracks, t.live, t.row = tracks, live, row
}

// TrackCount returns how many tracks there are.
func (t *Instances) TrackCount() int { return len(t.tracks) }

//go:inline
func (t *Instances) trackIndex(slot int32, e *Emitter) int { return int(slot)*t.row + e.Index }

// Track returns an instance's track of an emitter.
func (t *Instances) Track(slot int32, e *Emitter) *Track { return &t.tracks[t.trackIndex(slot, e)] }

// Live returns the count of an instance's particles from an emitter.
//
//go:inline
func (t *Instances) Live(slot int32, e *Emitter) *int32 { return &t.live[t.trackIndex(slot, e)] }

// LiveOf returns how many particles an instance has.
func (t *Instances) LiveOf(slot int32) (n int32) {
	for _, live := range t.live[int(slot)*t.row:][:len(t.Slots[slot].Effect.Emitters)] {
		n += live
	}
	return n
}

// IsAlive reports whether the instance in a slot has particles or will emit more.
func (t *Instances) IsAlive(slot int32) bool {
	in := &t.Slots[slot]
	return in.Serial != 0 && (in.Emits() || t.LiveOf(slot) > 0)
}

// ResetTracks forgets what an instance has emitted.
func (t *Instances) ResetTracks(slot int32) {
	for i := range t.Slots[slot].Effect.Emitters {
		at := int(slot)*t.row + i
		t.tracks[at], t.live[at] = Track{}, 0
	}
}

// NewSlot returns a free slot, which may lie past the end of the table until [Instances.EnsureSlots].
func (s *Store) NewSlot() int32 {
	if s.Alive+len(s.Killed) == SlotsFor(s.Limit) {
		s.FreeKilled()
	}
	return s.freeSlot()
}

// freeSlot returns the lowest free slot, so that a restored world picks the same.
func (t *Instances) freeSlot() int32 {
	for t.taken[t.openFrom] == ^uint64(0) {
		t.openFrom++
	}
	return int32(t.openFrom<<6 + bits.TrailingZeros64(^t.taken[t.openFrom]))
}

// IsTaken reports whether a slot holds an instance, alive or killed.
func (t *Instances) IsTaken(slot int32) bool { return t.taken[slot>>6]>>(slot&63)&1 != 0 }

// Add makes a free slot the youngest instance of an effect, with full opacity, and zeros for the rest of its state.
func (t *Instances) Add(slot int32, fx *Effect) *Instance {
	in := &t.Slots[slot]
	*in = Instance{}
	in.Effect, in.prev, in.Next, in.Opacity = fx, fx.Last, None, 1
	if fx.Last == None {
		fx.First = slot
	} else {
		t.Slots[fx.Last].Next = slot
	}
	fx.Last = slot
	fx.Instances++
	t.Alive++
	t.taken[slot>>6] |= 1 << (slot & 63)
	t.Owners[0][slot].Aimed, t.Owners[1][slot].Aimed = 0, 0
	t.ResetTracks(slot)
	return in
}

// unlink ends an instance. Its slot stays taken.
func (s *Store) unlink(slot int32) {
	in := &s.Slots[slot]
	fx := in.Effect
	if in.prev == None {
		fx.First = in.Next
	} else {
		s.Slots[in.prev].Next = in.Next
	}
	if in.Next == None {
		fx.Last = in.prev
	} else {
		s.Slots[in.Next].prev = in.prev
	}
	fx.Instances--
	s.Alive--
	s.classify(in, 0)
	in.Serial, in.Effect, in.TargetCount, in.Points.Count = 0, nil, 0, 0
}

func (t *Instances) release(slot int32) {
	t.Slots[slot].awake = false
	t.taken[slot>>6] &^= 1 << (slot & 63)
	t.openFrom = min(t.openFrom, int(slot>>6))
}

// End ends an instance that has no particles, and frees its slot. The caller takes it out of Awake.
func (s *Store) End(slot int32) {
	s.unlink(slot)
	s.release(slot)
}

// Wake puts an instance in Awake.
//
//go:inline
func (t *Instances) Wake(slot int32) {
	if in := &t.Slots[slot]; !in.awake {
		in.awake, t.Awake = true, append(t.Awake, slot)
	}
}

// Sleep notes that the caller takes an instance out of Awake.
func (t *Instances) Sleep(slot int32) { t.Slots[slot].awake = false }

// Kill ends an instance at once. Its particles become orphans.
func (s *Store) Kill(slot int32) {
	in := &s.Slots[slot]
	for _, e := range in.Effect.Emitters {
		if live := int(*s.Live(slot, e)); live > 0 {
			s.Count(e, in.LayerOf(e), -live)
			s.Orphans, in.Effect.killed = s.Orphans+live, true
			s.Stamp++
		}
	}
	s.unlink(slot)
	s.HoldKilled(slot)
}

// HoldKilled keeps a slot that has no instance taken until [Store.FreeKilled].
func (t *Instances) HoldKilled(slot int32) {
	t.taken[slot>>6] |= 1 << (slot & 63)
	t.Owners[0][slot].Killed, t.Owners[1][slot].Killed = 1, 1
	t.Killed = append(t.Killed, slot)
}

// FreeKilled sweeps, and frees the slots of killed instances.
func (s *Store) FreeKilled() {
	s.Sweep()
	if len(s.Killed) == 0 {
		return
	}
	for _, slot := range s.Killed {
		s.release(slot)
	}
	kept := s.Awake[:0]
	for _, slot := range s.Awake {
		if s.Slots[slot].awake {
			kept = append(kept, slot)
		}
	}
	s.Awake, s.Killed = kept, s.Killed[:0]
}

// Wipe forgets an effect's instances and particles, and frees their slots.
func (s *Store) Wipe(fx *Effect) {
	for _, e := range fx.Emitters {
		s.Forget(e)
	}
	for fx.First != None {
		slot := fx.First
		s.unlink(slot)
		s.HoldKilled(slot)
	}
	s.FreeKilled()
}
