package baseline

import "math"

const (
	dropsRoom = 1<<17 + stagger
	sprayRoom = 1<<16 + stagger
)

// Rich plays rich.mote.json: a fountain in curl noise, whose drops bounce on a
// floor and make two particles of spray when they die.
type Rich struct {
	// The small fields come first, as in [Fountain].
	liveDrops, liveSpray int
	random               xorshift
	births, due          float64
	noise                noise
	dropLooks            [lifeSteps]look
	sprayLooks           [lifeSteps]look

	drops struct {
		x, y, vx, vy, age, ageStep, size, rotation, turnStep [dropsRoom]float32
	}
	spray struct {
		x, y, vx, vy, age, ageStep, size [sprayRoom]float32
	}
	dropSprites  [dropsRoom]FountainSprite
	spraySprites [sprayRoom]SwarmSprite
}

// NewRich returns a fountain that settles at 100,000 particles.
func NewRich() *Rich {
	r := new(Rich)
	r.random, r.births = seed, 37_500.0/60
	r.noise.init(200, 80, 0.5)
	r.dropLooks = fountainLooks()
	r.sprayLooks = looks([][]float64{{0, 1}, {1, 1}}, [][]float64{{0, 0xff, 0xff, 0xff, 0xff}, {1, 0x40, 0xa0, 0xff, 0x20}})
	return r
}

// Frame advances by a sixtieth of a second, and returns the draw buffers.
func (r *Rich) Frame() (drops []FountainSprite, spray []SwarmSprite) {
	r.noise.advance()
	r.emit()
	r.moveDrops()
	r.moveSpray()
	return r.dropSprites[:r.liveDrops], r.spraySprites[:r.liveSpray]
}

func (r *Rich) emit() {
	r.due += r.births
	count := int(r.due)
	r.due -= float64(count)
	d, random, end := &r.drops, r.random, min(r.liveDrops+count, dropsRoom)
	for i := r.liveDrops; i < end; i++ {
		place, distance, aim := random.triple()
		speed, life, size := random.triple()
		rotation, spin, _ := random.triple()

		x, y := direction(place)
		distance = 10 * float32(math.Sqrt(float64(distance)))
		d.x[i], d.y[i] = x*distance, y*distance
		x, y = direction((240 + 60*aim) * (1.0 / 360))
		speed = 200 + 200*speed
		d.vx[i], d.vy[i] = x*speed, y*speed
		d.age[i], d.ageStep[i], d.size[i] = 0, lifeSteps*dt/(1.5+life), 4+4*size
		d.rotation[i], d.turnStep[i] = 2*math.Pi*rotation, 2*math.Pi*dt*(spin-0.5)
	}
	r.random, r.liveDrops = random, end
}

func (r *Rich) moveDrops() {
	const fall, floor, bounce, friction = 300 * dt, 20, 0.5, 0.1
	keep := float32(math.Exp(-0.3 * float64(dt)))
	d, n, live := &r.drops, &r.noise, uint(r.liveDrops)
	for i := uint(0); i < live && i < dropsRoom; {
		age, x, y := d.age[i]+d.ageStep[i], d.x[i], d.y[i]
		if age >= lifeSteps {
			r.splash(x, y)
			live--
			d.x[i], d.y[i], d.vx[i], d.vy[i] = d.x[live], d.y[live], d.vx[live], d.vy[live]
			d.age[i], d.ageStep[i], d.size[i] = d.age[live], d.ageStep[live], d.size[live]
			d.rotation[i], d.turnStep[i] = d.rotation[live], d.turnStep[live]
			continue
		}
		p0, p1, p2, p3, p4 := n[0].at(x, y), n[1].at(x, y), n[2].at(x, y), n[3].at(x, y), n[4].at(x, y)
		vx := (d.vx[i] + p0.x + (p1.x + p2.x) + (p3.x + p4.x)) * keep
		vy := (d.vy[i] + fall + p0.y + (p1.y + p2.y) + (p3.y + p4.y)) * keep
		x, y = x+vx*dt, y+vy*dt
		if y > floor {
			y, vx, vy = floor-(y-floor)*bounce, vx*(1-friction), -vy*bounce
		}
		rotation := d.rotation[i] + d.turnStep[i]
		d.age[i], d.vx[i], d.vy[i], d.x[i], d.y[i], d.rotation[i] = age, vx, vy, x, y, rotation
		look, s := &r.dropLooks[uint8(int32(age))], &r.dropSprites[i]
		s.X, s.Y, s.Size, s.Rotation, s.Color = x, y, d.size[i]*look.size, rotation, look.color
		i++
	}
	r.liveDrops = int(live)
}

// splash adds the spray of a drop that died at x, y.
func (r *Rich) splash(x, y float32) {
	s, end := &r.spray, min(r.liveSpray+2, sprayRoom)
	for i := r.liveSpray; i < end; i++ {
		aim, speed, life := r.random.triple()
		size, _, _ := r.random.triple()
		dx, dy := direction(aim)
		speed = 20 + 40*speed
		s.x[i], s.y[i], s.vx[i], s.vy[i] = x, y, dx*speed, dy*speed
		s.age[i], s.ageStep[i], s.size[i] = 0, lifeSteps*dt/(0.25+0.17*life), 2+2*size
	}
	r.liveSpray = end
}

func (r *Rich) moveSpray() {
	const fall = 300 * dt
	s, live := &r.spray, uint(r.liveSpray)
	for i := uint(0); i < live && i < sprayRoom; {
		age := s.age[i] + s.ageStep[i]
		if age >= lifeSteps {
			live--
			s.x[i], s.y[i], s.vx[i], s.vy[i] = s.x[live], s.y[live], s.vx[live], s.vy[live]
			s.age[i], s.ageStep[i], s.size[i] = s.age[live], s.ageStep[live], s.size[live]
			continue
		}
		vy := s.vy[i] + fall
		x, y := s.x[i]+s.vx[i]*dt, s.y[i]+vy*dt
		s.age[i], s.vy[i], s.x[i], s.y[i] = age, vy, x, y
		sprite := &r.spraySprites[i]
		sprite.X, sprite.Y, sprite.Size, sprite.Color = x, y, s.size[i], r.sprayLooks[uint8(int32(age))].color
		i++
	}
	r.liveSpray = int(live)
}
