package spawn

import (
	"math"

	"github.com/motefx/mote/effect"
	"github.com/motefx/mote/internal/engine/kernel/lane"
	"github.com/motefx/mote/internal/engine/store"
)

// NameParent makes a request's children points of their parent's own ribbon, by putting the parent's
// key in the request's salt. A child that each parent has only once is joined to the other parents' instead.
func NameParent(r *lane.Request, child *effect.Child, key uint32) {
	r.Salt = key
	if child.Count == 1 && child.On != effect.OnPath && child.On != effect.OnCollision {
		r.First, r.Salt = r.First^key, 0
	}
}

// spanStep spreads a stream's births over the whole step, with the last at its very end.
// A smooth ribbon's points are then where the instance was, and not on the straight line between two such places.
func spanStep(r *lane.Request) {
	r.Share, r.ShareStep = 0, 0
	if r.Count > 1 {
		r.Share, r.ShareStep = 1, -1/float32(r.Count-1)
	}
}

// labelRibbon says which ribbon n of a request's particles belong to, and for a smooth one, which segment of its path.
func (s *Spawner) labelRibbon(r *lane.Request, e *store.Emitter, b lane.Columns, n int) {
	in, isChild := &s.Store.Slots[slotOf(r)], r.Source&lane.FromParticle != 0
	strand := (in.Strand + s.Store.Track(slotOf(r), e).Strand) % ordinals
	if isChild && r.Salt != 0 {
		strand = ordinals + r.Salt>>9
	}
	store.Fill(b, e.Strand, n, float32(strand))
	if e.Segment == 0 {
		return
	}
	// A segment is named by the time of its first step. A particle goes straight for a step, and an instance for a whole Update.
	step := *s.Steps
	if r.Source&lane.OnTheWay != 0 && in.From != in.Goal {
		step = s.FirstStep
	}
	const period = 1 << 14
	segment := float64(in.Clock(step) / period)
	segment -= math.Floor(segment)
	if r.Fan > 1 || r.Fan == 1 && !isChild { // a burst's points make a shape
		segment = -1
	}
	store.Fill(b, e.Segment, n, float32(segment))
}
