package quad

// Color is premultiplied red, green, blue and alpha, from 0 to 1.
type Color struct{ R, G, B, A float32 }

// Unpack returns an entry of a batch's colour column, times k.
func Unpack(c uint32, k float32) Color {
	k *= 1.0 / 255
	return Color{float32(c&255) * k, float32(c>>8&255) * k, float32(c>>16&255) * k, float32(c>>24) * k}
}

// Paint is what a flat sprite, or a flat ribbon at one point, is filled with.
type Paint struct {
	// RGBA is a [Color]. As an array, it is copied in one instruction.
	RGBA         [4]float32
	Frame, Level int32
}

func (p *Paint) color() Color { return Color{p.RGBA[0], p.RGBA[1], p.RGBA[2], p.RGBA[3]} }

// setColor takes an entry of a batch's colour column.
func (p *Paint) setColor(c uint32) {
	p.RGBA[0], p.RGBA[1], p.RGBA[2], p.RGBA[3] = byteShare[uint8(c)], byteShare[uint8(c>>8)], byteShare[uint8(c>>16)], byteShare[c>>24]
}

func (p *Paint) fade(k float32) {
	p.RGBA[0], p.RGBA[1], p.RGBA[2], p.RGBA[3] = p.RGBA[0]*k, p.RGBA[1]*k, p.RGBA[2]*k, p.RGBA[3]*k
}

// byteShare[i] is i/255.
var byteShare = func() (table [256]float32) {
	for i := range table {
		table[i] = float32(i) / 255
	}
	return table
}()

// Vertex is a corner of a polygon.
type Vertex struct {
	X, Y float32 // in pixels
	// Q is 1 over the depth, or 1 in a flat view. The fields below are linear on
	// the screen once they are multiplied by it.
	Q     float32
	U, V  float32 // across and down the frame, from 0 to 1
	Color Color   // without the material's brightness
	// Row is the entry of the batch that it comes from. Where a ribbon has been cut, it lies between two.
	Row float32
}

// Polygon is convex, and flat in space. It may wind either way.
type Polygon struct {
	Frame, Level int
	n            int
	vertices     [maxCorners]Vertex
}

// maxCorners is a quad's four, and one for each plane that can clip it.
const maxCorners = 6

// Vertices returns the corners, three or more, in order.
func (p *Polygon) Vertices() []Vertex { return p.vertices[:p.n] }

// Interpolate returns the vertex that lies a share t of the way from a to b on the screen.
func Interpolate(a, b Vertex, t float32) Vertex {
	q := lerp(a.Q, b.Q, t)
	s := t * b.Q / q // the same share, in space
	return Vertex{
		X: lerp(a.X, b.X, t), Y: lerp(a.Y, b.Y, t), Q: q,
		U: lerp(a.U, b.U, s), V: lerp(a.V, b.V, s), Color: a.Color.lerp(b.Color, s), Row: lerp(a.Row, b.Row, s),
	}
}

func (c Color) lerp(d Color, t float32) Color {
	return Color{lerp(c.R, d.R, t), lerp(c.G, d.G, t), lerp(c.B, d.B, t), lerp(c.A, d.A, t)}
}

func lerp(a, b, t float32) float32 { return a + (b-a)*t }
