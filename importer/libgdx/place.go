package libgdx

import (
	"math"

	"github.com/motefx/mote/effect"
	"github.com/motefx/mote/importer/internal/convert"
)

// place sets where particles are born.
func (s *source) place(e *effect.Emitter) {
	e.Offset = convert.Point(convert.Middle(s.xOffset), -convert.Middle(s.yOffset))
	scatterX, scatterY := convert.Width(s.xOffset), convert.Width(s.yOffset)
	var width, height float64
	if s.shape != "point" {
		width, height = s.extent(s.spawnWidth), s.extent(s.spawnHeight)
	}
	switch {
	case s.shape == "line" && (width != 0 || height != 0):
		e.Shape = convert.Polyline(effect.Vec3{}, convert.Point(width, -height))
	case s.shape == "ellipse" && width != 0 && height != 0:
		s.ellipse(e, math.Abs(width)/2, math.Abs(height)/2)
	case s.shape == "square":
		e.Shape = convert.Rect(math.Hypot(width, scatterX), math.Hypot(height, scatterY))
		if width*scatterX != 0 || height*scatterY != 0 {
			s.Warn("Offset", "its range is merged into the square, whose edges are then sharp")
		}
		return
	default:
		e.Shape = convert.Rect(scatterX, scatterY)
		return
	}
	if scatterX+scatterY > 0 {
		s.Warn("Offset", "a range cannot be added to this shape; its mean is used")
	}
}

// extent returns one size for a side of the shape.
func (s *source) extent(v scaled) float64 {
	if !v.level() {
		s.Warn(v.title, "changes over the duration; its mean is used")
		v = v.held(convert.Smooth())
	} else if v.random() {
		s.Warn(v.title, perCycle)
	}
	return v.mean(0)
}

func (s *source) ellipse(e *effect.Emitter, radiusX, radiusY float64) {
	at := func(degrees, reach float64) effect.Vec3 {
		sin, cos := math.Sincos(degrees * math.Pi / 180)
		short := func(v float64) float64 { return math.Round(v*1000) / 1000 }
		return convert.Point(short(cos*radiusX*reach), short(-sin*radiusY*reach))
	}
	round := radiusX == radiusY
	if s.edges && !s.steers() {
		e.Direction, e.Spread = effect.Direction{Outward: true}, 0
		if !round && s.velocity.active {
			s.Warn("Spawn Shape", "particles leave the ellipse's edge straight from its centre, a little off libGDX's heading")
		}
	}
	switch {
	case !s.edges && round:
		e.Shape = effect.Shape{Type: effect.ShapeCircle, Radius: convert.Round(radiusX)}
	case !s.edges:
		// The seeds of a sunflower cover a disc evenly.
		const seeds, goldenAngle = 256, 137.50776405
		s.Warn("Spawn Shape", "a filled ellipse becomes 256 points spread over it")
		e.Shape = effect.Shape{Type: effect.ShapePoints}
		for i := range seeds {
			e.Shape.Points.List = append(e.Shape.Points.List, at(float64(i)*goldenAngle, math.Sqrt((float64(i)+0.5)/seeds)))
		}
	case round && s.side == "both":
		e.Shape = effect.Shape{Type: effect.ShapeRing, Radius: convert.Round(radiusX)}
	default:
		// "top" is the half below the emitter on screen, as it is in libGDX.
		arc := map[string]float64{"both": 360, "top": -179, "bottom": 179}[s.side]
		const pieces = 36
		var corners []effect.Vec3
		for i := range pieces + 1 {
			corners = append(corners, at(arc*float64(i)/pieces, 1))
		}
		e.Shape = convert.Polyline(corners...)
	}
}
