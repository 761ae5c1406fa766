package pixi

import (
	"strings"

	"github.com/motefx/mote/effect"
	"github.com/motefx/mote/importer/internal/convert"
	"github.com/motefx/mote/importer/internal/jsondoc"
)

// oldKeys lists what versions 1 to 4 have in place of behaviours.
var oldKeys = strings.Fields(`alpha scale color speed minimumScaleMultiplier minimumSpeedMultiplier
	acceleration maxSpeed startRotation noRotation rotationSpeed rotationAcceleration blendMode orderedArt
	spawnType spawnRect spawnCircle spawnPolygon angleStart particleSpacing`)

// readOld reads a configuration of versions 1 to 4, as version 5 upgrades it.
func (c *config) readOld(root *jsondoc.Node) {
	varied := func(key, multiplier string, absent float64) varied {
		n, outer := root.Get(key), root.Get(multiplier).Number(1)
		if inner := n.Get(multiplier).Number(1); n.Get("start") != nil {
			return c.readVaried(n, absent, inner)
		}
		return c.readVaried(n, absent, outer)
	}
	c.alpha = c.readTrack(root.Get("alpha"), [3]float64{1}, readNumber)
	c.color = c.readTrack(root.Get("color"), white, readColor)
	c.scale = varied("scale", "minimumScaleMultiplier", 1)
	c.speed = varied("speed", "minimumSpeedMultiplier", 0)
	c.blend = root.Get("blendMode").String()
	c.art.ordered = root.Get("orderedArt").Flag()

	c.heading = readRange(root.Get("startRotation"), "min", "max")
	c.spin = readRange(root.Get("rotationSpeed"), "min", "max")
	c.spinAcceleration = root.Get("rotationAcceleration").Number(0)
	if root.Get("noRotation").Flag() {
		c.fixedRotation = new(0.0)
	}

	c.acceleration = readPoint(root.Get("acceleration"))
	maxSpeed, path := root.Get("maxSpeed").Number(0), root.Get("extraData").Get("path").String()
	if c.acceleration != (effect.Vec3{}) {
		launch := convert.Scale(c.speed.factor, c.speed.channels[0][0])
		c.speed, c.maxSpeed, c.faceVelocity = between(launch.Min, launch.Max), maxSpeed, c.fixedRotation == nil
	} else if path != "" {
		c.path = &path
	}
	c.readOldSpawn(root)
}

func (c *config) readOldSpawn(root *jsondoc.Node) {
	rect, circle, polygon := root.Get("spawnRect"), root.Get("spawnCircle"), root.Get("spawnPolygon")
	start, spacing := root.Get("angleStart").Number(0), root.Get("particleSpacing").Number(0)
	switch kind := root.Get("spawnType").String(); strings.ToLower(kind) {
	case "", "point":
	case "rect":
		c.readRect(rect)
	case "circle":
		c.spawn.center = readPoint(circle)
		c.spawn.torus = &torus{radius: convert.Between(0, circle.Get("r").Number(0))}
	case "ring":
		c.spawn.center = readPoint(circle)
		c.spawn.torus = &torus{radius: readRange(circle, "minR", "r"), outward: true}
	case "burst":
		c.spawn.fan = &fan{start: start, spacing: spacing}
	case "polygonalchain":
		c.readChains(polygon)
	default:
		c.Warn("spawnType", convert.Quote(kind)+" is not known, so particles start at a point")
	}
	// Editors keep the shapes that are not in use.
	rect.MarkRead()
	circle.MarkRead()
	polygon.MarkRead()
}
