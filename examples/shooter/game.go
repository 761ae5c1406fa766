package main

import (
	"math"
	"math/rand/v2"
	"slices"
)

const (
	width, height = 540, 720
	scroll        = 1.5      // pixels that the camera climbs in a tick
	levelTicks    = 120 * 60 // two minutes
)

// body is anything that flies. Its velocity is in pixels a tick.
type body struct {
	x, y, vx, vy float64
	health       int
	id           int  // of a shot
	heavy        bool // a missile, or an armoured enemy
}

func (b *body) touches(other *body, reach float64) bool {
	return b.health > 0 && other.health > 0 && math.Hypot(b.x-other.x, b.y-other.y) < reach
}

type input struct {
	x, y           float64 // from -1 to 1
	laser, missile bool
}

type eventKind int

const (
	fired eventKind = iota
	hit
	destroyed
	rammed
)

type event struct {
	kind eventKind
	at   body
}

// game holds the rules, and knows nothing of particles: they follow its events.
type game struct {
	tick, score    int
	shotsFired     int
	cameraY        float64
	ship           body
	shots, enemies []body
	events         []event // of the last tick
	reloaded       [2]int  // the ticks at which the laser and the missiles can fire again
	random         *rand.Rand
}

func newGame() *game {
	return &game{ship: body{y: 220, health: 5}, random: rand.New(rand.NewPCG(1, 2))}
}

func (g *game) over() bool { return g.ship.health <= 0 || g.tick >= levelTicks }

func (g *game) update(in input) {
	g.events = g.events[:0]
	if g.over() {
		return
	}
	g.tick++
	g.cameraY -= scroll
	g.ship.x = min(max(g.ship.x+5*in.x, -width/2+24), width/2-24)
	g.ship.y = min(max(g.ship.y+5*in.y-scroll, g.cameraY-height/2+60), g.cameraY+height/2-50)

	if in.laser && g.tick >= g.reloaded[0] {
		g.reloaded[0] = g.tick + 8
		g.fire(body{vy: -15})
	}
	if in.missile && g.tick >= g.reloaded[1] {
		g.reloaded[1] = g.tick + 110
		g.fire(body{vx: -5, vy: -3, heavy: true})
		g.fire(body{vx: 5, vy: -3, heavy: true})
	}
	if g.tick%(28-16*g.tick/levelTicks) == 0 {
		enemy := body{x: (g.random.Float64() - 0.5) * (width - 80), y: g.cameraY - height/2 - 30, health: 2}
		enemy.vx, enemy.vy = 2*g.random.Float64()-1, 1.5*g.random.Float64()
		if g.random.IntN(4) == 0 {
			enemy.health, enemy.heavy = 6, true
		}
		g.enemies = append(g.enemies, enemy)
	}

	for i := range g.shots {
		if g.shots[i].heavy {
			g.steer(&g.shots[i])
		}
	}
	g.shots, g.enemies = g.move(g.shots), g.move(g.enemies)
	for i := range g.enemies {
		g.collide(&g.enemies[i])
	}
}

func (g *game) fire(shot body) {
	shot.x, shot.y, shot.health = g.ship.x+4*shot.vx, g.ship.y-26, 1
	g.shotsFired++
	shot.id = g.shotsFired
	g.shots = append(g.shots, shot)
	g.events = append(g.events, event{fired, shot})
}

// steer turns a missile to the nearest enemy in front of it, or else up the screen.
func (g *game) steer(m *body) {
	dx, dy := 0.0, -float64(height)
	for _, e := range g.enemies {
		if e.y < m.y && math.Hypot(e.x-m.x, e.y-m.y) < math.Hypot(dx, dy) {
			dx, dy = e.x-m.x, e.y-m.y
		}
	}
	pull := 0.55 / max(math.Hypot(dx, dy), 1)
	m.vx, m.vy = 0.95*m.vx+pull*dx, 0.95*m.vy+pull*dy
}

// move advances bodies, and returns those that are still in play.
func (g *game) move(bodies []body) []body {
	for i := range bodies {
		b := &bodies[i]
		if b.x, b.y = b.x+b.vx, b.y+b.vy; math.Abs(b.x) > width/2-20 && b.x*b.vx > 0 {
			b.vx = -b.vx
		}
	}
	return slices.DeleteFunc(bodies, func(b body) bool { return b.health <= 0 || math.Abs(b.y-g.cameraY) > height/2+40 })
}

func (g *game) collide(enemy *body) {
	for i := range g.shots {
		if shot := &g.shots[i]; shot.touches(enemy, 28) {
			shot.health = 0
			if enemy.health--; shot.heavy {
				enemy.health -= 3
			}
			g.events = append(g.events, event{hit, *shot})
		}
	}
	if g.ship.touches(enemy, 38) {
		g.ship.health--
		enemy.health = 0
		g.events = append(g.events, event{rammed, *enemy})
	} else if enemy.health <= 0 {
		g.score += 100
		g.events = append(g.events, event{destroyed, *enemy})
	}
}
