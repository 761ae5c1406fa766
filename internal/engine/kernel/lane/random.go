package lane

// Range is a number drawn from a particle's key.
//
// The key is already a hash. Multiplying it by a different odd Salt for each
// property gives values that are evenly spread and look independent, with one
// multiplication where another hash would take six operations.
type Range struct {
	Middle float32
	Step   float32 // the range's width over 2^32
	Salt   uint32
}

func (r Range) of(key uint32) float32 { return r.Middle + float32(int32(key*r.Salt))*r.Step }

// mix is an integer hash in which each bit of the input flips half of the output.
func mix(x uint32) uint32 {
	x = (x ^ x>>16) * 0x21f0aaad
	x = (x ^ x>>15) * 0x735a2d97
	return x ^ x>>15
}

// Sphere draws a direction within some angle of +z.
type Sphere struct {
	Rise   Range // the cosine of the angle from +z
	Around Range // in turns
}

func (p Sphere) of(key uint32) Vec { return p.at(key, key) }

func (p Sphere) at(around, rise uint32) Vec {
	z, a := p.Rise.of(rise), p.Around.of(around)
	r := sqrt(maxOf(1-z*z, 0))
	return Vec{r * cosine(a), r * sine(a), z}
}
