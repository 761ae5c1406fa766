package pixi

import (
	"math"
	"slices"
	"strings"

	"github.com/motefx/mote/effect"
	"github.com/motefx/mote/importer/internal/convert"
)

var modes = map[string]effect.Blend{
	"": effect.BlendNormal, "normal": effect.BlendNormal, "src_over": effect.BlendNormal,
	"add": effect.BlendAdd, "multiply": effect.BlendMultiply, "screen": effect.BlendScreen, "overlay": effect.BlendOverlay,
}

// operators holds the Porter-Duff operators among PixiJS's blend modes.
var operators = map[string][2]effect.Factor{
	"none":     {effect.FactorOne, effect.FactorZero},
	"src_in":   {effect.FactorDestinationAlpha, effect.FactorZero},
	"src_out":  {effect.FactorOneMinusDestinationAlpha, effect.FactorZero},
	"src_atop": {effect.FactorDestinationAlpha, effect.FactorOneMinusSourceAlpha},
	"dst_over": {effect.FactorOneMinusDestinationAlpha, effect.FactorOne},
	"dst_in":   {effect.FactorZero, effect.FactorSourceAlpha},
	"dst_out":  {effect.FactorZero, effect.FactorOneMinusSourceAlpha},
	"erase":    {effect.FactorZero, effect.FactorOneMinusSourceAlpha},
	"dst_atop": {effect.FactorOneMinusDestinationAlpha, effect.FactorSourceAlpha},
	"xor":      {effect.FactorOneMinusDestinationAlpha, effect.FactorOneMinusSourceAlpha},
}

// setColorAndBlend sets the colours and the blend.
func (c *config) setColorAndBlend(e *effect.Emitter) {
	color := func(t float64) convert.RGBA {
		return convert.RGBA{c.color.channel(0, t), c.color.channel(1, t), c.color.channel(2, t), c.alpha.at(t)}
	}
	convert.SetColors(e, slices.Concat(c.color.bends(), c.alpha.bends()), color, color)

	name := strings.TrimSuffix(strings.NewReplacer(" ", "_", "-", "_").Replace(strings.ToLower(c.blend)), "_npm")
	if mode, ok := modes[name]; ok {
		e.Blend = mode
	} else if pair, ok := operators[name]; ok {
		e.BlendFactors = &effect.BlendFactors{Source: pair[0], Destination: pair[1]}
	} else {
		c.Warn("blendMode", convert.Quote(c.blend)+" has no counterpart, and is drawn as normal")
	}
	if c.addAtBack && e.Blend == effect.BlendNormal {
		c.Warn("addAtBack", "new particles are drawn over older ones")
	}
}

// resize sets the size, from the scale of a texture this wide. A width of 0
// leaves it to the host's texture.
func (c *config) resize(e *effect.Emitter, width float64) {
	factor := c.scale.factor
	if c.scale.lowest() < -1e-3 || factor.Min < 0 {
		c.Warn("scale", "a scale below 0 turns the sprite over in PixiJS, and does not here")
		factor = convert.Between(max(factor.Min, -factor.Max, 0), max(factor.Max, -factor.Min))
	}
	times := func(k float64) func(t float64) float64 {
		return func(t float64) float64 { return k * math.Abs(c.scale.at(t)) }
	}
	if width == 0 {
		e.NativeSize = true
		e.SizeOverLife = convert.Mix(c.scale.bends(), 1, times(factor.Min), times(factor.Max))
		return
	}
	peak := math.Abs(c.scale.peak())
	e.Size = convert.Scale(factor, peak*width)
	if peak > 0 {
		e.SizeOverLife = convert.Curve(c.scale.bends(), 1, times(1/peak))
	}
}
