package plan

import (
	"math"

	"github.com/motefx/mote/internal/engine/emit"
	"github.com/motefx/mote/internal/engine/kernel/lane"
	"github.com/motefx/mote/internal/geom"
)

type birth struct {
	life   lane.Range
	shape  shape
	launch lane.Launch
}

// counting holds 0, 1, 2 and so on.
var counting = func() lane.Columns {
	c := make(lane.Columns, lane.Stride)
	for i := range c {
		c[i] = float32(i)
	}
	return c
}()

// ordinals is where the Ordinal column starts again.
const ordinals = 1 << 20

func (e *Emitter) steps(name string, low, high float64) lane.Range {
	return e.random(name, emit.Steps(low, e.setting.StepRate), emit.Steps(high, e.setting.StepRate))
}

func (e *Emitter) planBirth() {
	if e.life = e.steps("lifetime", e.Lifetime.Min, e.Lifetime.Max); e.Forever {
		e.life = lane.Range{Middle: lane.Never}
	}
	e.shape = e.planShape()
	axis := e.Heading()
	_, cos := geom.SinCos(e.Spread / 2)
	e.launch = lane.Launch{
		Depth: e.Depth, Solid: e.Solid, Outward: e.Direction.Outward, Fanned: e.EvenSpread,
		Aligned: e.Align == "launch", Homed: e.Home.X != 0, Home: e.Home,
		Offset: Vec(e.Offset), Axis: lane.Vec{X: float32(axis.X), Y: float32(axis.Y), Z: float32(axis.Z)},
		Spread: e.random("spread", -e.Spread/720, e.Spread/720),
		Cone:   lane.Sphere{Rise: e.random("spread", 1, cos), Around: spread("spread around", 0, 1)},
		Any:    anywhere("outward", e.Solid), Speed: e.ranged("speed", e.Speed, 1),
	}
}

// Label is what a run of newborns needs beyond a [lane.Seed], in emitters with [Emitter.Labelled].
type Label struct {
	Ordinal uint64  // of the request's first particle, among its instance's from this emitter
	Fan     int     // the size of the burst, or 0 for a stream
	Clock   float64 // the instance's, in steps, at the first birth
	Gap     float64 // between births, on that clock
	Strand  uint32
	Targets []lane.Target
}

// Labelled reports whether newborns need a [Label].
func (e *Emitter) Labelled() bool {
	return len(e.All) > Core+2 || !e.Deep && len(e.All) > Core || e.EvenSpread
}

// Seed starts n particles at the start of b. They keep work in s until [Emitter.Launch].
func (e *Emitter) Seed(seed *lane.Seed, b, s lane.Columns, n int) {
	if seed.Life = e.life; e.Forever {
		seed.Longevity = 1
	}
	e.run.Seed(seed, b, s, counting, n)
}

// Label finishes what [Emitter.Seed] began.
func (e *Emitter) Label(seed *lane.Seed, l *Label, b, s lane.Columns, n int) {
	for _, c := range e.All[Core:] {
		if c.Place == 0 {
			Fill(b, c.Col, n, c.Start)
		}
	}
	deal := func(m lane.Columns, to lane.Col, first, count uint64, base, step float64) {
		p := lane.Deal{To: to, First: float32(first % count), Count: float32(count), Base: float32(base), Step: float32(step)}
		e.run.Deal(&p, m, counting, n)
	}
	skip := uint64(seed.Skip)
	if e.Group != 0 {
		deal(b, e.Group, l.Ordinal+skip, uint64(e.Groups.Count), 0, 1)
	}
	if e.Born != 0 {
		cycles := l.Clock * float64(e.noise.PerStep) // of the request's first, so that where a block ends changes no bit
		deal(b, e.Born, skip, ordinals, float64(cycles)-math.Floor(cycles), l.Gap*float64(e.noise.PerStep))
	}
	if e.EvenSpread {
		turns, fan := e.Spread/360, uint64(min(l.Fan, ordinals))
		switch {
		case fan == 0: // a stream has no count to fan out, so it goes by the golden ratio
			for i := range n {
				u := float64((seed.First+uint32(skip)+uint32(i))*0x9e3779b9) / (1 << 32)
				s[int(lane.K1)+i] = float32((float64(u) - 0.5) * turns)
			}
		case turns >= 1 || fan == 1:
			deal(s, lane.K1, skip, fan, 0, 1/float64(fan))
		default:
			deal(s, lane.K1, skip, fan, -turns/2, turns/float64(fan-1))
		}
	}
	if e.Strand != 0 {
		Fill(b, e.Strand, n, float32(l.Strand%ordinals))
	}
	if e.TurnW != 0 {
		q := e.Owners[seed.Owner].Turn
		Fill(b, e.Turn.X, n, q.X)
		Fill(b, e.Turn.Y, n, q.Y)
		Fill(b, e.Turn.Z, n, q.Z)
		Fill(b, e.TurnW, n, q.W)
	}
	if e.Targets != nil {
		deal(b, e.Ordinal, l.Ordinal+skip, ordinals, 0, 1)
		if len(l.Targets) > 0 && !e.Targets.Recruit {
			aim := lane.Aim{Depth: e.Depth, Flight: e.Flight, Turn: e.Ordinal, Points: l.Targets, Count: float32(len(l.Targets))}
			e.run.Aim(&aim, b, n)
		}
	}
}

// Launch places n seeded particles and sets them off.
func (e *Emitter) Launch(b, s lane.Columns, n int) {
	e.place(b, s, n)
	launch := e.launch
	if launch.Framed = e.Posed && !e.Local; launch.Framed {
		e.frames(b, s, n)
	}
	e.run.Launch(&launch, b, s, n)
	if e.Orbit != nil {
		Fill(s, lane.TEnd, n, 0)
		e.orbit(b, s, n, launch.Frame, true)
	}
	for _, h := range e.history {
		copy(b[h.X:][:n], b[lane.X:])
		copy(b[h.Y:][:n], b[lane.Y:])
		if e.Deep {
			copy(b[h.Z:][:n], b[lane.Z:])
		}
	}
}
