package schedule

import "github.com/motefx/mote/effect"

// CurveAt returns the value at t of a curve that has keys, a share mix of the way to its second set.
func CurveAt(c *effect.Curve, mix, t float64) float64 { return blend(c, mix, t, value) }

func blend(c *effect.Curve, mix, t float64, of func([]effect.Key, effect.Ease, float64) float64) float64 {
	v := of(c.Keys, c.Ease, t)
	if len(c.Or) > 0 {
		v += float64((of(c.Or, c.Ease, t) - v) * mix)
	}
	return v
}

// crossed returns how much of the stretch from a to b lies before t.
func crossed(a, b effect.Key, t float64) float64 {
	if t >= b.T {
		return 1
	}
	if t <= a.T {
		return 0
	}
	return (t - a.T) / (b.T - a.T)
}

func value(keys []effect.Key, ease effect.Ease, t float64) float64 {
	v := keys[0].Value
	for i, b := range keys[1:] {
		u := crossed(keys[i], b, t)
		if ease == effect.EaseSmoothstep {
			u = u * u * (3 - float64(2*u))
		}
		v += float64((b.Value - keys[i].Value) * u)
	}
	return v
}

// area returns the curve's integral from 0 to t.
func area(keys []effect.Key, ease effect.Ease, t float64) float64 {
	sum := float64(keys[0].Value * t)
	for i, b := range keys[1:] {
		a := keys[i]
		u := crossed(a, b, t)
		within := u * u / 2
		if ease == effect.EaseSmoothstep {
			within = u * u * u * (1 - float64(u/2))
		}
		sum += float64((b.Value - a.Value) * (float64(within*(b.T-a.T)) + max(t-b.T, 0)))
	}
	return sum
}
