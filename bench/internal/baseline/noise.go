package baseline

import "math"

// waveSteps is the length of a wave's table. Phases count in its entries.
const waveSteps = 256

// noise is the engine's curl noise in 2D: five waves, each of which pushes at
// right angles to the way it travels.
type noise [5]wave

type wave struct {
	perX, perY       float32 // the phase gained for each pixel
	phase, phaseStep float32 // at the origin; and its gain in a frame
	pushes           [waveSteps]push
}

// push is a change of velocity in one frame.
type push struct{ x, y float32 }

func (n *noise) init(strength, scale, speed float64) {
	const goldenAngle = 137.50776405003785
	for i := range n {
		w, k := &n[i], float64(i)
		sin, cos := math.Sincos((k*goldenAngle + 23) * math.Pi / 180)
		frequency := waveSteps * (0.36 + 0.08*float64(i*3%5)) / scale
		w.perX, w.perY = float32(cos*frequency), float32(sin*frequency)
		w.phase = float32(waveSteps * k * k * 0.37)
		w.phaseStep = float32(waveSteps*speed*float64((11+2*i)*(1-i%2*2))/32) * dt
		for step := range w.pushes {
			size := strength * math.Sqrt(2.0/5) * float64(dt) * math.Cos(2*math.Pi*float64(step)/waveSteps)
			w.pushes[step] = push{float32(-sin * size), float32(cos * size)}
		}
	}
}

func (n *noise) advance() {
	for i := range n {
		n[i].phase = float32(math.Mod(float64(n[i].phase+n[i].phaseStep), waveSteps))
	}
}

func (w *wave) at(x, y float32) *push { return &w.pushes[uint8(int32(x*w.perX+y*w.perY+w.phase))] }
