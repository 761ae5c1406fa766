package draw

import (
	"github.com/motefx/mote/internal/engine/batch"
	"github.com/motefx/mote/internal/geom"
)

const (
	// pieceAngle is about how far a smooth ribbon turns from one point to the next, in radians.
	pieceAngle = 0.07
	// minCosine is that of the greatest angle between a curve and the segment that it replaces. A sharper turn stays a corner.
	minCosine = 0.7
	// maxBulge is the farthest that such a curve is from its segment, as a share of the segment's length.
	maxBulge = 0.21
)

// copyPoints copies one ribbon's points, in the rows from first up to end, to the rows from row on. It returns the row after them.
// In a smooth ribbon, each segment becomes a curve of at least some pieces, while there are spare rows.
func (d *Drawer) copyPoints(first, end, row, fewest int) int {
	start := row
	for i := first; i < end; i++ {
		d.mixRows(row, i, i, 0)
		row++
		if d.emitter.Trail.Smooth && i+1 < end {
			row = d.addCurve(max(i-1, first), i, min(i+2, end-1), row, fewest)
		}
	}
	d.floats(batch.Joined)[start] = 0
	return row
}

// addCurve adds the points between row i and the next, and returns the row after them. Before and after are the rows around those two.
// The curve is a cubic Bézier, which follows a circle if the four points lie on one.
func (d *Drawer) addCurve(before, i, after, row, fewest int) int {
	from, to := d.position(i), d.position(i+1)
	way, length := to.Sub(from).Unit(), to.Sub(from).Len()
	leaving, bendsAtStart := tangent(way, length, from.Sub(d.position(before)))
	arriving, bendsAtEnd := tangent(way, length, d.position(after).Sub(to))
	if !bendsAtStart { // at an end or a corner, the curve is symmetrical
		leaving = way.Scale(2 * way.Dot(arriving)).Sub(arriving)
	} else if !bendsAtEnd {
		arriving = way.Scale(2 * way.Dot(leaving)).Sub(leaving)
	}
	angle := leaving.Sub(way).Len() + arriving.Sub(way).Len()
	if d.emitter.HasSides() { // a blade's trail is wide, and shows its pieces more
		angle = 2 * max(angle, d.vector(batch.TurnX, i+1).Sub(d.vector(batch.TurnX, i)).Len())
	}
	if !(length > 0) {
		fewest = 1
	}
	pieces := fewest
	if angle > pieceAngle {
		pieces = max(1+int(min(angle, 4)/pieceAngle), fewest)
	}
	pieces = min(pieces, 1+d.spare)
	d.spare -= pieces - 1
	second := from.Add(leaving.Scale(length / (1.5 * (1 + way.Dot(leaving)))))
	third := to.Sub(arriving.Scale(length / (1.5 * (1 + way.Dot(arriving)))))
	for k := 1; k < pieces; k++ {
		t := float64(k) / float64(pieces)
		middle := second.Lerp(third, t)
		d.mixRows(row, i, i+1, float32(t))
		d.setVector(batch.X, row, from.Lerp(second, t).Lerp(middle, t).Lerp(middle.Lerp(third.Lerp(to, t), t), t))
		row++
	}
	return row
}

// tangent returns the direction, where a segment meets its neighbour, of the circle through their three points.
// If the neighbour is too short to tell, or the turn is a corner, it returns the segment's own direction and false.
func tangent(way geom.Vec, length float64, neighbour geom.Vec) (geom.Vec, bool) {
	other := neighbour.Len()
	t := way.Scale(other).Add(neighbour.Unit().Scale(length)).Unit()
	if other > length/8 && t.Dot(way) > minCosine {
		return t, true
	}
	return way, false
}
