package effect

// Shape is where particles are born. Points are spread evenly over it.
type Shape struct {
	Type        ShapeType
	Radius      float64 // circle, sphere, ring, cone
	InnerRadius float64 // circle, sphere: the hole in the middle
	Size        Vec3    // line (X only), rect, box: full extents about the centre
	Length      float64 // cone: from its tip at the emitter to its base
	Points      Points  // points; polyline takes its corners from Points.List
	Closed      bool    // polyline: the last corner joins the first
}

// ShapeType names a shape.
type ShapeType string

// The shapes. In 3D a circle, a ring and a rect lie flat, across x and z: a
// rect's two numbers are Size.X and Size.Z. In 2D a sphere is a circle and a
// box is a rect.
const (
	ShapePoint    ShapeType = "point"
	ShapeCircle   ShapeType = "circle"
	ShapeSphere   ShapeType = "sphere"
	ShapeRing     ShapeType = "ring"
	ShapeLine     ShapeType = "line"
	ShapeRect     ShapeType = "rect"
	ShapeBox      ShapeType = "box"
	ShapeCone     ShapeType = "cone"
	ShapePoints   ShapeType = "points"
	ShapePolyline ShapeType = "polyline"
)

// Points is a set of places: a list, the opaque part of an image, or text. At
// most one of List, Image and Text is set. An image or a text is centred on
// the origin, and stands upright in 3D.
type Points struct {
	List    []Vec3
	Image   string // a relative path or a data: URI
	Text    string
	Font    string  // a TrueType or OpenType file for Text; empty means the built-in font
	Size    float64 // the image's height, or the font's size
	Spacing float64 // between the points taken from an image or a text
}

// Direction is the way that particles set off.
type Direction struct {
	Angle   float64 // in 2D
	Vector  Vec3    // in 3D
	Outward bool    // away from the shape's centre; Angle and Vector are then unused
}
