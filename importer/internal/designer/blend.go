package designer

import (
	"math"

	"github.com/motefx/mote/effect"
	"github.com/motefx/mote/importer/internal/convert"
)

// OpenGL's numbers for the factors that need naming here.
const (
	glOne                 = 1
	glSourceAlpha         = 770
	glOneMinusSourceAlpha = 771
)

// fromCreator gives OpenGL's number for each that Cocos Creator 3 has in its place. They share 0 and 1.
var fromCreator = map[float64]float64{2: 770, 3: 772, 4: 771, 5: 773, 6: 768, 7: 774, 8: 769, 9: 775, 10: 776}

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
	source, destination := f.factor("blendFuncSource", glSourceAlpha), f.factor("blendFuncDestination", glOneMinusSourceAlpha)
	pair := effect.BlendFactors{Source: factors[source], Destination: factors[destination]}
	switch {
	case pair.Source == effect.FactorSourceAlpha:
		pair.Source = effect.FactorOne
	case source == glOne && destination == glOneMinusSourceAlpha:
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

// factor returns OpenGL's number for a blend factor. One that is missing is 0,
// except in a file of Cocos Creator's, which has defaults.
func (f *file) factor(key string, creatorDefault float64) float64 {
	number := math.Trunc(f.number(key))
	if gl, ok := fromCreator[number]; ok {
		return gl
	}
	if _, ok := factors[number]; !ok {
		f.refuse(key, "must be an OpenGL blend factor (0, 1 or 768 to 776) or Cocos Creator 3's (0 to 10)")
	}
	if !f.has(key) && (f.isCreatorFactor("blendFuncSource") || f.isCreatorFactor("blendFuncDestination")) {
		return creatorDefault
	}
	return number
}

func (f *file) isCreatorFactor(key string) bool { return fromCreator[math.Trunc(f.number(key))] != 0 }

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
