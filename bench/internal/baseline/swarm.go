package baseline

import "math"

const swarmRoom = 1<<16 + stagger

// SwarmSprite is an entry of a [Swarm]'s draw buffer.
type SwarmSprite struct {
	X, Y, Size float32
	Color      uint32
}

// Swarm plays spark.mote.json 100 times in each frame. It keeps no instances:
// all the sparks share one pool.
type Swarm struct {
	x, y, vx, vy, age, ageStep, size [swarmRoom]float32

	sprites [swarmRoom]SwarmSprite
	looks   [lifeSteps]look
	live    int
	random  xorshift
}

// NewSwarm returns a swarm with no particles yet.
func NewSwarm() *Swarm {
	s := new(Swarm)
	s.random = seed
	s.looks = looks([][]float64{{0, 1}, {1, 0.25}}, [][]float64{{0, 0xff, 0xff, 0xc8, 0xff}, {1, 0xff, 0x40, 0x00, 0x20}})
	return s
}

// Frame advances by a sixtieth of a second, and returns the draw buffer.
func (s *Swarm) Frame() []SwarmSprite {
	const fall = 300 * dt
	keep := float32(math.Exp(-2 * float64(dt)))
	for range 100 {
		x, y, _ := s.random.triple()
		s.burst(1024*x, 1024*y)
	}
	live := uint(s.live)
	for i := uint(0); i < live && i < swarmRoom; {
		age := s.age[i] + s.ageStep[i]
		if age >= lifeSteps {
			live--
			s.x[i], s.y[i], s.vx[i], s.vy[i] = s.x[live], s.y[live], s.vx[live], s.vy[live]
			s.age[i], s.ageStep[i], s.size[i] = s.age[live], s.ageStep[live], s.size[live]
			continue
		}
		vx, vy := s.vx[i]*keep, (s.vy[i]+fall)*keep
		x, y := s.x[i]+vx*dt, s.y[i]+vy*dt
		s.age[i], s.vx[i], s.vy[i], s.x[i], s.y[i] = age, vx, vy, x, y
		look, sprite := &s.looks[uint8(int32(age))], &s.sprites[i]
		sprite.X, sprite.Y, sprite.Size, sprite.Color = x, y, s.size[i]*look.size, look.color
		i++
	}
	s.live = int(live)
	return s.sprites[:live]
}

func (s *Swarm) burst(x, y float32) {
	random, end := s.random, min(s.live+25, swarmRoom)
	for i := s.live; i < end; i++ {
		aim, speed, life := random.triple()
		size, _, _ := random.triple()
		dx, dy := direction(aim)
		speed = 100 + 200*speed
		s.x[i], s.y[i], s.vx[i], s.vy[i] = x, y, dx*speed, dy*speed
		s.age[i], s.ageStep[i], s.size[i] = 0, lifeSteps*dt/(0.25+0.17*life), 3+3*size
	}
	s.random, s.live = random, end
}
