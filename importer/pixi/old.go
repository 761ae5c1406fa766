package pixi

import (
	"strings"

	"github.com/motefx/mote/effect"
	"github.com/motefx/mote/importer/internal/convert"
)

// oldKeys lists what versions 1 to 4 have in place of behaviours.
var oldKeys = strings.Fields(`alpha scale color speed minimumScaleMultiplier minimumSpeedMultiplier
	acceleration maxSpeed startRotation noRotation rotationSpeed rotationAcceleration blendMode orderedArt
	spawnType spawnRect spawnCircle spawnPolygon angleStart particleSpacing`)

// readOld reads a configuration of versions 1 to 4, as version 5 upgrades it.
func (c *config) readOld(root *node) {
	varied := func(key, multiplier string, absent float64) varied {
		n, outer := root.get(key), root.get(multiplier).number(1)
		if inner := n.get(multiplier).number(1); n.get("start") != nil {
			return c.readVaried(n, absent, inner)
		}
		return c.readVaried(n, absent, outer)
	}
	c.alpha = c.readTrack(root.get("alpha"), [3]float64{1}, readNumber)
	c.color = c.readTrack(root.get("color"), white, readColor)
	c.scale = varied("scale", "minimumScaleMultiplier", 1)
	c.speed = varied("speed", "minimumSpeedMultiplier", 0)
	c.blend = root.get("blendMode").string()
	c.art.ordered = root.get("orderedArt").flag()

	c.heading = readRange(root.get("startRotation"), "min", "max")
	c.spin = readRange(root.get("rotationSpeed"), "min", "max")
	c.spinAcceleration = root.get("rotationAcceleration").number(0)
	if root.get("noRotation").flag() {
		c.fixedRotation = new(0.0)
	}

	c.acceleration = readPoint(root.get("acceleration"))
	maxSpeed, path := root.get("maxSpeed").number(0), root.get("extraData").get("path").string()
	if c.acceleration != (effect.Vec3{}) {
		launch := convert.Scale(c.speed.factor, c.speed.channels[0][0])
		c.speed, c.maxSpeed, c.faceVelocity = between(launch.Min, launch.Max), maxSpeed, c.fixedRotation == nil
	} else if path != "" {
		c.path = &path
	}
	c.readOldSpawn(root)
}

func (c *config) readOldSpawn(root *node) {
	rect, circle, polygon := root.get("spawnRect"), root.get("spawnCircle"), root.get("spawnPolygon")
	start, spacing := root.get("angleStart").number(0), root.get("particleSpacing").number(0)
	switch kind := root.get("spawnType").string(); strings.ToLower(kind) {
	case "", "point":
	case "rect":
		c.readRect(rect)
	case "circle":
		c.spawn.center = readPoint(circle)
		c.spawn.torus = &torus{radius: convert.Between(0, circle.get("r").number(0))}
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
	rect.markRead()
	circle.markRead()
	polygon.markRead()
}
