package lane

// Curve is a value over t from 0 to 1. It is computed and not looked up, because
// most instruction sets read a table one lane at a time.
//
// It is a straight line, plus a change of slope at each corner, plus ramps. Ramps
// serve the stretches that are smooth, or too steep for a slope to be precise.
type Curve struct {
	Start, Slope float32
	Bent         bool // it has the corner First
	Long         bool // it has Corners or Ramps
	First        Corner
	Corners      []Corner
	Ramps        []Ramp
}

// Corner adds Slope to a curve's slope from t = At on.
type Corner struct{ At, Slope float32 }

// Ramp adds Rise to a curve as t crosses an interval.
type Ramp struct {
	Interval
	Rise float32
}

// Interval is a stretch of t.
type Interval struct {
	From, PerT float32
	Smooth     bool
}

// crossed returns how far through the interval t is, from 0 to 1.
func (c Interval) crossed(t float32) float32 {
	u := clamp((t-c.From)*c.PerT, 0, 1)
	if c.Smooth {
		u = u * u * (3 - 2*u)
	}
	return u
}

func (c Corner) at(t float32) float32 { return c.Slope * maxOf(t-c.At, 0) }

func (c Curve) at(t float32) float32 {
	v := c.Start + c.Slope*t
	if c.Bent {
		v += c.First.at(t)
	}
	if c.Long {
		for _, corner := range c.Corners {
			v += corner.at(t)
		}
		for _, r := range c.Ramps {
			v += r.Rise * r.crossed(t)
		}
	}
	return v
}

// Curves is one curve, or two that each particle mixes in its own proportion.
type Curves struct {
	Curve, Or Curve
	Mixed     bool
	Mix       Range
}

func (c Curves) at(b Columns, t float32) float32 {
	v := c.Curve.at(t)
	if c.Mixed {
		v = lerp(v, c.Or.at(t), c.Mix.of(bits(b[Key])))
	}
	return v
}
