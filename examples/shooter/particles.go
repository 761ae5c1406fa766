package main

import (
	"embed"
	"errors"
	"math"
	"slices"
	"time"

	"github.com/motefx/mote"
	"github.com/motefx/mote/presets"
)

//go:embed *.mote.json
var files embed.FS

// layers are drawn in this order. Each has a small pool of its own, so that a
// chain of explosions cannot starve the engine's fire.
var layers = []mote.Layer{
	{Name: "sky", Capacity: 200, Projection: 0.4},
	{Name: "trails", Capacity: 800},
	{Name: mote.DefaultLayer, Capacity: 700},
	{Name: "overlay", Capacity: 100, Overlay: true},
}

// particles shows what happens in a game. It reads the game and never writes to it.
type particles struct {
	world                                     *mote.World
	stars, weapons, hud                       *mote.Effect
	rocket, fireball, spark, slash, explosion *mote.Effect
	engine, guns, panel                       mote.Instance
	missiles                                  map[int]mote.Instance // by the shot's id
}

func newParticles() (*particles, error) {
	world, err := mote.NewWorld(mote.Config{Capacity: 1800, MaxInstances: 64, Policy: mote.Replace, Layers: layers, Timed: true})
	if err != nil {
		return nil, err
	}
	preload := func(fx *mote.Effect, failure error) *mote.Effect {
		if failure == nil {
			failure = world.Preload(fx)
		}
		err = errors.Join(err, failure)
		return fx
	}
	p := &particles{
		world:     world,
		stars:     preload(mote.Load(files, "stars.mote.json")),
		weapons:   preload(mote.Load(files, "weapons.mote.json")),
		hud:       preload(mote.Load(files, "hud.mote.json")),
		rocket:    preload(presets.Load("rocket-fire")),
		fireball:  preload(presets.Load("fireball")),
		slash:     preload(presets.Load("slash")),
		spark:     preload(presets.Load("hit-spark")),
		explosion: preload(presets.Load("explosion")),
	}
	return p, err
}

func (b body) position() mote.Vec3 { return mote.Vec3{X: b.x, Y: b.y} }

func (g *game) nozzle() mote.Vec3 { return mote.Vec3{X: g.ship.x, Y: g.ship.y + 16} }

func (g *game) camera() mote.Camera {
	return mote.Camera{Position: mote.Vec3{Y: g.cameraY}, Width: width, Height: height}
}

// start clears the world for a new game.
func (p *particles) start(g *game) {
	p.world.Clear()
	p.missiles = map[int]mote.Instance{}
	p.world.Play(p.stars, mote.PlayOptions{})
	p.engine = p.world.Play(p.rocket, mote.PlayOptions{Position: g.nozzle(), Scale: 0.42, Layer: "trails"})
	// These two have no rates or bursts of their own: they wait for Burst.
	p.guns, p.panel = p.world.Play(p.weapons, mote.PlayOptions{}), p.world.Play(p.hud, mote.PlayOptions{})
}

// follow answers one tick of the game.
func (p *particles) follow(g *game, in input) {
	p.engine.MoveTo(g.nozzle())
	p.engine.SetParameter("throttle", 1-0.4*in.y)
	if g.over() {
		p.engine.Stop()
	}
	for _, e := range g.events {
		p.show(g, e)
	}
	p.followMissiles(g)
	for _, shot := range g.shots {
		if g.over() {
			break
		} else if shot.heavy {
			burst(p.guns, shot.position(), "smoke", 1)
		} else {
			burst(p.guns, shot.position(), "ions", 1)
		}
	}
	p.world.SetView(g.camera()) // the stars wrap around it
	p.world.Update(time.Second / 60)
}

// followMissiles keeps a fireball on each missile, and stops those whose missiles have gone.
func (p *particles) followMissiles(g *game) {
	for id, fire := range p.missiles {
		i := slices.IndexFunc(g.shots, func(shot body) bool { return shot.id == id })
		if i < 0 || g.over() {
			fire.Stop()
			delete(p.missiles, id)
			continue
		}
		fire.MoveTo(g.shots[i].position())
		fire.SetRotation(degrees(g.shots[i].vx, g.shots[i].vy))
	}
}

func degrees(x, y float64) float64 { return math.Atan2(y, x) * 180 / math.Pi }

func (p *particles) show(g *game, e event) {
	at := e.at.position()
	switch e.kind {
	case fired:
		burst(p.guns, at, "muzzle", 1)
		if e.at.heavy {
			p.missiles[e.at.id] = p.world.Play(p.fireball, mote.PlayOptions{Position: at, Scale: 0.3, Layer: "trails"})
		}
	case hit:
		p.world.Play(p.spark, mote.PlayOptions{Position: at, Scale: 0.55, Rotation: 180})
	case destroyed:
		scale := 0.42
		if e.at.heavy {
			scale = 0.7
		}
		p.world.Play(p.explosion, mote.PlayOptions{Position: at, Scale: scale})
		burst(p.panel, mote.Vec3{X: width - 50, Y: 20}, "score", 10)
	case rammed:
		p.world.Play(p.explosion, mote.PlayOptions{Position: at, Scale: 0.8})
		p.world.Play(p.slash, mote.PlayOptions{Position: g.ship.position(), Scale: 0.6, Rotation: degrees(at.X-g.ship.x, at.Y-g.ship.y)})
		burst(p.panel, mote.Vec3{X: width - 50, Y: 52}, "damage", 30)
	}
}

// burst lets one instance serve many places in a frame.
func burst(in mote.Instance, at mote.Vec3, emitter string, count int) {
	in.Teleport(at)
	in.Burst(emitter, count)
}
