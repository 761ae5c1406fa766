// Package particlesjs imports the options of particles.js and of tsParticles 1
// to 3, written as JSON in the old or the new spelling.
//
// The effect fills the world's view, as the original fills its canvas. An image
// on another site is never fetched.
package particlesjs

import (
	"image"
	"strconv"

	"github.com/motefx/mote/effect"
	"github.com/motefx/mote/importer/internal/convert"
	"github.com/motefx/mote/importer/internal/jsondoc"
)

type (
	// Options is [github.com/motefx/mote/importer.Options].
	Options = convert.Options
	// Result is [github.com/motefx/mote/importer.Result].
	Result = convert.Result
)

// framesPerSecond turns the runtimes' amounts for one frame into rates.
const framesPerSecond = 1 / convert.Frame

// mostEmitters leaves room in an effect for those that each one brings along.
const mostEmitters = 64

// The view that stands in where a size must be known.
const viewWidth, viewHeight = 800, 600

// converter holds one file's import.
type converter struct {
	*convert.Job
	runtime  runtime
	emitters []effect.Emitter
	painted  map[string]image.Image // the figures, by name
}

// Convert returns the effect in a file of options. The file's name goes into
// errors, and names the effect.
//
// It has an emitter for the particles that fill the canvas, and one for each of
// tsParticles' emitters.
func Convert(name string, data []byte, options Options) (Result, error) {
	job, err := convert.Start(name, data, options)
	if err != nil {
		return Result{}, err
	}
	root, err := jsondoc.Parse(job, convert.Text(data))
	if err != nil {
		return Result{}, err
	}
	if !root.Is('{') {
		root.Fail("must be an object")
		return Result{}, root.Err()
	}
	c := &converter{Job: job, painted: map[string]image.Image{}}
	if err := c.chooseRuntime(root, options.Runtime); err != nil {
		return Result{}, err
	}
	file := settings{root}
	particles := file.get("particles")
	input := c.readInput(file.get("interactivity"))
	c.addPopulation(particles, input)
	emitters, placed := file.get("emitters").list(), file.get("manualParticles").list()
	if count := len(emitters) + len(placed); count > mostEmitters {
		return Result{}, job.Error(0, "emitters", "must have at most 64 items, with manualParticles, got "+strconv.Itoa(count))
	}
	for _, emitter := range emitters {
		c.addEmitter(particles, settings{emitter}, input)
	}
	for _, particle := range placed {
		c.addManualParticle(particles, settings{particle}, input)
	}
	if len(c.emitters) == 0 && root.Err() == nil {
		switch {
		case file.get("preset") != nil:
			return Result{}, job.Error(0, "preset", "the particles come from a preset, which is not in the file: export the full options")
		case particles == nil:
			return Result{}, job.Error(0, "particles", "is missing, so the file makes no particles")
		}
		c.Warn("particles.number", "the effect shows nothing: the file has no number above 0, and no emitter")
		c.add(c.newEmitter("particles", particles, nil, input), particles, nil, input)
	}
	if err := root.Err(); err != nil {
		return Result{}, err
	}
	c.warnOfSeparateLinks()
	c.warnOfUnread(root)
	return job.Finish(c.emitters...)
}

// newEmitter returns an emitter, not yet emitting, whose particles look and move as the settings say.
func (c *converter) newEmitter(name string, particles settings, direction settings, in input) effect.Emitter {
	e := effect.DefaultEmitter()
	e.Name, e.Forever = name, true
	look := c.readLook(particles)
	c.setLifetime(&e, particles.get("life"), look)
	c.setLook(&e, particles, look)
	c.setMotion(&e, particles, direction, look.radius.Range)
	c.setWobble(&e, particles.get("wobble"))
	c.setLinks(&e, particles, in)
	in.setForces(&e)
	return e
}

// warn warns of a setting that the file gives.
func (c *converter) warn(s settings, cause string) {
	c.Warn(convert.Shorten(s.last().Path()), cause)
}
