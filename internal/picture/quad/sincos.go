package quad

import "math"

const circleSteps = 512

// circle holds the sine and cosine of evenly spaced angles. Those of the right angles are exact.
var circle = func() (table [circleSteps][2]float32) {
	const quarter = circleSteps / 4
	for i := range quarter {
		s, c := math.Sincos(2 * math.Pi * float64(i) / circleSteps)
		sin, cos := float32(s), float32(c)
		table[i], table[i+quarter] = [2]float32{sin, cos}, [2]float32{cos, -sin}
		table[i+2*quarter], table[i+3*quarter] = [2]float32{-sin, -cos}, [2]float32{-cos, sin}
	}
	return table
}()

// angle counts in 2^32 parts of a turn, so it wraps by itself.
type angle uint32

func angleOf(radians float64) angle { return angle(int64(radians * (1 << 32 / (2 * math.Pi)))) }

// sinCos is within 1e-6 of math.Sincos. It turns an angle of the table by what is left over.
func (a angle) sinCos() (sin, cos float32) {
	const step = 1 << 32 / circleSteps
	near, rest := &circle[a/step], float32(int32(a%step))*(2*math.Pi/(1<<32))
	restCos := 1 - rest*rest/2
	return near[0]*restCos + near[1]*rest, near[1]*restCos - near[0]*rest
}
