package pixi

import (
	"math"

	"github.com/motefx/mote/effect"
	"github.com/motefx/mote/importer/internal/convert"
)

// config is what a configuration of any version means.
type config struct {
	*convert.Job

	lifetime             effect.Range
	interval, duration   float64 // seconds between waves, and of emission; a duration of 0 is endless
	perWave, chance, cap float64
	position             effect.Vec3
	ease                 ease
	addAtBack            bool

	alpha, color track
	scale        varied
	blend        string
	art          art

	speed        varied
	path         *string
	acceleration effect.Vec3
	maxSpeed     float64
	faceVelocity bool

	heading, spin    effect.Range
	spinAcceleration float64
	fixedRotation    *float64

	spawn spawn
}

// varied is a track, multiplied by a draw for each particle.
type varied struct {
	track
	factor effect.Range
}

func between(a, b float64) varied { return varied{steady([3]float64{1}), convert.Between(a, b)} }

// spawn is where particles start. At most one of its shapes is set.
type spawn struct {
	shape  effect.Shape // a point, a rectangle or a chain
	center effect.Vec3
	torus  *torus
	fan    *fan
}

type torus struct {
	radius  effect.Range
	outward bool
}

// fan turns each particle of a wave by spacing from the last, or at random if that is 0.
type fan struct{ start, spacing, distance float64 }

func read(job *convert.Job, root *node) (*config, error) {
	if !root.is('{') || root.get("lifetime") == nil {
		return nil, job.Error(0, "lifetime", "is missing, so this is not a PixiJS emitter's configuration")
	}
	positive := func(key string, absent float64) float64 {
		if v := root.get(key).number(0); v > 0 {
			return v
		}
		return absent
	}
	c := &config{
		Job:       job,
		lifetime:  readRange(root.get("lifetime"), "min", "max"),
		interval:  positive("frequency", 1),
		duration:  positive("emitterLifetime", 0),
		perWave:   math.Ceil(max(positive("particlesPerWave", 1), 1)),
		chance:    min(positive("spawnChance", 1), 1),
		cap:       math.Ceil(positive("maxParticles", 1000)),
		position:  readPoint(root.get("pos")),
		ease:      readEase(root.get("ease")),
		addAtBack: root.get("addAtBack").flag(),
		alpha:     steady([3]float64{1}),
		color:     steady(white),
		scale:     between(1, 1),
		speed:     between(0, 0),
		spawn:     spawn{shape: convert.Rect(0, 0)},
	}
	root.get("autoUpdate") // the host's business
	if emit := root.get("emit"); emit != nil && !emit.flag() {
		job.Warn("emit", "an effect emits as soon as it is played, so play it where the game set emit to true")
	}
	if behaviors := root.get("behaviors"); behaviors != nil {
		c.readBehaviors(behaviors)
		for _, key := range oldKeys {
			if old := root.get(key); old != nil {
				old.markRead()
				job.Warn("behaviors", "the keys of older versions beside it are left out, as they are in PixiJS")
			}
		}
	} else {
		c.readOld(root)
	}
	root.warnUnread()
	return c, root.doc.err
}

func readRange(n *node, low, high string) effect.Range {
	return convert.Between(n.get(low).number(0), n.get(high).number(0))
}

func readPoint(n *node) effect.Vec3 { return convert.Point(n.get("x").number(0), n.get("y").number(0)) }

// readVaried reads a track whose draw is from a multiplier to 1.
func (c *config) readVaried(n *node, absent, multiplier float64) varied {
	return varied{c.readTrack(n, [3]float64{absent}, readNumber), convert.Between(multiplier, 1)}
}
