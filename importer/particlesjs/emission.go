package particlesjs

import (
	"math"
	"strconv"

	"github.com/motefx/mote/effect"
	"github.com/motefx/mote/importer/internal/convert"
)

// addPopulation adds the particles that fill the canvas from the start, and those that the pointer adds.
func (c *converter) addPopulation(particles settings, in input) {
	number := particles.get("number")
	count := number.get("value").amount([]float64{400, 100, 0}[c.runtime])
	limit := max(number.get("limit", "max").short("value").number(0), 0)
	if count == 0 && !in.adds() {
		number.skip()
		return
	}
	e := c.newEmitter("particles", particles, nil, in)
	e.Shape = effect.Shape{Type: effect.ShapeView, Size: convert.Point(viewWidth, viewHeight)}
	in.setBirths(&e)
	if limit > 0 {
		count = min(count, limit)
	}
	standing := int(math.Ceil(count))
	if density := number.get("density"); density.enabled(c.runtime == particlesJS) && standing > 0 {
		e.PerView = c.densityArea(density, float64(standing))
	}
	if limit > 0 && e.PerView == (effect.Vec3{}) {
		e.MaxParticles = int(math.Ceil(limit))
	} else if limit > 0 {
		c.warn(number.get("limit", "max"), "is left out where the count follows the area")
	}
	// Only a particle whose lives repeat is replaced when it dies.
	mortal := !e.Forever && !repeatsLife(particles.get("life")) || diesAtEdges(&e)
	if mortal && standing > 0 {
		e.Bursts = []effect.Burst{{Count: standing}}
	} else {
		e.MinParticles = standing
	}
	c.add(e, particles, nil, in)
}

// densityArea returns the view for which the file gives its count.
func (c *converter) densityArea(density settings, count float64) effect.Vec3 {
	var width, height float64
	area := c.dropped(density.get("value_area", "area"))
	switch c.runtime {
	case particlesJS:
		width, height = area.amount(800), 1000
	case tsParticles2:
		width, height = area.amount(800), density.get("factor").amount(1000)
	case tsParticles3:
		width, height = density.get("width").amount(1920), density.get("height").amount(1080)
	}
	if width < 1 || height < 1 {
		density.last().Fail("must have an area of at least 1")
		return effect.Vec3{}
	}
	// particles.js rounds its count up and tsParticles down, where mote takes the nearest. The area
	// changes by less than half a particle's worth, so that they agree on a view of ordinary size.
	exact := count * viewWidth * viewHeight / (width * height)
	rounded := byRuntime(c, math.Ceil(exact-1e-9), math.Floor(exact+1e-9))
	if agreed := min(max(exact, rounded-0.49), rounded+0.49); agreed != exact {
		width *= exact / agreed
	}
	return convert.Point(width, height)
}

// addEmitter adds one of tsParticles' emitters.
func (c *converter) addEmitter(shared, emitter settings, in input) {
	own := emitter.get("particles")
	if choices := own.list(); own.last().Is('[') {
		c.warn(own, "only the first of the list is used")
		own.skip()
		own = choices[:min(len(choices), 1)]
	}
	particles := shared.with(own)
	if color := emitter.get("spawnColor"); color != nil {
		c.warn(color, "is left out; the particles have their own color")
		color.skip()
	}
	own.get("number").skip()
	direction := emitter.get("direction").with(own.get("move").get("direction"))
	name := "emitter " + strconv.Itoa(len(c.emitters)+1)
	e := c.newEmitter(name, particles, direction, in)
	c.setSchedule(&e, emitter)
	c.setLimit(&e, shared.get("number").get("limit", "max"))
	if c.setPlace(&e, emitter) {
		c.burstFromRandomPlaces(&e)
	}
	c.add(e, particles, direction, in)
}

// addManualParticle adds a particle that the file places by hand.
func (c *converter) addManualParticle(shared, particle settings, in input) {
	particles := shared.with(particle.get("options"))
	e := c.newEmitter("particle "+strconv.Itoa(len(c.emitters)+1), particles, nil, in)
	e.Bursts = []effect.Burst{{Count: 1}}
	c.setPlace(&e, particle)
	c.add(e, particles, nil, in)
}

// setSchedule sets when an emitter releases its particles. Its clock runs only during its lives.
func (c *converter) setSchedule(e *effect.Emitter, emitter settings) {
	rate, life := emitter.get("rate"), emitter.get("life")
	quantity := int(math.Ceil(rate.get("quantity").amount(1)))
	interval := max(rate.get("delay").amount(0.1), convert.Frame)
	duration, pause, lives := life.get("duration").amount(0), life.get("delay").amount(0), math.Ceil(life.get("count").number(0))
	if life.get("wait").flag(false) {
		e.Delay = convert.Round(pause)
	}
	burst := func(start, every, times float64) {
		b := effect.Burst{Time: convert.Round(start), Count: quantity, Repeat: int(max(times-1, -1))}
		if b.Repeat != 0 {
			b.Interval = convert.Round(every)
		}
		e.Bursts = append(e.Bursts, b)
	}
	const endless, mostLives = 0, 200
	period := duration + pause
	switch times := math.Ceil(duration/interval - 1e-6); {
	case duration == 0 || lives <= 0 && pause == 0:
		burst(0, interval, endless)
	case times <= 1 && lives <= 0:
		burst(0, period*interval/duration, endless)
	case times <= 1:
		burst(0, period*interval/duration, max(math.Ceil(lives*duration/interval-1e-6), 1))
	case lives <= 0 || lives > mostLives:
		e.Duration, e.Loop = convert.Round(period), true
		burst(0, interval, math.Round(duration/interval))
		if lives > 0 {
			c.warn(life.get("count"), "so many lives become an endless loop")
		}
	default:
		for i := range int(lives) {
			burst(float64(i)*period, interval, times)
		}
	}
	if start := emitter.get("startCount"); start.amount(0) > 0 && e.Loop {
		c.warn(start, "is left out of an emitter whose lives repeat")
	} else if start.amount(0) > 0 {
		e.Bursts = append(e.Bursts, effect.Burst{Count: int(math.Ceil(start.amount(0)))})
	}
}

// setLimit caps an emitter. The original removes its oldest particle to make room, which a lifetime does here.
func (c *converter) setLimit(e *effect.Emitter, limit settings) {
	most := limit.short("value").number(0)
	if most <= 0 {
		return
	}
	e.MaxParticles = int(math.Ceil(most))
	c.warn(limit, "caps each emitter, and not all of them together")
	if b := e.Bursts[0]; e.Forever && b.Count > 0 && b.Repeat < 0 {
		life := convert.Round(max(most*b.Interval/float64(b.Count), b.Interval))
		e.Forever, e.Lifetime = false, effect.Range{Min: life, Max: life}
	}
}

// setPlace sets where in the view an emitter is. It reports whether each life has a random place.
func (c *converter) setPlace(e *effect.Emitter, emitter settings) (moves bool) {
	size := emitter.get("size")
	extent := [2]float64{size.get("width").amount(0) / 100, size.get("height").amount(0) / 100}
	if mode := size.get("mode"); mode.text("percent") == "precise" {
		extent = [2]float64{extent[0] * 100 / viewWidth, extent[1] * 100 / viewHeight}
		if extent != [2]float64{} {
			c.warn(mode, "the size follows the view, and is exact at 800 by 600")
		}
	}
	percent := [2]float64{1, 1}
	if mode := emitter.get("position").get("mode"); mode.text("percent") == "precise" {
		percent = [2]float64{100.0 / viewWidth, 100.0 / viewHeight}
		c.warn(mode, "the position follows the view, and is exact at 800 by 600")
	}
	part := &effect.ViewPart{}
	for axis, key := range []string{"x", "y"} {
		at := effect.Range{Max: 100}
		if given := emitter.get("position").get(key); given != nil {
			at = convert.Scale(given.span(0), percent[axis])
		}
		part.Center[axis], part.Size[axis] = convert.Round(convert.Middle(at)/100), convert.Round(extent[axis])
		switch {
		case at.Min == at.Max:
		case emitter.get("life").get("duration").amount(0) > 0:
			part.Size[axis], moves = convert.Round(max(extent[axis], convert.Width(at)/100)), true
		default:
			c.warn(emitter, "its random "+key+" becomes the middle of the range")
		}
	}
	// These place it in a world that has no view.
	e.Offset = convert.Point((part.Center[0]-0.5)*viewWidth, (part.Center[1]-0.5)*viewHeight)
	e.Shape = effect.Shape{Type: effect.ShapeView, Part: part, Size: convert.Point(part.Size[0]*viewWidth, part.Size[1]*viewHeight)}
	return moves
}

// burstFromRandomPlaces hands an emitter's schedule and shape to an unseen
// parent, so that the particles of one burst share one random place.
func (c *converter) burstFromRandomPlaces(e *effect.Emitter) {
	parent := effect.DefaultEmitter()
	parent.Name, parent.Size = e.Name+" places", effect.Range{}
	parent.Lifetime = effect.Range{Min: convert.MinLifetime, Max: convert.MinLifetime}
	parent.Shape, parent.Offset = e.Shape, e.Offset
	parent.Bursts, parent.Delay, parent.Duration, parent.Loop = e.Bursts, e.Delay, e.Duration, e.Loop
	quantity := max(e.Bursts[0].Count, 1)
	parent.Children = []effect.Child{{On: effect.OnBirth, Emitter: e.Name, Count: quantity}}
	for i := range parent.Bursts {
		parent.Bursts[i].Count = (parent.Bursts[i].Count + quantity - 1) / quantity
	}
	e.Shape, e.Offset = effect.Shape{Type: effect.ShapePoint}, effect.Vec3{}
	e.Bursts, e.Delay, e.Duration, e.Loop = nil, 0, 0, false
	c.emitters = append(c.emitters, parent)
}

// add adds an emitter, and another for the pieces if its particles split when they die.
func (c *converter) add(e effect.Emitter, particles, direction settings, in input) {
	destroy := particles.get("destroy")
	split := destroy.get("split")
	if destroy.get("mode").text("none") != "split" {
		split.skip()
		c.emitters = append(c.emitters, e)
		return
	}
	if count := split.get("count"); count.number(1) != 1 {
		c.warn(count, "the pieces do not split again")
	}
	choices := split.get("particles").list()
	own := settings(choices[:min(len(choices), 1)])
	own.get("number", "destroy").skip()
	pieces := c.newEmitter(e.Name+" pieces", particles.with(own), direction.with(own.get("move").get("direction")), in)
	if factor := split.get("factor").short("value").amount(3); own.get("size").get("value") == nil && factor > 0 {
		pieces.Size = convert.Scale(pieces.Size, 1/factor)
	}
	const usualRate = 6.5 // the middle of 4 to 9
	count := int(math.Ceil(split.get("rate").short("value").amount(usualRate)))
	e.Children = []effect.Child{{On: effect.OnDeath, Emitter: pieces.Name, Count: count}}
	c.emitters = append(c.emitters, e, pieces)
}

// repeatsLife reports whether a particle starts again, at a random place, each time that its life ends.
func repeatsLife(life settings) bool {
	return life.get("duration").short("value").amount(0) > 0 && life.get("count").number(0) <= 0
}

// setLifetime ends a particle with its life, or with an animation that destroys it, whichever is first.
func (c *converter) setLifetime(e *effect.Emitter, life settings, look look) {
	duration := life.get("duration")
	span := duration.short("value").amounts(0)
	if !duration.objects().get("sync").flag(false) {
		span.Min = 0
	}
	if lives := life.get("count"); lives.number(0) > 1 && span.Max > 0 {
		c.warn(lives, "the lives become one long life")
		span = convert.Scale(span, lives.number(0))
	}
	if span.Max == 0 {
		span = effect.Range{Min: math.Inf(1), Max: math.Inf(1)}
	}
	for _, a := range []*animation{look.radius.animation, look.opacity.animation} {
		if a != nil && a.destroys {
			end := a.lifetime()
			span = effect.Range{Min: min(span.Min, end.Min), Max: min(span.Max, end.Max)}
		}
	}
	const longest = 1e6
	if span.Max < longest {
		e.Forever, e.Lifetime = false, convert.Between(max(span.Min, convert.MinLifetime), max(span.Max, convert.MinLifetime))
	}
}
