package main

import (
	"cmp"
	"image"
	"image/color"
	"math"
	"slices"
	"time"

	"golang.org/x/image/draw"

	"github.com/motefx/mote"
	"github.com/motefx/mote/effect"
	"github.com/motefx/mote/render/raster"
)

const step = time.Second / 60

// scene is how one effect is staged for its picture.
type scene struct {
	name    string
	seconds float64   // the moment shown
	centre  mote.Vec3 // the point in the middle of the picture
	span    float64   // how much of the world the picture's height shows
	calmAt  float64   // the moment shown under reduced motion, if it is another
	// path moves the instance, given the time.
	path func(seconds float64) mote.Vec3
	// swings turns the instance through half a turn, from left to right over the top, by the moment shown.
	swings bool
	// start takes the place of playing one instance at the origin.
	start func(*mote.World, *mote.Effect) error
	// outlines draws the colliders as well.
	outlines bool
	// fills gives the world the picture's view, and points puts the pointer in the middle of it.
	fills, points bool
}

// look is the setting that a scene is shown in.
type look struct {
	background, ink color.RGBA
	calm            bool
}

var (
	dark  = look{background: color.RGBA{13, 15, 24, 255}, ink: color.RGBA{150, 158, 180, 255}}
	light = look{background: color.RGBA{238, 240, 244, 255}, ink: color.RGBA{96, 102, 120, 255}}
	calm  = look{background: color.RGBA{22, 25, 37, 255}, ink: dark.ink, calm: true}
)

// shoot plays the scene up to its moment, and draws it over the whole of dst.
func (s scene) shoot(dst *image.RGBA, fx *mote.Effect, in look) error {
	world, err := mote.NewWorld(mote.Config{Capacity: 10_000, Seed: 1, Dimensions: fx.Dimensions(), ReducedMotion: in.calm})
	if err != nil {
		return err
	}
	defer world.Close()
	if err := world.Preload(fx); err != nil {
		return err
	}
	if in.calm {
		s.seconds = cmp.Or(s.calmAt, s.seconds)
	}
	// Drawing at twice the size keeps thin trails smooth in a small picture.
	size := dst.Rect.Size().Mul(2)
	if fx.Definition().Emitters[0].Space == effect.SpaceScreen { // no camera can zoom it
		size = size.Mul(int(s.span)).Div(size.Y)
	}
	frame := image.NewRGBA(image.Rectangle{Max: size})
	camera := s.camera(size, fx.Dimensions())
	if s.fills {
		world.SetView(camera)
	}
	if s.points {
		world.SetPointer(mote.Pointer{X: camera.Width / 2, Y: camera.Height / 2})
	}
	if err := s.play(world, fx); err != nil {
		return err
	}

	draw.Draw(frame, frame.Rect, image.NewUniform(in.background), image.Point{}, draw.Src)
	var renderer raster.Renderer
	if s.outlines {
		renderer.DrawLines(frame, colliders(world.DebugLines(nil, camera)))
	}
	if err := renderer.Draw(frame, world.Batches(camera)); err != nil {
		return err
	}
	draw.BiLinear.Scale(dst, dst.Rect, frame, frame.Rect, draw.Src, nil)
	return nil
}

// colliders keeps the red ones of a world's debug lines, and makes them white.
func colliders(lines []mote.Line) []mote.Line {
	lines = slices.DeleteFunc(lines, func(l mote.Line) bool { return l.Color.R < max(l.Color.G, l.Color.B) })
	for i := range lines {
		lines[i].Color = color.NRGBA{255, 255, 255, 255}
	}
	return lines
}

func (s scene) play(world *mote.World, fx *mote.Effect) error {
	var instance mote.Instance
	switch {
	case s.start != nil:
		if err := s.start(world, fx); err != nil {
			return err
		}
	case s.path != nil:
		instance = world.Play(fx, mote.PlayOptions{Position: s.path(0)})
	case s.swings:
		instance = world.Play(fx, mote.PlayOptions{Rotation: 180})
	default:
		world.Play(fx, mote.PlayOptions{})
	}
	for now := step; now.Seconds() <= s.seconds; now += step {
		if s.path != nil {
			instance.MoveTo(s.path(now.Seconds()))
		}
		if s.swings {
			instance.SetRotation(180 + 180*now.Seconds()/s.seconds)
		}
		world.Update(step)
	}
	return nil
}

func (s scene) camera(size image.Point, dimensions int) mote.Camera {
	camera := mote.Camera{Position: s.centre, Width: float64(size.X), Height: float64(size.Y)}
	if dimensions == 2 {
		camera.Zoom = camera.Height / s.span
		return camera
	}
	camera.FOV = 40
	distance := s.span / 2 / math.Tan(camera.FOV/2*math.Pi/180)
	camera.Position.Y += 0.36 * distance
	camera.Position.Z += 0.93 * distance
	return camera.LookAt(s.centre)
}
