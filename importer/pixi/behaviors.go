package pixi

import (
	"strings"

	"github.com/motefx/mote/effect"
	"github.com/motefx/mote/importer/internal/convert"
	"github.com/motefx/mote/importer/internal/jsondoc"
)

// readBehaviors reads the list that version 5 is configured by.
func (c *config) readBehaviors(list *jsondoc.Node) {
	seen := map[string]bool{}
	for _, entry := range list.Items() {
		name, settings := entry.Get("type").String(), entry.Get("config")
		job := c.readBehavior(strings.ToLower(name), settings)
		switch {
		case job == "":
			settings.MarkRead()
			c.Warn(entry.Path(), "behaviour "+convert.Quote(name)+" is not known, and is left out")
		case seen[job] && job != additive:
			c.Warn(entry.Path(), "behaviour "+convert.Quote(name)+" takes the place of an earlier one for the "+job)
		}
		seen[job] = true
	}
}

// additive is the job of the behaviours that can be used together.
const additive = "rotation"

// readBehavior returns the job that a behaviour does, or "" if it is not known.
func (c *config) readBehavior(name string, n *jsondoc.Node) (job string) {
	switch name {
	case "alpha":
		c.alpha = c.readTrack(n.Get("alpha"), [3]float64{1}, readNumber)
		return "alpha"
	case "alphastatic":
		c.alpha = steady([3]float64{n.Get("alpha").Number(1)})
		return "alpha"
	case "color":
		c.color = c.readTrack(n.Get("color"), white, readColor)
		return "colour"
	case "colorstatic":
		c.color = steady(readColor(n.Get("color")))
		return "colour"
	case "scale":
		c.scale = c.readVaried(n.Get("scale"), 1, n.Get("minMult").Number(1))
		return "scale"
	case "scalestatic":
		c.scale = between(n.Get("min").Number(1), n.Get("max").Number(1))
		return "scale"
	case "blendmode":
		c.blend = n.Get("blendMode").String()
		return "blend"
	case "rotation":
		c.heading = convert.Sum(c.heading, readRange(n, "minStart", "maxStart"))
		c.spin = convert.Sum(c.spin, readRange(n, "minSpeed", "maxSpeed"))
		c.spinAcceleration += n.Get("accel").Number(0)
		return additive
	case "rotationstatic":
		c.heading = convert.Sum(c.heading, readRange(n, "min", "max"))
		return additive
	case "norotation":
		c.fixedRotation = new(n.Get("rotation").Number(0))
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
		c.spawn.fan = &fan{n.Get("start").Number(0), n.Get("spacing").Number(0), n.Get("distance").Number(0)}
		return "spawn"
	case "spawnshape":
		c.spawn = spawn{shape: convert.Rect(0, 0)}
		c.readShape(n.Get("type").String(), n.Get("data"))
		return "spawn"
	}
	return ""
}

func (c *config) readMovement(name string, n *jsondoc.Node) {
	c.path, c.acceleration, c.maxSpeed, c.faceVelocity = nil, effect.Vec3{}, 0, false
	switch name {
	case "movespeedstatic":
		c.speed = between(n.Get("min").Number(0), n.Get("max").Number(0))
	case "moveacceleration":
		c.speed = between(n.Get("minStart").Number(0), n.Get("maxStart").Number(0))
		c.acceleration, c.maxSpeed, c.faceVelocity = readPoint(n.Get("accel")), n.Get("maxSpeed").Number(0), n.Get("rotate").Flag()
	case "movepath":
		c.path = new(n.Get("path").String())
		fallthrough
	default:
		c.speed = c.readVaried(n.Get("speed"), 0, n.Get("minMult").Number(1))
	}
}

func (c *config) readShape(kind string, data *jsondoc.Node) {
	switch strings.ToLower(kind) {
	case "rect":
		c.readRect(data)
	case "torus", "circle":
		c.spawn.center = readPoint(data)
		c.spawn.torus = &torus{readRange(data, "innerRadius", "radius"), data.Get("affectRotation").Flag()}
	case "polygonalchain":
		c.readChains(data)
	default:
		data.MarkRead()
		c.Warn("spawnShape", convert.Quote(kind)+" is not known, so particles start at a point")
	}
}
