package spawn

import (
	"math"

	"github.com/motefx/mote/internal/engine/kernel/lane"
	"github.com/motefx/mote/internal/engine/program"
	"github.com/motefx/mote/internal/engine/store"
)

// requestList is one emitter's requests in a wave, linked through their keys.
type requestList struct {
	first, last int32
	born        int32 // of the first request's particles
	open        bool
}

// NextWave admits the requests that are waiting, and returns the emitters that have
// births to start, or false if there were no requests. The last wave's births must all have been started.
func (s *Spawner) NextWave() ([]*store.Emitter, bool) {
	s.requests, s.keys = s.requests[:copy(s.requests, s.requests[s.wave:])], s.keys[:copy(s.keys, s.keys[s.wave:])]
	s.wave, s.heaped = len(s.requests), false
	if s.wave == 0 {
		return nil, false
	}
	s.admit()
	if s.Store.Active+s.Store.Orphans > s.room {
		s.Store.Sweep()
	}
	s.waiting = s.waiting[:0]
	kept := int32(0)
	for i := range s.wave {
		if s.requests[i].Count == 0 {
			continue
		}
		if int(kept) != i {
			s.requests[kept] = s.requests[i]
		}
		e := s.emitterOf(&s.requests[kept])
		if list := &s.lists[e.Number]; list.open {
			s.keys[list.last], list.last = uint32(kept), kept
		} else {
			*list, s.waiting = requestList{kept, kept, 0, true}, append(s.waiting, e)
		}
		kept++
	}
	s.wave, s.requests, s.keys = int(kept), s.requests[:kept], s.keys[:kept]
	return s.waiting, true
}

// Start adds an emitter's next admitted births to its pool, as many as fit in one
// block, and returns them. It leaves their shares of the step in scratch. After the last, N is 0.
func (s *Spawner) Start(e *store.Emitter, scratch lane.Columns) store.Run {
	list := &s.lists[e.Number]
	var born store.Run
	for list.open && born.From+born.N < lane.Lanes {
		r := &s.requests[list.first]
		run := s.Store.Extend(e, int(r.Count-list.born))
		if born.N == 0 {
			born = store.Run{Block: run.Block, From: run.From, Index: run.Index}
		}
		d := scratch[born.N:]
		requests, numbers := d[lane.RequestIndex:][:run.N], d[lane.Number:][:run.N]
		for i := range requests {
			requests[i], numbers[i] = program.Float(uint32(list.first)), program.Float(uint32(list.born)+uint32(i))
		}
		e.Use(s.groupsFor(r, e))
		if e.Labelled {
			s.label(r, e, int(list.born), run.Columns(), d, run.N)
		}
		born.N, list.born = born.N+run.N, list.born+int32(run.N)
		if list.born == r.Count {
			list.open, list.first, list.born = list.first != list.last, int32(s.keys[list.first]), 0
		}
	}
	if born.N > 0 {
		e.Describe(&s.call.Pool)
		s.call.Requests, s.call.Turning = s.requests, e.Effect.Turning
		if e.Birth.InView.On {
			box := e.BirthBox(&e.Surroundings.View)
			s.call.InView, s.call.ViewCenter, s.call.ViewHalf = e.Surroundings.HasView, program.Vec(box.Center), program.Vec(box.Half)
		}
		s.Store.Kernels.Birth(&e.Birth, &s.call, born.Columns(), scratch, born.N, &s.result)
	}
	return born
}

// groupsFor returns the optional columns that a request's particles need.
func (s *Spawner) groupsFor(r *lane.Request, e *store.Emitter) (groups program.Groups) {
	in := &s.Store.Slots[slotOf(r)]
	if !e.Local && (in.Posed() || e.Effect.Turning) || in.Parameter(e.SizeParameter) != 1 || e.Birth.Launch.Aligned {
		groups = program.Posed
	}
	if e.OnSurface && !e.Effect3D {
		groups = program.Posed
	}
	if r.Tint != program.White || e.Shape.ImageColors || in.Points.Count > 0 && e.HasPoints() {
		groups |= program.Tinted
	}
	return groups
}

// ordinals is where the Ordinal column starts again.
const ordinals = 1 << 20

// ordinalOf cuts a count of births down to 32 bits, keeping its remainders by ordinals and by the emitter's groups.
func ordinalOf(births uint64, e *store.Emitter) uint32 {
	if births < ordinals {
		return uint32(births)
	}
	return uint32(births % uint64(ordinals*e.GroupCount()))
}

// label gives n of a request's particles, from number first on, the values that no kernel can work out.
func (s *Spawner) label(r *lane.Request, e *store.Emitter, first int, b, d lane.Columns, n int) {
	in := &s.Store.Slots[slotOf(r)]
	if noise := &e.Step.Forces.Noise; noise.On {
		perStep := float64(noise.PerStep)
		cycles := float64((in.Clock(*s.Steps) - float64(float64(r.Share)*in.Pace)) * perStep)
		count(b[noise.Born:][:n], first, ordinals, cycles-math.Floor(cycles), -float64(r.ShareStep)*in.Pace*perStep)
	}
	if e.Group != 0 {
		count(b[e.Group:][:n], int(r.Ordinal)+first, e.Groups.Count, 0, 1)
	}
	if e.Strand != 0 {
		s.labelRibbon(r, e, b, n)
	}
	if e.SizeParameter != store.None {
		store.Fill(d, lane.SizeFactor, n, in.Parameters[e.SizeParameter])
	}
	if e.SpeedParameter != store.None {
		store.Fill(d, lane.SpeedFactor, n, in.Parameters[e.SpeedParameter])
	}
	if e.Birth.Given.On {
		s.place(r, e, first, d, n)
	}
	if e.OnSurface {
		s.orient(r, e, first, b, d, n)
	}
	if e.EvenSpread {
		spreadEvenly(d[lane.SpreadAngle:][:n], r, first, e.Spread/360)
	}
	if e.Ordinal != 0 {
		count(b[e.Ordinal:][:n], int(r.Ordinal)+first, ordinals, 0, 1)
	}
	if e.Targets != nil {
		aim(e, s.Store.TargetsOf(in, e), b, n)
	}
}

// count sets values to base plus step times their numbers, which run from first, modulo some period.
func count(values []float32, first, period int, base, step float64) {
	if first >= period {
		first %= period
	}
	for i := range values {
		values[i] = float32(base) + float32(float32(step)*float32(first))
		first++
		if first == period {
			first = 0
		}
	}
}

// spreadEvenly sets the angles of a request's particles, from number first on, within some turns.
func spreadEvenly(angles []float32, r *lane.Request, first int, turns float64) {
	switch fan := min(int(r.Fan), ordinals); {
	case fan == 0: // a rate has no count to fan out, so it goes by the golden ratio
		for i := range angles {
			u := float64((r.First+uint32(first+i))*goldenStep) / (1 << 32)
			angles[i] = float32((float64(u) - 0.5) * turns)
		}
	case turns >= 1 || fan == 1:
		count(angles, first, fan, 0, 1/float64(fan))
	default:
		count(angles, first, fan, -turns/2, turns/float64(fan-1))
	}
}

// aim deals points to n newborns in turn, unless the points recruit.
func aim(e *store.Emitter, points []lane.Target, b lane.Columns, n int) {
	flight := &e.Step.Fly.Flight
	for i := range n {
		goal, due := lane.Vec{}, float32(lane.Never)
		if len(points) > 0 && !e.Targets.Recruit {
			goal, due = points[int(b[int(e.Ordinal)+i])%len(points)].Position, lane.AfterDelay
		}
		e.Write(b[i:], flight.Goal, goal)
		b[int(flight.Due)+i] = due
	}
}
