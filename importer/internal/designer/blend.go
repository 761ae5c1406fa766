package designer

import (
	"math"

	"github.com/motefx/mote/effect"
	"github.com/motefx/mote/importer/internal/convert"
)

// OpenGL's numbers for the factors that need naming here.
const (
	glOne                 = 1
	glOneMinusSourceAlpha = 771
)

// factors gives OpenGL's blend factors as they act on a game's screen. That is
// opaque, so the factors that read its alpha are constants.
var factors = map[float64]effect.Factor{
	0:   effect.FactorZero,
	1:   effect.FactorOne,
	768: effect.FactorSourceColor,
	769: effect.FactorOneMinusSourceColor,
	770: effect.FactorSourceAlpha,
	771: effect.FactorOneMinusSourceAlpha,
	772: effect.FactorOne,
	773: effect.FactorZero,
	774: effect.FactorDestinationColor,
	775: effect.FactorOneMinusDestinationColor,
	776: effect.FactorZero,
}

// modes gives the pairs that have a name, on premultiplied colour and an opaque screen.
var modes = map[effect.BlendFactors]effect.Blend{
	{Source: effect.FactorOne, Destination: effect.FactorOneMinusSourceAlpha}:              effect.BlendNormal,
	{Source: effect.FactorOne, Destination: effect.FactorOne}:                              effect.BlendAdd,
	{Source: effect.FactorOne, Destination: effect.FactorOneMinusSourceColor}:              effect.BlendScreen,
	{Source: effect.FactorOneMinusDestinationColor, Destination: effect.FactorOne}:         effect.BlendScreen,
	{Source: effect.FactorDestinationColor, Destination: effect.FactorOneMinusSourceAlpha}: effect.BlendMultiply,
}

// blend sets the blend, and adjusts the colours' alpha to it. mote always
// multiplies a particle's light by its alpha. The runtimes do so only through a
// source factor of source alpha, or for the pair that means ordinary blending.
func (f *file) blend(e *effect.Emitter, start, end *tint) {
	if !f.has("blendFuncSource") && !f.has("blendFuncDestination") {
		return
	}
	pair := effect.BlendFactors{Source: f.factor("blendFuncSource"), Destination: f.factor("blendFuncDestination")}
	switch {
	case pair.Source == effect.FactorSourceAlpha:
		pair.Source = effect.FactorOne
	case f.number("blendFuncSource") == glOne && f.number("blendFuncDestination") == glOneMinusSourceAlpha:
	default:
		alpha := f.steadyAlpha(pair, *start, *end)
		e.Brightness = convert.Round(1 / alpha)
		start.value[3], start.variance[3], end.value[3], end.variance[3] = alpha, 0, alpha, 0
	}
	if mode, ok := modes[pair]; ok {
		e.Blend = mode
	} else {
		e.BlendFactors = &pair
	}
}

func (f *file) factor(key string) effect.Factor {
	factor, ok := factors[math.Trunc(f.number(key))]
	if !ok {
		f.refuse(key, "must be an OpenGL blend factor: 0, 1 or 768 to 776")
	}
	return factor
}

// steadyAlpha returns the one alpha to give particles whose light must not
// fade with it: 1 where the pair never reads it, and otherwise its mean, which
// a brightness can undo.
func (f *file) steadyAlpha(pair effect.BlendFactors, start, end tint) float64 {
	if pair.Source != effect.FactorOneMinusSourceAlpha && pair.Destination != effect.FactorOneMinusSourceAlpha &&
		pair.Destination != effect.FactorSourceAlpha {
		return 1
	}
	from, to := min(max(start.value[3], 0), 1), min(max(end.value[3], 0), 1)
	// Below this, eight bits of premultiplied colour are too few to brighten.
	const faintest = 0.1
	alpha := math.Round(255*max((from+to)/2, faintest)) / 255
	if from != to || from < faintest || start.variance[3] > 0 || end.variance[3] > 0 {
		f.Warn("blendFuncSource", "under this blend alpha covers what is behind without dimming the particle; it is held at "+
			convert.Format(math.Round(100*alpha)/100))
	}
	return alpha
}
