package pixi

import (
	"math"

	"github.com/motefx/mote/effect"
	"github.com/motefx/mote/importer/internal/convert"
	"github.com/motefx/mote/importer/internal/jsondoc"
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

func read(job *convert.Job, root *jsondoc.Node) (*config, error) {
	if !root.Is('{') || root.Get("lifetime") == nil {
		return nil, job.Error(0, "lifetime", "is missing, so this is not a PixiJS emitter's configuration")
	}
	positive := func(key string, absent float64) float64 {
		if v := root.Get(key).Number(0); v > 0 {
			return v
		}
		return absent
	}
	c := &config{
		Job:       job,
		lifetime:  readRange(root.Get("lifetime"), "min", "max"),
		interval:  positive("frequency", 1),
		duration:  positive("emitterLifetime", 0),
		perWave:   math.Ceil(max(positive("particlesPerWave", 1), 1)),
		chance:    min(positive("spawnChance", 1), 1),
		cap:       math.Ceil(positive("maxParticles", 1000)),
		position:  readPoint(root.Get("pos")),
		ease:      readEase(root.Get("ease")),
		addAtBack: root.Get("addAtBack").Flag(),
		alpha:     steady([3]float64{1}),
		color:     steady(white),
		scale:     between(1, 1),
		speed:     between(0, 0),
		spawn:     spawn{shape: convert.Rect(0, 0)},
	}
	root.Get("autoUpdate") // the host's business
	if emit := root.Get("emit"); emit != nil && !emit.Flag() {
		job.Warn("emit", "an effect emits as soon as it is played, so play it where the game set emit to true")
	}
	if behaviors := root.Get("behaviors"); behaviors != nil {
		c.readBehaviors(behaviors)
		for _, key := range oldKeys {
			if old := root.Get(key); old != nil {
				old.MarkRead()
				job.Warn("behaviors", "the keys of older versions beside it are left out, as they are in PixiJS")
			}
		}
	} else {
		c.readOld(root)
	}
	root.WarnUnread()
	return c, root.Err()
}

func readRange(n *jsondoc.Node, low, high string) effect.Range {
	return convert.Between(n.Get(low).Number(0), n.Get(high).Number(0))
}

func readPoint(n *jsondoc.Node) effect.Vec3 {
	return convert.Point(n.Get("x").Number(0), n.Get("y").Number(0))
}

// readVaried reads a track whose draw is from a multiplier to 1.
func (c *config) readVaried(n *jsondoc.Node, absent, multiplier float64) varied {
	return varied{c.readTrack(n, [3]float64{absent}, readNumber), convert.Between(multiplier, 1)}
}
