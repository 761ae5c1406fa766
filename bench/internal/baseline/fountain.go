package baseline

import "math"

const fountainRoom = 1<<20 + stagger

// FountainSprite is an entry of a [Fountain]'s draw buffer.
type FountainSprite struct {
	X, Y, Size, Rotation float32
	Color                uint32
}

// Fountain plays fountain.mote.json.
type Fountain struct {
	// These come first: Go's arm64 assembler cannot load a pair of fields from so far in.
	looks       [lifeSteps]look
	live        int
	random      xorshift
	births, due float64 // in each frame; and still to come

	x, y, vx, vy, age, ageStep, size, rotation, turnStep [fountainRoom]float32

	sprites [fountainRoom]FountainSprite
}

// NewFountain returns a fountain that settles at so many particles, up to a million.
func NewFountain(particles int) *Fountain {
	f := new(Fountain)
	f.random, f.births = seed, float64(particles)/2/60
	f.looks = fountainLooks()
	return f
}

func fountainLooks() [lifeSteps]look {
	return looks(
		[][]float64{{0, 0.5}, {0.2, 1}, {1, 0.25}},
		[][]float64{{0, 0xff, 0xff, 0xff, 0xff}, {0.5, 0x40, 0xa0, 0xff, 0xc0}, {1, 0x10, 0x30, 0xff, 0x20}})
}

// Frame advances by a sixtieth of a second, and returns the draw buffer.
func (f *Fountain) Frame() []FountainSprite {
	const fall = 300 * dt
	keep := float32(math.Exp(-0.3 * float64(dt)))
	live := uint(f.emit())
	for i := uint(0); i < live && i < fountainRoom; {
		age := f.age[i] + f.ageStep[i]
		if age >= lifeSteps {
			live--
			f.x[i], f.y[i], f.vx[i], f.vy[i] = f.x[live], f.y[live], f.vx[live], f.vy[live]
			f.age[i], f.ageStep[i], f.size[i] = f.age[live], f.ageStep[live], f.size[live]
			f.rotation[i], f.turnStep[i] = f.rotation[live], f.turnStep[live]
			continue
		}
		vx, vy := f.vx[i]*keep, (f.vy[i]+fall)*keep
		x, y, rotation := f.x[i]+vx*dt, f.y[i]+vy*dt, f.rotation[i]+f.turnStep[i]
		f.age[i], f.vx[i], f.vy[i], f.x[i], f.y[i], f.rotation[i] = age, vx, vy, x, y, rotation
		look, s := &f.looks[uint8(int32(age))], &f.sprites[i]
		s.X, s.Y, s.Size, s.Rotation, s.Color = x, y, f.size[i]*look.size, rotation, look.color
		i++
	}
	f.live = int(live)
	return f.sprites[:live]
}

// emit adds the frame's births, and returns the particles with them.
func (f *Fountain) emit() int {
	f.due += f.births
	count := int(f.due)
	f.due -= float64(count)
	random, end := f.random, min(f.live+count, fountainRoom)
	for i := f.live; i < end; i++ {
		place, distance, aim := random.triple()
		speed, life, size := random.triple()
		rotation, spin, _ := random.triple()

		x, y := direction(place)
		distance = 10 * float32(math.Sqrt(float64(distance)))
		f.x[i], f.y[i] = x*distance, y*distance
		x, y = direction((240 + 60*aim) * (1.0 / 360))
		speed = 200 + 200*speed
		f.vx[i], f.vy[i] = x*speed, y*speed
		f.age[i], f.ageStep[i], f.size[i] = 0, lifeSteps*dt/(1.5+life), 4+4*size
		f.rotation[i], f.turnStep[i] = 2*math.Pi*rotation, 2*math.Pi*dt*(spin-0.5)
	}
	f.random = random
	return end
}
