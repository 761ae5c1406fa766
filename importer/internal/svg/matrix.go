package svg

import (
	"math"
	"strings"
)

type point struct{ x, y float64 }

func (p point) plus(q point) point { return point{p.x + q.x, p.y + q.y} }

func (p point) minus(q point) point { return point{p.x - q.x, p.y - q.y} }

func (p point) times(k float64) point { return point{p.x * k, p.y * k} }

// matrix has the six numbers of SVG's matrix().
type matrix [6]float64

var identity = matrix{1, 0, 0, 1, 0, 0}

func (m matrix) apply(p point) point {
	return point{m[0]*p.x + m[2]*p.y + m[4], m[1]*p.x + m[3]*p.y + m[5]}
}

func (m matrix) times(n matrix) matrix {
	origin := m.apply(point{n[4], n[5]})
	return matrix{m[0]*n[0] + m[2]*n[1], m[1]*n[0] + m[3]*n[1], m[0]*n[2] + m[2]*n[3], m[1]*n[2] + m[3]*n[3], origin.x, origin.y}
}

func (m matrix) inverse() matrix {
	d := m[0]*m[3] - m[1]*m[2]
	return matrix{m[3] / d, -m[1] / d, -m[2] / d, m[0] / d, 0, 0}.times(translation(point{-m[4], -m[5]}))
}

func translation(by point) matrix { return matrix{1, 0, 0, 1, by.x, by.y} }

func rotation(degrees float64) matrix {
	sin, cos := math.Sincos(degrees * math.Pi / 180)
	return matrix{cos, sin, -sin, cos, 0, 0}
}

func readTransform(text string) matrix {
	m := identity
	for call := range strings.SplitSeq(text, ")") {
		name, arguments, _ := strings.Cut(call, "(")
		given := numbers(arguments)
		var v matrix
		copy(v[:], given)
		switch strings.Trim(name, ", \t\r\n") {
		case "matrix":
			m = m.times(v)
		case "translate":
			m = m.times(translation(point{v[0], v[1]}))
		case "scale":
			if len(given) == 1 {
				v[1] = v[0]
			}
			m = m.times(matrix{v[0], 0, 0, v[1], 0, 0})
		case "rotate":
			m = m.times(translation(point{v[1], v[2]})).times(rotation(v[0])).times(translation(point{-v[1], -v[2]}))
		case "skewX":
			m = m.times(matrix{1, 0, math.Tan(v[0] * math.Pi / 180), 1, 0, 0})
		case "skewY":
			m = m.times(matrix{1, math.Tan(v[0] * math.Pi / 180), 0, 1, 0, 0})
		}
	}
	return m
}
