package svg

import (
	"math"
	"slices"
)

// curveSteps is how many straight lines stand for a curve, or for a quarter of an ellipse.
const curveSteps = 16

// outline returns a shape as chains of corners. A closed one ends where it starts.
func outline(e *element) [][]point {
	switch name := e.XMLName.Local; name {
	case "path":
		return readPath(e.get("d"))
	case "circle":
		return [][]point{ellipse(e.point("cx", "cy"), e.point("r", "r"))}
	case "ellipse":
		return [][]point{ellipse(e.point("cx", "cy"), e.point("rx", "ry"))}
	case "line":
		return [][]point{{e.point("x1", "y1"), e.point("x2", "y2")}}
	case "polyline":
		return readPath("M" + e.get("points"))
	case "polygon":
		return readPath("M" + e.get("points") + "z")
	case "rect":
		half := e.point("width", "height").times(0.5)
		round := point{min(e.length("rx", e.length("ry", 0)), half.x), min(e.length("ry", e.length("rx", 0)), half.y)}
		middle, inner := e.point("x", "y").plus(half), half.minus(round)
		var corners []point
		for quarter, side := range []point{{1, 1}, {-1, 1}, {-1, -1}, {1, -1}} {
			corners = append(corners, ellipse(middle.plus(point{side.x * inner.x, side.y * inner.y}), round)[quarter*curveSteps:][:curveSteps+1]...)
		}
		return [][]point{append(slices.Compact(corners), corners[0])}
	}
	return nil
}

func ellipse(center, radius point) []point {
	corners := make([]point, 4*curveSteps+1)
	for i := range corners {
		sin, cos := math.Sincos(float64(i) * math.Pi / (2 * curveSteps))
		corners[i] = center.plus(point{radius.x * cos, radius.y * sin})
	}
	return corners
}

// stroke returns the shapes that cover a pen's way along some lines, with round joins. All wind the same way.
func stroke(lines [][]point, radius float64) (shapes [][]point) {
	var join []point
	for corner := range slices.Chunk(ellipse(point{}, point{radius, radius}), 4) {
		join = append(join, corner[0])
	}
	for _, line := range lines {
		for i := 1; i < len(line); i++ {
			from, to := line[i-1], line[i]
			way := to.minus(from)
			if way == (point{}) {
				continue
			}
			side := point{way.y, -way.x}.times(radius / math.Hypot(way.x, way.y))
			shapes = append(shapes, []point{from.plus(side), to.plus(side), to.minus(side), from.minus(side)})
			if i+1 < len(line) || to == line[0] {
				disc := slices.Clone(join)
				for k := range disc {
					disc[k] = disc[k].plus(to)
				}
				shapes = append(shapes, disc)
			}
		}
	}
	return shapes
}
