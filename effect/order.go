package effect

// Order is how births take a shape's places.
type Order string

// The orders. The zero value is written "random" in a file.
const (
	OrderRandom   Order = ""
	OrderEven     Order = "even"     // each burst is spread at equal steps
	OrderSequence Order = "sequence" // each birth takes the next place, and the first follows the last
)

// DefaultPlaces is what a [Shape.Places] of 0 stands for.
const DefaultPlaces = 12

var (
	roundShapes      = []string{"circle", "sphere", "ring"}
	continuousShapes = []string{"circle", "sphere", "ring", "line", "rect", "box", "cone", "polyline", "view"}
)

// orderRules refuses the fields of an emitter's shape that would do nothing.
func orderRules(c *checker, e *Emitter) {
	s, byPlace := &e.Shape, len(e.LifetimeOverShape.Keys) > 0
	switch {
	case s.Places > 0 && s.Order != OrderSequence:
		c.conflict("shape.places", `needs the order "sequence"`, "shape.order")
	case s.Sweep != Vec3{} && s.Order == OrderRandom && !byPlace:
		c.conflict("shape.sweep", `needs an "order", or "lifetimeOverShape"`, "shape.order", "lifetimeOverShape")
	case s.ImageColors && s.Points.Image == "":
		c.conflict("shape.imageColors", `needs points from an "image"`, "shape.points")
	case byPlace && (s.Type == ShapePoint || e.Forever):
		c.conflict("lifetimeOverShape", `needs a shape other than "point", and a lifetime other than "forever"`, "shape")
	}
}
