package particlesjs

import (
	"math"

	"github.com/motefx/mote/effect"
	"github.com/motefx/mote/importer/internal/convert"
)

// input is what the pointer does.
type input struct {
	pointer effect.Pointer
	grab    settings // of the lines to the pointer
	grabs   bool
}

func (c *converter) readInput(interactivity settings) input {
	in := input{pointer: effect.DefaultPointer()}
	events, modes := interactivity.get("events"), interactivity.get("modes")
	modes.skip() // they act only where an event names them
	hover := events.get("onHover")
	if parallax := hover.get("parallax"); parallax.enabled(false) {
		parallax.skip()
		c.warn(parallax, "has no counterpart in mote, and is left out")
	}
	for _, mode := range c.modesOf(hover, "grab") {
		switch p := &in.pointer; mode {
		case "grab":
			in.grab, in.grabs = modes.get("grab"), true
		case "repulse", "attract":
			setForce(p, mode, modes.get(mode))
		case "trail":
			trail := modes.get("trail")
			p.Rate = convert.Round(trail.get("quantity").amount(1) / max(trail.get("delay").amount(1), convert.Frame))
			c.warnOfOwnParticles(trail)
		default:
			c.warn(hover.get("mode"), convert.Quote(mode)+" has no counterpart in mote, and is left out")
		}
	}
	click := events.get("onClick")
	for _, mode := range c.modesOf(click, "push") {
		switch p := &in.pointer; {
		case mode == "push":
			p.Burst = int(math.Ceil(modes.get("push").get("particles_nb", "quantity").amount(4)))
			c.warnOfOwnParticles(modes.get("push"))
		case (mode == "repulse" || mode == "attract") && p.Repel == 0 && p.Attract == 0 && p.Rate == 0:
			setForce(p, mode, modes.get(mode))
			p.When = effect.WhenPressed
			c.warn(click.get("mode"), convert.Quote(mode)+" acts while the pointer is pressed, and not for a set time")
		default:
			c.warn(click.get("mode"), convert.Quote(mode)+" has no counterpart in mote, and is left out")
		}
	}
	return in
}

func (c *converter) warnOfOwnParticles(mode settings) {
	if own := mode.get("particles"); own != nil && !isIdle(own.last()) {
		c.warn(own, "is left out; the pointer adds the file's usual particles")
	}
}

// modesOf returns what an event does. In particles.js each event is on, with a mode of its own, unless the file says otherwise.
func (c *converter) modesOf(event settings, usual string) []string {
	if !event.enabled(c.runtime == particlesJS) {
		return nil
	}
	if event.get("mode") == nil && c.runtime == particlesJS {
		return []string{usual}
	}
	var modes []string
	for _, mode := range event.get("mode").list() {
		modes = append(modes, mode.String())
	}
	return modes
}

// setForce sets a push or a pull. The original's is in pixels a frame, and is cut at maxSpeed
// near the pointer; half as much again as that limit moves particles about as far.
func setForce(p *effect.Pointer, name string, mode settings) {
	speed, factor := &p.Attract, 1.0
	if name == "repulse" {
		speed, factor = &p.Repel, 100
	}
	strength := mode.get("speed").amount(1) * mode.get("factor").amount(factor)
	*speed = convert.Round(min(strength, 1.5*mode.get("maxSpeed").amount(50)) * framesPerSecond)
	p.Radius = convert.Round(max(mode.get("distance").amount(200), 1))
}

func (in input) adds() bool { return in.pointer.Adds() }

// setForces lets the pointer move an emitter's particles.
func (in input) setForces(e *effect.Emitter) {
	if p := in.pointer; p.Repel > 0 || p.Attract > 0 {
		p.Rate, p.Burst = 0, 0
		e.Pointer = &p
	}
}

// setBirths lets the pointer add an emitter's particles too.
func (in input) setBirths(e *effect.Emitter) {
	if in.adds() {
		e.Pointer = &in.pointer
	}
}

var linkSpellings = []string{"line_linked", "lineLinked", "links"}

func (c *converter) setLinks(e *effect.Emitter, particles settings, in input) {
	given := particles.get(linkSpellings...)
	joined := given.enabled(c.runtime == particlesJS)
	if !joined && !in.grabs {
		return
	}
	given = given.objects()
	links := effect.DefaultLinks()
	links.Distance = convert.Round(given.get("distance").amount(100))
	links.Width = convert.Round(given.get("width").amount(1))
	links.Opacity = convert.Round(min(given.get("opacity").amount(1), 1))
	if !joined {
		links.Distance = 0
	}
	color := given.get("color")
	if colors := c.readColors(color); len(colors) == 1 {
		links.Color = &colors[0]
	} else {
		c.warn(color, "each line takes the colours of its particles")
	}
	if in.grabs {
		links.PointerDistance = convert.Round(in.grab.get("distance").amount(100))
		links.PointerOpacity = convert.Round(min(in.grab.get(linkSpellings...).get("opacity").amount(1), 1))
	}
	e.Links = &links
}

func (c *converter) warnOfSeparateLinks() {
	linked := 0
	for i := range c.emitters {
		if links := c.emitters[i].Links; links != nil && links.Distance > 0 {
			linked++
		}
	}
	if linked > 1 {
		c.Warn("particles.links", "lines join only the particles of one emitter")
	}
}
