package particlesjs

import (
	"math"
	"slices"

	"github.com/motefx/mote/effect"
	"github.com/motefx/mote/importer/internal/convert"
)

// look is what changes in a particle's appearance.
type look struct {
	radius, opacity quantity
	hue             *animation // two sweeps are one turn of the colour wheel
	flip            *animation // a sweep is from edge on to face on
	shears          bool       // tilt stretches a particle as it turns
	shade           float64    // how much darker a particle is on average, as it flips
}

func (c *converter) readLook(particles settings) look {
	l := look{
		radius: c.readQuantity(particles.get("size"), byRuntime(c,
			quantityDefaults{value: 20, speed: 20, minimumKey: "size_min"},
			quantityDefaults{value: 3, randomMinimum: 1, speed: 5, minimumKey: "size_min"})),
		opacity: c.readQuantity(particles.get("opacity"),
			quantityDefaults{value: 1, randomMinimum: byRuntime(c, 0, 0.1), speed: 2, minimumKey: "opacity_min"}),
		hue: readHue(colorOf(particles).objects().get("animation")),
	}
	c.readFlip(&l, particles.get("roll"), particles.get("tilt"))
	return l
}

func readHue(given settings) *animation {
	if hue := given.get("h"); hue != nil {
		given = hue
	}
	if !given.enabled(false) {
		return nil
	}
	a := &animation{source: given, sync: given.get("sync").flag(true)}
	speed := given.get("speed").amount(1) / 100 * framesPerSecond
	if speed == 0 {
		return nil
	}
	a.sweep = 180 / speed
	if !a.sync {
		a.sweep *= 2
	}
	return a
}

// readFlip reads roll and tilt, which turn a particle over as paper turns.
func (c *converter) readFlip(l *look, roll, tilt settings) {
	add := func(source settings, speed float64) {
		source.skip()
		c.warn(source, "is approximate: the particles turn over by changing their height")
		if l.flip == nil && speed > 0 {
			radians := speed / 360 * framesPerSecond
			l.flip = &animation{source: source, sweep: math.Pi / 2 / radians, startsHigh: true, startsAnywhere: true}
		}
	}
	if roll.enabled(false) {
		add(roll, math.Abs(roll.get("speed").number(25)))
		if darken := roll.get("darken"); darken.enabled(false) && !roll.get("enlighten").enabled(false) {
			l.shade = min(darken.get("value").amount(0)/100, 1)
		}
	}
	if tilt.enabled(false) {
		l.shears = true
		add(tilt, math.Abs(tilt.get("animation").get("speed").number(0))/2)
	}
}

func (c *converter) setLook(e *effect.Emitter, particles settings, l look) {
	t := newTimeline(e, l.radius.animation, l.opacity.animation, l.hue, l.flip)
	c.checkPaint(particles)
	colors := c.readColors(colorOf(particles))
	drawn := c.readShapes(particles, colors, convert.Middle(l.radius.Range))
	e.Sprite = drawn.sprite
	e.Size = convert.Scale(l.radius.atBirth(), 2*drawn.reach)
	if l.shears {
		const stretch = 1.3 // about the mean length of a sheared side
		e.Size = convert.Scale(e.Size, stretch)
	}
	size, times := c.factor(l.radius, t)
	e.SizeOverLife = convert.Curve(times, 1, size)
	switch {
	case drawn.thickness > 0:
		e.Height = &effect.Range{Min: drawn.thickness, Max: drawn.thickness}
		if e.SizeOverLife.Keys != nil {
			e.HeightOverLife.Keys = []effect.Key{{Value: 1}}
		}
	case l.flip != nil:
		level, turns := c.follow(l.flip, t)
		times = slices.Concat(times, turns)
		slices.Sort(times)
		// At its narrowest the original is still seen, as tilt shears it.
		e.HeightOverLife = convert.Curve(times, 1, func(t float64) float64 { return size(t) * (0.2 + 0.8*level(t)) })
	}
	if drawn.colors != nil && l.hue != nil {
		c.warn(l.hue.source, "is left out, since the sprite has colours of its own")
	}
	if drawn.colors != nil {
		colors, l.hue, l.shade = drawn.colors, nil, 0
	}
	c.setColors(e, colors, l, t)
	setRotation(e, particles.get("rotate"))
}

func (c *converter) setColors(e *effect.Emitter, colors []effect.Color, l look, t timeline) {
	opacity, times := c.factor(l.opacity, t)
	tint := func(float64) effect.Color { return effect.White }
	if l.hue != nil {
		hue, saturation, lightness := toHSL(colors[0])
		turn := 180 * c.sweepsOf(l.hue, t)
		if l.hue.sync && len(colors) == 1 || t.repeats {
			colors = []effect.Color{effect.White}
			tint = func(t float64) effect.Color { return hsl(hue+turn*t, saturation, lightness) }
			for corner := 60 - math.Mod(hue, 60); corner < turn; corner += 60 {
				times = append(times, corner/turn)
			}
			slices.Sort(times)
		} else {
			c.warn(l.hue.source, "each particle keeps one of the hues that it would pass through")
			colors = sample(func(start, age, _ float64) effect.Color { return hsl(hue*start+turn*age, saturation, lightness) })
		}
	}
	alpha := l.opacity.atBirth()
	if l.opacity.animation != nil || l.hue != nil {
		over := max(alpha.Max, 1) // an opacity above 1 holds at 1
		stops := convert.Stops(times, func(t float64) convert.RGBA {
			color := tint(t)
			return convert.RGBA{float64(color.R) / 255, float64(color.G) / 255, float64(color.B) / 255, min(opacity(t)*over, 1)}
		})
		e.ColorOverLife = effect.Gradient{Keys: stops}
	}
	if l.shade > 0 {
		for _, color := range colors[:min(len(colors), mostColors-len(colors))] {
			hue, saturation, lightness := toHSL(color)
			colors = append(colors, hsl(hue, saturation, max(lightness-l.shade, 0)))
		}
	}
	from := effect.White
	if len(colors) == 1 {
		from = colors[0]
	} else {
		e.Colors = colors
	}
	to := from
	from.A, to.A = convert.RGBA{3: alpha.Min}.Color().A, convert.RGBA{3: alpha.Max}.Color().A
	e.Color = effect.ColorRange{From: from, To: to}
}

func setRotation(e *effect.Emitter, rotate settings) {
	angles := rotate.short("value").span(0)
	e.Rotation = convert.Between(angles.Min, angles.Max)
	rotate = rotate.objects()
	rotate.get("move").skip()
	if rotate.get("random").enabled(false) {
		e.Rotation = effect.Range{Max: 360}
	}
	if rotate.get("path").flag(false) {
		e.Align = effect.AlignVelocity
	}
	direction := rotate.get("direction").text("clockwise")
	given := rotate.get("animation")
	if !given.enabled(false) {
		return
	}
	// A speed of 360 is a radian a frame.
	spin := convert.Scale(given.get("speed").span(0), framesPerSecond/360*180/math.Pi)
	if !given.get("sync").flag(false) {
		spin = convert.Between(0, convert.Middle(spin))
	}
	switch direction {
	case "random":
		spin = convert.Around(0, max(spin.Max, -spin.Min))
	case "counter-clockwise", "counterClockwise":
		spin = convert.Scale(spin, -1)
	}
	e.Spin = spin
}
