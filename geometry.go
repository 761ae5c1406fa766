package mote

// Geometry is a mesh at a size of 1, with +y up and +z to the front. Do not change it.
//
// A vertex of entry i is scaled by the entry's width, height and depth, turned
// by its orientation, and moved to its position.
type Geometry struct {
	Vertices []Vertex
	// Triangles holds three indices into Vertices for each triangle, anticlockwise as seen from outside.
	Triangles []uint16
	// OutlineFade is the cosine of the angle between a normal and the line to the eye, below which a vertex fades.
	OutlineFade float32
}

// Vertex is a point of a [Geometry]. Those of a cube or a shard are white, and have no Normal, U or V.
type Vertex struct {
	Position, Normal [3]float32
	// U and V run across and down the entry's frame, from 0 to 1.
	U, V float32
	// Color multiplies the entry's. It is premultiplied red, green, blue and alpha, from 0 to 1.
	Color [4]float32
}
