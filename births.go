package mote

import (
	"cmp"
	"slices"

	"github.com/motefx/mote/effect"
	"github.com/motefx/mote/internal/engine/kernel/lane"
	"github.com/motefx/mote/internal/engine/plan"
	"github.com/motefx/mote/internal/engine/pool"
)

// births is the particles that a step has been asked for. They are admitted in
// waves: a wave's newborns may ask for children, who form the next.
type births struct {
	requests []request
	wave     int        // the requests before this one are being delivered
	waiting  []*emitter // that have requests in the wave
	seeking  bool
}

// request is a run of births, evenly spaced in time and place.
type request struct {
	emitter           *emitter
	ordinal           uint64
	slot, next        int32
	count, fan        int32
	first, salt, tint uint32
	begotten          bool // by a particle
	// share is how much of the step the first lives through.
	share, shareStep, longevity      float32
	position, positionStep, velocity lane.Vec
}

// ask returns a new request to fill in, or nil if there is nothing to do.
func (w *World) ask(e *emitter, slot int32, count float64, seed uint64, first uint32) *request {
	if !(count >= 1) {
		return nil
	}
	in, t, n := &w.slots[slot], w.track(slot, e), int64(min(count, 1e15))
	if e.Essential && !t.cued {
		t.cued = true
		if event := w.raise(slot, ticket{kind: Cue, rank: uint8(e.Priority), emitter: uint16(e.index)}); event != nil {
			event.Emitter, event.Position, event.Color = e.ID, Vec3(in.at), e.Color.From
		}
	}
	t.ordinal += uint64(n)
	kept := min(n, maxCapacity)
	if len(w.requests) == cap(w.requests) {
		if w.shed(); len(w.requests) == cap(w.requests) {
			kept = 0
		}
	}
	if kept < n {
		e.on[in.layerOf(e)].dropped += n - kept
	}
	if kept == 0 {
		return nil
	}
	w.requests = w.requests[:len(w.requests)+1]
	r := &w.requests[len(w.requests)-1]
	*r = request{}
	r.emitter, r.ordinal, r.slot, r.count, r.longevity = e, t.ordinal-uint64(n), slot, int32(kept), 1
	if r.first, r.salt, r.tint = first+uint32(seed), uint32(seed>>32), in.tint; e.Local {
		r.tint = white // its instance's is applied as it is drawn
	}
	return r
}

// shed drops the least deserving of the waiting requests, to make room for more.
func (w *World) shed() {
	waiting := w.requests[w.wave:]
	w.sortRequests(waiting)
	keep := len(waiting) - len(waiting)/8
	for _, r := range waiting[keep:] {
		r.emitter.on[w.slots[r.slot].layerOf(r.emitter)].dropped += int64(r.count)
	}
	w.requests = w.requests[:w.wave+keep]
}

// sortRequests puts the most deserving first, in an order that owes nothing to how particles are stored.
func (w *World) sortRequests(list []request) {
	slices.SortFunc(list, func(a, b request) int {
		if c := rank(b.emitter.Priority, b.emitter.Essential) - rank(a.emitter.Priority, a.emitter.Essential); c != 0 {
			return c
		}
		x, y, byLayer := &w.slots[a.slot], &w.slots[b.slot], 0
		if w.config.Policy == Replace { // so that one pass finds a layer's victims
			byLayer = x.layerOf(a.emitter) - y.layerOf(b.emitter)
		}
		return cmp.Or(byLayer, cmp.Compare(b.share, a.share), cmp.Compare(x.serial, y.serial),
			a.emitter.index-b.emitter.index, cmp.Compare(a.salt, b.salt), cmp.Compare(a.first, b.first))
	})
}

// deliver turns all requests into particles, or counts them as dropped.
func (w *World) deliver() {
	for len(w.requests) > 0 {
		w.wave = len(w.requests)
		if w.admit(); w.active+w.unburied > w.capacity {
			w.payAll() // the dead hold room that the newborn need
		}
		for i := range int32(w.wave) {
			if r := &w.requests[i]; r.count > 0 {
				e := r.emitter
				if r.next = none; e.first == none {
					e.first, w.waiting = i, append(w.waiting, e)
				} else {
					w.requests[e.last].next = i
				}
				e.last = i
			}
		}
		for _, e := range w.waiting {
			w.spawn(e)
		}
		w.requests, w.waiting, w.wave = w.requests[:copy(w.requests, w.requests[w.wave:])], w.waiting[:0], 0
	}
}

// spawn adds an emitter's admitted particles to the end of its pool. Requests
// only seed them, so that the costly passes run over whole blocks.
func (w *World) spawn(e *emitter) {
	began := w.startTimer()
	e.ready()
	from, labelled := e.pool.Len, e.Labelled()
	var batch pool.Run // seeded, and not yet launched
	var seed lane.Seed
	young := false // some of the batch live through less than the whole step
	for i := e.first; i != none; i = w.requests[i].next {
		r := &w.requests[i]
		w.seedOf(r, &seed)
		for left := int(r.count); left > 0; {
			run := e.pool.Extend(&w.arena, left)
			if batch.N == 0 {
				batch = pool.Run{Block: run.Block, From: run.From}
			}
			s := w.scratch.Columns[batch.N:]
			if e.Seed(&seed, run.Columns(), s, run.N); labelled {
				w.label(r, &seed, run, s)
			}
			left, seed.Skip, young = left-run.N, seed.Skip+float32(run.N), young || r.share != 1 || r.shareStep != 0
			if batch.N += run.N; batch.From+batch.N == lane.Lanes {
				w.launch(e, batch, young)
				batch.N, young = 0, false
			}
		}
	}
	if batch.N > 0 {
		w.launch(e, batch, young)
	}
	e.first, e.unsettled = none, true
	w.stamp++
	if w.bury(e, from); e.Strands() && (e.IsChild || e.streams() > 1) {
		e.pool.SortByBirth(from) // requests overlap in time, and a ribbon must not double back
	}
	e.on[e.layer].update += w.timeSince(began)
}

func (w *World) seedOf(r *request, seed *lane.Seed) {
	e, in := r.emitter, &w.slots[r.slot]
	seed.First, seed.Salt, seed.Owner, seed.Tint, seed.Skip = r.first, r.salt, uint32(r.slot), r.tint, 0
	seed.Share, seed.ShareStep, seed.Longevity = r.share, r.shareStep, r.longevity
	seed.Position, seed.PositionStep, seed.Velocity = r.position, r.positionStep, r.velocity
	seed.Scale, seed.Angle, seed.Speed = in.param(e.SizeParam), 0, in.param(e.SpeedParam)
	if o := &e.Owners[r.slot]; in.posed && !e.Local {
		seed.Scale, seed.Angle = seed.Scale*o.Scale*o.Mirror, o.Angle
	}
	if !e.Varied && (seed.Scale != 1 || seed.Angle != 0 || seed.Tint != white || e.Align == effect.AlignLaunch) {
		e.vary(true)
	}
}

func (w *World) label(r *request, seed *lane.Seed, run pool.Run, s lane.Columns) {
	e, in := r.emitter, &w.slots[r.slot]
	label := plan.Label{
		Ordinal: r.ordinal, Fan: int(r.fan), Strand: in.strand, Targets: w.targetsOf(in, e),
		Clock: w.now(in) - float64(float64(r.share)*in.pace), Gap: -float64(r.shareStep) * in.pace,
	}
	e.Label(seed, &label, run.Columns(), s, run.N)
}

// launch sets newborns off, and moves them by the rest of the step.
func (w *World) launch(e *emitter, run pool.Run, young bool) {
	b := run.Columns()
	if e.Launch(b, w.scratch.Columns, run.N); e.onBirth {
		for i := range run.N {
			w.trigger(e, effect.OnBirth, b[i:], moment{at: e.Read(b[i:], plan.Position), velocity: e.Read(b[i:], plan.Velocity), share: w.scratch.At(lane.Share, i)})
		}
	}
	e.Outside.Sources = nil
	e.Advance(b, w.scratch, run.N, young, e.listener())
	run.Marks.Merge(&w.scratch.Hits, run.From)
}
