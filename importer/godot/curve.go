package godot

import (
	"cmp"
	"slices"
	"sort"

	"github.com/motefx/mote/importer/internal/convert"
)

// maxPoints is the most points in a curve or a gradient.
const maxPoints = 4096

// curve is a value over a particle's life.
type curve struct {
	at      func(t float64) float64 // nil if the file gives no curve
	corners []float64
}

// factor returns the curve's value, or 1 if there is no curve.
func (c curve) factor(t float64) float64 {
	if c.at == nil {
		return 1
	}
	return c.at(t)
}

// mean returns the mean of factor over the life. Each moment counts by how
// much of the life is left, as an acceleration does in the final position.
func (c curve) mean() float64 {
	const steps = 200
	sum := 0.0
	for i := range steps {
		t := (float64(i) + 0.5) / steps
		sum += c.factor(t) * 2 * (1 - t) / steps
	}
	return sum
}

// sampleTimes returns enough times to follow curves with these corners.
func sampleTimes(corners ...[]float64) []float64 {
	const steps, mostCorners = 100, 256
	times := slices.Concat(corners...)
	if len(times) > mostCorners { // an effect's curve could not hold them
		times = nil
	}
	for i := range steps {
		times = append(times, float64(i)/steps)
	}
	return times
}

// curve reads a Curve or a CurveTexture.
func (o *object) curve(key string) curve { return o.curves(key)[0] }

// curves reads a curve for each axis. They differ only in a CurveXYZTexture.
func (o *object) curves(key string) [3]curve {
	r := o.resource(key)
	var c curve
	switch {
	case r.is("CurveXYZTexture"):
		return [3]curve{readCurve(r.resource("curve_x")), readCurve(r.resource("curve_y")), readCurve(r.resource("curve_z"))}
	case r.is("CurveTexture"):
		c = readCurve(r.resource("curve"))
	case r.is("Curve"):
		c = readCurve(r)
	case r != nil:
		o.c.Warn(key, "a "+convert.Quote(r.class)+" is not a curve, and is left out")
	}
	return [3]curve{c, c, c}
}

// readCurve follows a Curve, whose stretches are cubic Bézier curves with a slope at each end.
func readCurve(o *object) curve {
	if o == nil {
		return curve{}
	}
	type point struct{ t, value, slopeIn, slopeOut float64 }
	var points []point
	if data := o.get("_data"); data != nil {
		const perPoint = 5 // a position, two slopes, and the editor's mode for each
		var items []*property
		for item := range data.Items() {
			items = append(items, data.part(item))
			if len(items) > perPoint*maxPoints {
				break
			}
		}
		const costOfEach = 32
		o.c.spend(costOfEach * len(items))
		if len(items)%perPoint != 0 {
			data.fail("must have five values for each of up to 4,096 points")
			items = nil
		}
		for p := range slices.Chunk(items, perPoint) {
			at := p[0].tuple("Vector2", 2, 2)
			points = append(points, point{at[0], at[1], p[1].number(), p[2].number()})
		}
	}
	if len(points) == 0 {
		points = []point{{}}
	}
	slices.SortStableFunc(points, func(a, b point) int { return cmp.Compare(a.t, b.t) })
	c := curve{at: func(t float64) float64 {
		next := sort.Search(len(points), func(i int) bool { return points[i].t > t })
		a, b := points[max(next-1, 0)], points[min(next, len(points)-1)]
		if a.t == b.t {
			return a.value
		}
		third := (b.t - a.t) / 3
		u := (t - a.t) / (b.t - a.t)
		v := 1 - u
		return v*v*v*a.value + 3*v*v*u*(a.value+third*a.slopeOut) + 3*v*u*u*(b.value-third*b.slopeIn) + u*u*u*b.value
	}}
	for _, p := range points {
		c.corners = append(c.corners, p.t)
	}
	return c
}
