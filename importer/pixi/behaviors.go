package pixi

import (
	"strings"

	"github.com/motefx/mote/effect"
	"github.com/motefx/mote/importer/internal/convert"
)

// readBehaviors reads the list that version 5 is configured by.
func (c *config) readBehaviors(list *node) {
	seen := map[string]bool{}
	for _, entry := range list.items() {
		name, settings := entry.get("type").string(), entry.get("config")
		job := c.readBehavior(strings.ToLower(name), settings)
		switch {
		case job == "":
			settings.markRead()
			c.Warn(entry.path(), "behaviour "+convert.Quote(name)+" is not known, and is left out")
		case seen[job] && job != additive:
			c.Warn(entry.path(), "behaviour "+convert.Quote(name)+" takes the place of an earlier one for the "+job)
		}
		seen[job] = true
	}
}

// additive is the job of the behaviours that can be used together.
const additive = "rotation"

// readBehavior returns the job that a behaviour does, or "" if it is not known.
func (c *config) readBehavior(name string, n *node) (job string) {
	switch name {
	case "alpha":
		c.alpha = c.readTrack(n.get("alpha"), [3]float64{1}, readNumber)
		return "alpha"
	case "alphastatic":
		c.alpha = steady([3]float64{n.get("alpha").number(1)})
		return "alpha"
	case "color":
		c.color = c.readTrack(n.get("color"), white, readColor)
		return "colour"
	case "colorstatic":
		c.color = steady(readColor(n.get("color")))
		return "colour"
	case "scale":
		c.scale = c.readVaried(n.get("scale"), 1, n.get("minMult").number(1))
		return "scale"
	case "scalestatic":
		c.scale = between(n.get("min").number(1), n.get("max").number(1))
		return "scale"
	case "blendmode":
		c.blend = n.get("blendMode").string()
		return "blend"
	case "rotation":
		c.heading = convert.Sum(c.heading, readRange(n, "minStart", "maxStart"))
		c.spin = convert.Sum(c.spin, readRange(n, "minSpeed", "maxSpeed"))
		c.spinAcceleration += n.get("accel").number(0)
		return additive
	case "rotationstatic":
		c.heading = convert.Sum(c.heading, readRange(n, "min", "max"))
		return additive
	case "norotation":
		c.fixedRotation = new(n.get("rotation").number(0))
		return additive
	case "movespeed", "movespeedstatic", "moveacceleration", "movepath":
		c.readMovement(name, n)
		return "movement"
	case "texturesingle", "texturerandom", "textureordered", "animatedsingle", "animatedrandom":
		c.art = readArt(name, n)
		return "texture"
	case "spawnpoint":
		return additive
	case "spawnburst":
		c.spawn = spawn{shape: convert.Rect(0, 0)}
		c.spawn.fan = &fan{n.get("start").number(0), n.get("spacing").number(0), n.get("distance").number(0)}
		return "spawn"
	case "spawnshape":
		c.spawn = spawn{shape: convert.Rect(0, 0)}
		c.readShape(n.get("type").string(), n.get("data"))
		return "spawn"
	}
	return ""
}

func (c *config) readMovement(name string, n *node) {
	c.path, c.acceleration, c.maxSpeed, c.faceVelocity = nil, effect.Vec3{}, 0, false
	switch name {
	case "movespeedstatic":
		c.speed = between(n.get("min").number(0), n.get("max").number(0))
	case "moveacceleration":
		c.speed = between(n.get("minStart").number(0), n.get("maxStart").number(0))
		c.acceleration, c.maxSpeed, c.faceVelocity = readPoint(n.get("accel")), n.get("maxSpeed").number(0), n.get("rotate").flag()
	case "movepath":
		c.path = new(n.get("path").string())
		fallthrough
	default:
		c.speed = c.readVaried(n.get("speed"), 0, n.get("minMult").number(1))
	}
}

func (c *config) readShape(kind string, data *node) {
	switch strings.ToLower(kind) {
	case "rect":
		c.readRect(data)
	case "torus", "circle":
		c.spawn.center = readPoint(data)
		c.spawn.torus = &torus{readRange(data, "innerRadius", "radius"), data.get("affectRotation").flag()}
	case "polygonalchain":
		c.readChains(data)
	default:
		data.markRead()
		c.Warn("spawnShape", convert.Quote(kind)+" is not known, so particles start at a point")
	}
}
