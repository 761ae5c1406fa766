package film

import (
	"cmp"
	"math"
	"slices"

	"github.com/motefx/mote/effect"
)

// Span is a period of time, in seconds.
type Span struct{ Start, End float64 }

// Length returns how long it lasts.
func (s Span) Length() float64 { return s.End - s.Start }

func (s Span) plus(other Span) Span { return Span{s.Start + other.Start, s.End + other.End} }

func moment(t float64) Span { return Span{t, t} }

const (
	// MaxActiveSeconds is the most that the spans of [Scene.ActiveSpans] add up to.
	MaxActiveSeconds = 600

	leadIn, leadOut = 1, 2 // seconds that are added around each change
	longestGap      = 4    // between two spans that are joined
	longestStretch  = 30   // of gradual change, that is included whole
	maxSpans        = 256  // more than MaxActiveSeconds can hold
)

// ActiveSpans returns, in order, the times at which the scene does anything new: an emitter starts,
// bursts, follows a curve or ends, and its particles and their descendants live their lives. Between
// and after them it is empty, or repeats itself, or changes gradually. If they are too long in
// all, it returns the first of them and false.
func (s Scene) ActiveSpans() (spans []Span, complete bool) {
	prewarm := s.Effect.Definition().Prewarm
	changes := []Span{moment(prewarm)}
	lives := lifeSpans{calm: s.ReducedMotion, known: map[*emitter][]Span{}}
	period := s.commonPeriod()
	for _, e := range s.playing() {
		births := birthSpans(e)
		for _, r := range e.rhythms() { // those that differ drift in and out of step
			births = append(births, Span{r.start, r.start + period})
		}
		births = merged(births)
		births = append(births, repeatsAfter(prewarm, births, e.rhythms())...)
		if len(s.Input.Bursts) > 0 && !e.isChild {
			births = append(births, moment(prewarm))
		}
		for _, birth := range merged(births) {
			for _, age := range lives.of(e) {
				changes = append(changes, birth.plus(age))
			}
		}
		changes = merged(changes)
	}
	end := s.length()
	if s.Replays > 0 {
		end += 1/s.Replays + 1
		if s.Endless() { // each play stops the one before, so nothing later is reached
			changes = []Span{{prewarm, prewarm + min(1/s.Replays+s.longestLife(), longestStretch)}}
		}
	}
	for _, c := range changes {
		span := Span{max(c.Start-prewarm-leadIn, 0), min(max(c.End-prewarm, 0)+leadOut, end)}
		if s.Replays > 0 {
			span.End = min(span.End+1/s.Replays, end)
		}
		if span.Start <= span.End {
			spans = append(spans, Span{math.Floor(span.Start*stepRate) / stepRate, math.Ceil(span.End*stepRate+1) / stepRate})
		}
	}
	spans = merged(spans)
	left := float64(MaxActiveSeconds)
	for i, span := range spans {
		if span.Length() > left {
			spans[i].End = span.Start + left
			return spans[:i+1], false
		}
		left -= span.Length()
	}
	return spans, true
}

// repeatsAfter returns when the spans that start before a time come round again after it.
func repeatsAfter(time float64, spans []Span, rhythms []rhythm) (repeats []Span) {
	for _, span := range spans {
		for _, r := range rhythms {
			if span.Start < time {
				repeats = append(repeats, span.plus(moment(math.Ceil((time-span.Start)/r.period)*r.period)))
			}
		}
	}
	return repeats
}

// merged sorts spans, and joins those that overlap or nearly do.
func merged(spans []Span) (out []Span) {
	slices.SortFunc(spans, func(a, b Span) int { return cmp.Compare(a.Start, b.Start) })
	for _, s := range spans {
		if last := len(out) - 1; last >= 0 && s.Start <= out[last].End+longestGap {
			out[last].End = max(out[last].End, s.End)
		} else {
			out = append(out, s)
		}
	}
	return out[:min(len(out), maxSpans)]
}

// gradual returns a period of gradual change: all of a short one, and eleven moments of a long one.
func gradual(from, to float64) (spans []Span) {
	if to-from <= longestStretch {
		return []Span{{from, to}}
	}
	for i := range 11 {
		spans = append(spans, moment(from+(to-from)*float64(i)/10))
	}
	return spans
}

// birthSpans returns the times at which an emitter's births begin, change or end.
func birthSpans(e *emitter) (spans []Span) {
	if e.isChild {
		return nil
	}
	add := func(more ...Span) {
		for _, span := range more {
			spans = append(spans, span.plus(moment(e.Delay)))
		}
	}
	add(moment(0), moment(e.Duration))
	if e.Rate > 0 && (e.Duration == 0 || e.Loop || 1/e.Rate < e.Duration) {
		add(moment(1 / e.Rate))
	}
	for _, b := range e.Bursts {
		add(moment(b.Time))
		if b.Repeat != 0 {
			add(moment(b.Time+b.Interval), moment(b.Time+float64(max(b.Repeat, 0))*b.Interval))
		}
	}
	if len(e.RateOverTime.Keys) > 0 || len(e.LifetimeOverTime.Keys) > 0 {
		add(gradual(0, e.Duration)...)
		for _, t := range slices.Concat(keyTimes(e.RateOverTime, e.LifetimeOverTime), flickerTimes(e.Rate, e.RateOverTime)) {
			add(moment(t * e.Duration))
		}
	}
	return spans
}

// flickerTimes returns where on its curve a rate passes through the few births a second that can flicker.
func flickerTimes(rate float64, curve effect.Curve) (times []float64) {
	for _, keys := range [][]effect.Key{curve.Keys, curve.Or} {
		for i := 1; i < len(keys); i++ {
			a, b := keys[i-1], keys[i]
			for _, births := range []float64{4, 8, 16, 32} {
				share := (births/rate - a.Value) / (b.Value - a.Value)
				if curve.Ease == effect.EaseSmoothstep {
					share = 0.5 - math.Sin(math.Asin(1-2*share)/3)
				}
				if share > 0 && share < 1 {
					times = append(times, a.T+share*(b.T-a.T))
				}
			}
		}
	}
	return times
}

func keyTimes(curves ...effect.Curve) (times []float64) {
	for _, c := range curves {
		for _, key := range slices.Concat(c.Keys, c.Or) {
			times = append(times, key.T)
		}
	}
	return times
}

// lifeSpans finds the ages at which a particle, or one of its descendants, does anything new.
type lifeSpans struct {
	calm  bool
	known map[*emitter][]Span
}

func (l lifeSpans) of(e *emitter) []Span {
	if l.calm && e.standIn != nil {
		e = e.standIn
	}
	if spans, ok := l.known[e]; ok {
		return spans
	}
	l.known[e] = nil // a stand-in can lead back to its own parent
	shortest, longest := e.Lifetime.Min*peak(e.LifetimeOverTime), e.ownLife()
	youth := []Span{{0, min(longest, longestStretch)}}
	triggers := map[effect.Trigger][]Span{effect.OnBirth: {{}}, effect.OnPath: youth, effect.OnCollision: youth}
	spans := slices.Clone(youth)
	if e.Forever {
		youth[0].End = longestStretch
		if len(e.children) == 0 {
			spans[0].End = leadOut
		}
	} else {
		triggers[effect.OnDeath] = gradual(min(shortest, longest), longest)
		times := keyTimes(e.SizeOverLife, e.HeightOverLife, e.SpeedOverLife, e.RotationOverLife)
		for _, stop := range slices.Concat(e.ColorOverLife.Keys, e.ColorOverLife.Or) {
			times = append(times, stop.T)
		}
		for _, t := range append(times, 1) {
			spans = append(spans, gradual(t*min(shortest, longest), t*longest)...)
		}
	}
	if t := e.Targets; t != nil {
		triggers[effect.OnArrival] = gradual(t.Delay.Min+t.Duration.Min, t.Delay.Max+t.Duration.Max)
		spans = append(spans, moment(t.Delay.Min))
		for _, arrival := range triggers[effect.OnArrival] {
			spans = append(spans, arrival, arrival.plus(moment(t.Hold)))
		}
		triggers[effect.OnDeath] = append(triggers[effect.OnDeath], triggers[effect.OnArrival]...)
	}
	for i, child := range e.children {
		for _, trigger := range triggers[e.Children[i].On] {
			for _, age := range l.of(child) {
				spans = append(spans, trigger.plus(age))
			}
		}
	}
	l.known[e] = merged(spans)
	return l.known[e]
}
