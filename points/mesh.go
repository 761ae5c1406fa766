package points

import (
	"errors"
	"fmt"
	"image"
	"image/color"
	"math"

	"github.com/motefx/mote"
	"github.com/motefx/mote/internal/geom"
)

// Mesh is a surface of triangles. Only Positions is needed. Normals, Colors and UVs have an item for each position.
type Mesh struct {
	Positions []mote.Vec3
	// Indices has three positions for each triangle, anticlockwise from outside. Without it, they are taken in threes.
	Indices []int
	// Without Normals, a point has that of its triangle.
	Normals []mote.Vec3
	Colors  []color.NRGBA
	// Texture multiplies the colours. UVs run from 0, 0 at its top left to 1, 1, and repeat beyond.
	Texture image.Image
	UVs     [][2]float64
}

const maxCount = 1 << 22

// FromMesh returns count points spread evenly over a mesh by area, in the order of its triangles. The same mesh always gives the same points.
func FromMesh(m Mesh, count int) ([]mote.BirthPoint, error) {
	if err := m.check(count); err != nil {
		return nil, fmt.Errorf("points: %w", err)
	}
	total := 0.0
	for first := 0; first < m.corners(); first += 3 {
		total += m.cross(first).Len()
	}
	if !(total > 0 && total <= math.MaxFloat64) {
		return nil, errors.New("points: the mesh has no area, or a position that is not finite")
	}
	points, covered := make([]mote.BirthPoint, 0, count), 0.0
	for first := 0; first < m.corners(); first += 3 {
		covered += m.cross(first).Len()
		for float64(len(points))+0.5 < covered/total*float64(count) {
			points = append(points, m.point(first, weights(len(points))))
		}
	}
	return points, nil
}

func (m *Mesh) check(count int) error {
	n := len(m.Positions)
	switch {
	case count < 1 || count > maxCount:
		return fmt.Errorf("the count must be from 1 to %d, got %d", maxCount, count)
	case m.corners()%3 != 0:
		return fmt.Errorf("the mesh has %d corners, which is not three for each triangle", m.corners())
	case len(m.Normals) > 0 && len(m.Normals) != n, len(m.Colors) > 0 && len(m.Colors) != n, m.Texture != nil && len(m.UVs) != n:
		return fmt.Errorf("the mesh has %d positions, but %d normals, %d colours and %d UVs", n, len(m.Normals), len(m.Colors), len(m.UVs))
	}
	for i, index := range m.Indices {
		if index < 0 || index >= n {
			return fmt.Errorf("the mesh's Indices[%d] is %d, and it has %d positions", i, index, n)
		}
	}
	return nil
}

func (m *Mesh) corners() int {
	if len(m.Indices) > 0 {
		return len(m.Indices)
	}
	return len(m.Positions)
}

func (m *Mesh) vertex(corner int) int {
	if len(m.Indices) > 0 {
		return m.Indices[corner]
	}
	return corner
}

// cross returns the normal of the triangle that starts at a corner, with twice its area for a length.
func (m *Mesh) cross(first int) geom.Vec {
	at := func(i int) geom.Vec { return geom.Vec(m.Positions[m.vertex(first+i)]) }
	return at(1).Sub(at(0)).Cross(at(2).Sub(at(0)))
}

// weights returns the shares of a triangle's corners in point number n. The steps are
// those of the plastic number, whose multiples fill a square evenly. The square is folded in half.
func weights(n int) [3]float64 {
	u, v := float64(uint32(n+1)*0xc13fa9a9)/(1<<32), float64(uint32(n+1)*0x91e10da5)/(1<<32)
	if u+v > 1 {
		u, v = 1-u, 1-v
	}
	return [3]float64{1 - u - v, u, v}
}

func (m *Mesh) point(first int, weights [3]float64) mote.BirthPoint {
	mix := func(of func(vertex int) geom.Vec) (sum geom.Vec) {
		for i, weight := range weights {
			sum = sum.Add(of(m.vertex(first + i)).Scale(weight))
		}
		return sum
	}
	normal, rgb, alpha := m.cross(first), geom.Vec{X: 255, Y: 255, Z: 255}, 255.0
	if len(m.Normals) > 0 {
		normal = mix(func(i int) geom.Vec { return geom.Vec(m.Normals[i]) })
	}
	if len(m.Colors) > 0 {
		rgb = mix(func(i int) geom.Vec {
			return geom.Vec{X: float64(m.Colors[i].R), Y: float64(m.Colors[i].G), Z: float64(m.Colors[i].B)}
		})
		alpha = mix(func(i int) geom.Vec { return geom.Vec{X: float64(m.Colors[i].A)} }).X
	}
	texel := color.NRGBA{R: 255, G: 255, B: 255, A: 255}
	if m.Texture != nil {
		texel = texelAt(m.Texture, mix(func(i int) geom.Vec { return geom.Vec{X: m.UVs[i][0], Y: m.UVs[i][1]} }))
	}
	times := func(a float64, b uint8) uint8 { return uint8(math.Round(a * float64(b) / 255)) }
	tint := color.NRGBA{R: times(rgb.X, texel.R), G: times(rgb.Y, texel.G), B: times(rgb.Z, texel.B), A: times(alpha, texel.A)}
	if tint.A == 0 {
		tint.R = 255 // the zero value would be taken for no colour
	}
	return mote.BirthPoint{
		Position: mote.Vec3(mix(func(i int) geom.Vec { return geom.Vec(m.Positions[i]) })), Normal: mote.Vec3(normal.Unit()), Color: tint,
	}
}

func texelAt(texture image.Image, uv geom.Vec) color.NRGBA {
	bounds := texture.Bounds()
	pixel := func(t float64, length int) int { return min(int((t-math.Floor(t))*float64(length)), length-1) }
	return color.NRGBAModel.Convert(texture.At(bounds.Min.X+pixel(uv.X, bounds.Dx()), bounds.Min.Y+pixel(uv.Y, bounds.Dy()))).(color.NRGBA)
}
