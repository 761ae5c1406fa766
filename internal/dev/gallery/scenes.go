package main

import (
	"math"

	"github.com/motefx/mote"
	"github.com/motefx/mote/effect"
)

func at(x, y float64) mote.Vec3 { return mote.Vec3{X: x, Y: y} }

// presetScenes is in the order of the README's gallery.
var presetScenes = []scene{
	{name: "fire", seconds: 3, centre: at(0, -92), span: 290},
	{name: "magic", seconds: 3, centre: at(0, -16), span: 220},
	{name: "explosion", seconds: 0.22, span: 370},
	{name: "portal", seconds: 3, span: 320},
	{name: "firework", seconds: 1.4, calmAt: 1.6, centre: at(0, -255), span: 330},
	{name: "slash", seconds: 0.14, centre: at(22, 0), span: 280},
	{name: "lightning", seconds: 0.1, calmAt: 0.25, centre: at(0, 165), span: 390},
	{name: "heal", seconds: 0.55, centre: at(0, -85), span: 290},
	{name: "fireball", seconds: 1.5, centre: at(-75, 0), span: 290},
	{name: "beam", seconds: 1, centre: at(160, 0), span: 410},
	{name: "splash", seconds: 0.25, centre: at(0, -38), span: 190},
	{name: "disintegrate", seconds: 0.8, centre: at(18, -18), span: 190},
	{name: "blood", seconds: 0.19, centre: at(50, -18), span: 160},
	{name: "rocket-fire", seconds: 2, centre: at(0, 130), span: 320},
	{name: "confetti", seconds: 0.7, centre: at(0, -160), span: 330},
	{name: "hit-spark", seconds: 0.07, calmAt: 0.13, centre: at(0, -6), span: 170},
	{name: "sparkle", seconds: 3, span: 170},
	{name: "missile", seconds: 1, centre: at(140, -50), span: 360},
	{name: "text-reveal", seconds: 1.55, span: 400},
	{name: "laser", seconds: 1.39, centre: at(75, 0), span: 240},
	{name: "smoke", seconds: 5, centre: at(12, -125), span: 310},
	{name: "dust", seconds: 0.3, centre: at(0, -24), span: 230},
	{name: "pixel-dust", seconds: 0.24, centre: at(0, -8), span: 73},
	{name: "rain", seconds: 2, centre: at(30, -120), span: 290},
	{name: "snow", seconds: 2, centre: at(0, -170), span: 300},
	{name: "constellation", seconds: 2, span: 330, fills: true, points: true},
	{name: "camera-sparkle", seconds: 3, span: 360, start: onScreen},
	{name: "impact-3d", seconds: 0.13, centre: at(0, 0.2), span: 1.6},
	{name: "debris-3d", seconds: 0.45, centre: at(0, 0.75), span: 3},
	{name: "shockwave-3d", seconds: 0.2, centre: at(0, 0.2), span: 5.2},
	{name: "tornado-3d", seconds: 3, centre: at(0, 1.6), span: 4.3},
	{name: "trail-3d", seconds: 4.2, centre: at(0, 0.75), span: 2.8},
	{name: "motes-3d", seconds: 2, centre: at(0, 1.2), span: 2.4},
}

// featureScenes stages the effects of docs/features.
var featureScenes = []scene{
	{name: "acceleration", seconds: 2, span: 240},
	{name: "orbit", seconds: 4, span: 240},
	{name: "vortex", seconds: 3, span: 260},
	{name: "noise", seconds: 4, span: 220},
	{name: "speed", seconds: 2, span: 220},
	{name: "attractors", seconds: 3, span: 220},
	{name: "world-forces", seconds: 2, centre: at(90, -90), span: 220, start: inWind},
	{name: "groups", seconds: 2, centre: at(0, -60), span: 220},
	{name: "sources", seconds: 2.5, span: 220},
	{name: "targets", seconds: 2, span: 220},
	{name: "text", seconds: 1.3, span: 220},
	{name: "mask", seconds: 2, span: 220},
	{name: "polyline", seconds: 2, span: 230},
	{name: "order", seconds: 2.1, span: 240},
	{name: "sweep", seconds: 0.75, centre: at(20, -10), span: 220},
	{name: "collisions", seconds: 3, span: 230, outlines: true},
	{name: "tiles", seconds: 3, span: 230, start: onStairs, outlines: true},
	{name: "children", seconds: 2.3, centre: at(0, -5), span: 240},
	{name: "decals", seconds: 3, centre: at(0, 0.45), span: 2.4, outlines: true},
	{name: "trails", seconds: 3, centre: at(0, -60), span: 250},
	{name: "ribbon", seconds: 2, span: 220, path: figureOfEight},
	{name: "blade", seconds: 0.2, centre: at(0, -25), span: 190, swings: true},
	{name: "beam", seconds: 1, centre: at(130, -15), span: 220},
	{name: "lightning", seconds: 1, centre: at(140, 0), span: 220},
	{name: "stretch", seconds: 2, span: 260},
	{name: "scroll", seconds: 1, span: 240},
	{name: "gradient", seconds: 1, span: 240},
	{name: "dissolve", seconds: 3.35, span: 240},
	{name: "view", seconds: 4, span: 240, fills: true},
	{name: "links", seconds: 1, span: 240, fills: true},
	{name: "pointer", seconds: 1, span: 240, fills: true, points: true},
	{name: "textured-meshes", seconds: 0.5, span: 240},
	{name: "meshes", seconds: 3, centre: at(0, 0.5), span: 3},
	{name: "inherit", seconds: 1, span: 240, path: leftToRight},
	{name: "rhythm", seconds: 0.1, span: 220},
	{name: "random", seconds: 3, span: 220},
	{name: "parameters", seconds: 2, centre: at(0, -70), span: 240, start: threeIntensities},
}

var tutorialScene = scene{seconds: 3, centre: at(0, -92), span: 300}

func figureOfEight(seconds float64) mote.Vec3 {
	return at(125*math.Sin(3.4*seconds), 60*math.Sin(6.8*seconds))
}

func leftToRight(seconds float64) mote.Vec3 { return at(300*seconds-160, 0) }

func onScreen(world *mote.World, fx *mote.Effect) error {
	world.Play(fx, mote.PlayOptions{Position: at(190, 180)})
	return nil
}

func inWind(world *mote.World, fx *mote.Effect) error {
	world.Play(fx, mote.PlayOptions{})
	return world.SetForce("breeze", effect.Force{Type: effect.ForceWind, Axis: mote.Vec3{X: 1}, Strength: 190})
}

func onStairs(world *mote.World, fx *mote.Effect) error {
	grid := mote.Tiles{Origin: at(-168, -36), CellSize: 24, Columns: 14, Rows: 6, Bounce: 0.45}
	if err := world.SetTiles("ground", grid); err != nil {
		return err
	}
	for x := range grid.Columns {
		world.SetTile("ground", x, min(x/2, 5), 0, true)
	}
	world.Play(fx, mote.PlayOptions{})
	return nil
}

func threeIntensities(world *mote.World, fx *mote.Effect) error {
	for i, intensity := range []float64{0.6, 1, 1.6} {
		flame := world.Play(fx, mote.PlayOptions{Position: at(float64(105*i-110), 0)})
		flame.SetParameter("intensity", intensity)
	}
	return nil
}
