package svg

import (
	"math"
	"regexp"
	"strconv"
	"strings"
)

// maxCorners bounds one path. What follows is not drawn, as after a fault.
const maxCorners = 100_000

var numberAtStart = regexp.MustCompile(`^[-+]?(\d+\.?\d*|\.\d+)([eE][-+]?\d+)?`)

const separators = ", \t\r\n"

// cutNumber reads a number, which needs no space after it. A flag is one digit.
func cutNumber(text string, isFlag bool) (v float64, rest string, ok bool) {
	text = strings.TrimLeft(text, separators)
	digits := numberAtStart.FindString(text[:min(len(text), 40)])
	if isFlag {
		digits = digits[:min(len(digits), 1)]
	}
	v, err := strconv.ParseFloat(digits, 64)
	return v, text[len(digits):], err == nil
}

func numbers(text string) (list []float64) {
	for {
		v, rest, ok := cutNumber(text, false)
		if !ok {
			return list
		}
		list, text = append(list, v), rest
	}
}

var argumentCounts = map[byte]int{'m': 2, 'l': 2, 'h': 1, 'v': 1, 'c': 6, 's': 4, 'q': 4, 't': 2, 'a': 7, 'z': 0}

// pen follows a path's commands.
type pen struct {
	lines       [][]point
	corners     int
	at, control point
	last        byte // the command before, in lower case
}

// readPath returns a path's lines, up to its first fault.
func readPath(text string) [][]point {
	var p pen
	var command byte
	for p.corners < maxCorners {
		text = strings.TrimLeft(text, separators)
		if text == "" {
			break
		}
		if _, known := argumentCounts[text[0]|0x20]; known {
			command, text = text[0], text[1:]
		} else if command|0x20 == 'z' {
			break
		}
		kind := command | 0x20
		if len(p.lines) == 0 && kind != 'm' {
			break
		}
		var v [7]float64
		for i := range argumentCounts[kind] {
			var ok bool
			v[i], text, ok = cutNumber(text, kind == 'a' && (i == 3 || i == 4))
			if !ok {
				return p.lines
			}
		}
		p.follow(kind, command == kind, v)
		if kind == 'm' { // further pairs are lines
			command -= 'm' - 'l'
		}
	}
	return p.lines
}

func (p *pen) lineTo(to point) {
	line := &p.lines[len(p.lines)-1]
	*line, p.at = append(*line, to), to
	p.corners++
}

func (p *pen) follow(kind byte, relative bool, v [7]float64) {
	var origin point
	if relative {
		origin = p.at
	}
	pair := func(i int) point { return origin.plus(point{v[i], v[i+1]}) }
	mirrored := p.at
	if kind == 's' && (p.last == 'c' || p.last == 's') || kind == 't' && (p.last == 'q' || p.last == 't') {
		mirrored = p.at.times(2).minus(p.control)
	}
	switch kind {
	case 'm':
		p.lines = append(p.lines, nil)
		p.lineTo(pair(0))
	case 'l':
		p.lineTo(pair(0))
	case 'h':
		p.lineTo(point{origin.x + v[0], p.at.y})
	case 'v':
		p.lineTo(point{p.at.x, origin.y + v[0]})
	case 'z':
		p.lineTo(p.lines[len(p.lines)-1][0])
	case 'c':
		p.curveTo(pair(0), pair(2), pair(4))
	case 's':
		p.curveTo(mirrored, pair(0), pair(2))
	case 'q':
		p.curveTo(pair(0), pair(2))
	case 't':
		p.curveTo(mirrored, pair(0))
	case 'a':
		p.arcTo(point{math.Abs(v[0]), math.Abs(v[1])}, v[2], v[3] != 0, v[4] != 0, pair(5))
	}
	p.last = kind
}

// curveTo follows a Bézier curve of any degree.
func (p *pen) curveTo(controls ...point) {
	start := p.at
	for step := 1; step <= curveSteps; step++ {
		t, mixed := float64(step)/curveSteps, append([]point{start}, controls...)
		for n := len(controls); n > 0; n-- {
			for i := range n {
				mixed[i] = mixed[i].times(1 - t).plus(mixed[i+1].times(t))
			}
		}
		p.lineTo(mixed[0])
	}
	p.control = controls[len(controls)-2]
}

// arcTo works in the frame in which the ellipse is a unit circle.
func (p *pen) arcTo(radius point, tilt float64, large, clockwise bool, to point) {
	if radius.x == 0 || radius.y == 0 || to == p.at {
		p.lineTo(to)
		return
	}
	frame := translation(p.at.plus(to).times(0.5)).times(rotation(tilt)).times(matrix{radius.x, 0, 0, radius.y, 0, 0})
	end := frame.inverse().apply(to)
	half := math.Hypot(end.x, end.y)
	if half > 1 { // an ellipse that is too small grows
		frame, end, half = frame.times(matrix{half, 0, 0, half, 0, 0}), end.times(1/half), 1
	}
	center, sweep := point{-end.y, end.x}.times(math.Sqrt(1-half*half)/half), 2*math.Asin(half)
	if large {
		sweep = 2*math.Pi - sweep
	}
	if large == clockwise {
		center = center.times(-1)
	}
	if !clockwise {
		sweep = -sweep
	}
	start := math.Atan2(-end.y-center.y, -end.x-center.x)
	for step := 1; step < 2*curveSteps; step++ {
		sin, cos := math.Sincos(start + sweep*float64(step)/(2*curveSteps))
		p.lineTo(frame.apply(center.plus(point{cos, sin})))
	}
	p.lineTo(to)
}
