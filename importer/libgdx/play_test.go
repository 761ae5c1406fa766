package libgdx

import (
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/motefx/mote/importer/internal/convert"
	"github.com/motefx/mote/importer/internal/importtest"
)

type particle = importtest.Particle

// of returns the value at t for two draws, by libGDX's getScale.
func (v value) of(t, low, high float64) float64 {
	if !v.relative {
		high -= low
	}
	points := v.points()
	for i := 1; i < len(points); i++ {
		if a, b := points[i-1], points[i]; b[0] > t {
			return low + high*(a[1]+(b[1]-a[1])*(t-a[0])/(b[0]-a[0]))
		}
	}
	return low + high*points[len(points)-1][1]
}

func (v value) at(t float64) float64 { return v.of(t, v.low[0], v.high[0]) }

func relative(v value) value {
	v.relative = true
	return v
}

func TestParticlesFollowLibGDX(t *testing.T) {
	hill := [][2]float64{{0, 0.2}, {0.3, 1}, {0.8, 0.4}}
	for name, c := range map[string]struct {
		velocity, angle, rotation, wind, gravity, size value
		aligned                                        bool
	}{
		"straight": {fixed(150), fixed(30), fixed(20), fixed(0), fixed(0), fixed(12), true},
		"steered":  {ramp(40, 200, hill...), ramp(20, 140), ramp(10, 200), fixed(0), fixed(0), ramp(0, 30, hill...), true},
		"blown":    {ramp(0, -90, hill...), relative(ramp(100, -60, hill...)), relative(ramp(45, -90, hill...)), fixed(35), ramp(0, -200), relative(ramp(8, 16)), false},
	} {
		t.Run(name, func(t *testing.T) {
			opacity := ramp(0.1, 0.9, hill...)
			result := importJet(t, sections{
				"Velocity": c.velocity, "Angle": c.angle, "Rotation": c.rotation, "Wind": c.wind, "Gravity": c.gravity, "X Scale": c.size,
				"X Offset": ramp(7, 99), "Y Offset": ramp(11, 99), "Transparency": relative(opacity), "Options": fmt.Sprint("aligned: ", c.aligned),
				"Tint": "colorsCount: 6\ncolors0: 1\ncolors1: 0.5\ncolors2: 0\ncolors3: 0\ncolors4: 0.5\ncolors5: 1\ntimelineCount: 2\ntimeline0: 0\ntimeline1: 0.5",
			})
			importtest.Warns(t, result)
			importtest.Follows(t, importtest.Play(t, result, 0.95), 2.5, func(age float64) importtest.State {
				const steps = 1000
				x, y := 7.0, 11.0
				for i := range steps {
					t := age * (float64(i) + 0.5) / steps
					sin, cos := math.Sincos(c.angle.at(t) * math.Pi / 180)
					x += (c.velocity.at(t)*cos + c.wind.at(t)) * age / steps
					y += (c.velocity.at(t)*sin + c.gravity.at(t)) * age / steps
				}
				rotation, blue := c.rotation.at(age), min(2*age, 1)
				if c.aligned {
					rotation += c.angle.at(age)
				}
				return importtest.State{X: x, Y: -y, Size: c.size.at(age), Rotation: -rotation, Color: convert.RGBA{1 - blue, 0.5, blue, opacity.at(age)}}
			})
		})
	}
}

func TestNothingMovesWithoutVelocity(t *testing.T) {
	for _, p := range importtest.Play(t, importJet(t, sections{"Velocity": "active: false", "Wind": fixed(90)}), 0.5) {
		importtest.Near(t, "distance", math.Hypot(p.X, p.Y), 0, 0)
	}
}

// crowd plays many particles, and returns those that have had time to move.
func crowd(t *testing.T, changes sections) []particle {
	t.Helper()
	changes["Emission"] = fixed(1000)
	return slices.DeleteFunc(importtest.Play(t, importJet(t, changes), 0.9), func(p particle) bool { return p.Age < 0.3 })
}

func TestDrawsSpanTheirRanges(t *testing.T) {
	growing := value{low: [2]float64{10, 10}, high: [2]float64{20, 40}, curve: [][2]float64{{0, 0}, {1, 1}}}
	particles := crowd(t, sections{"Angle": drawn(135, 45), "Velocity": drawn(50, 150), "X Scale": growing, "Transparency": drawn(0.2, 0.8)})
	importtest.Spans(t, "heading", particles, -135, -45, func(p particle) float64 { return p.Heading(-90) })
	importtest.Spans(t, "speed", particles, 50, 150, func(p particle) float64 { return math.Hypot(p.X, p.Y) / p.Age })
	importtest.Spans(t, "size at death", particles, 20, 40, func(p particle) float64 { return 10 + (p.Size-10)/p.Age })
	importtest.Spans(t, "opacity", particles, 0.2, 0.8, func(p particle) float64 { return p.Color[3] })
}

func TestShapesStandWhereLibGDXPutsThem(t *testing.T) {
	x, y := func(p particle) float64 { return p.X }, func(p particle) float64 { return p.Y }
	for _, c := range []struct {
		shape                    string
		height                   float64
		left, right, top, bottom float64
	}{
		{"line", 40, 0, 100, -40, 0},
		{"square", 40, -50, 50, -20, 20},
		{"ellipse", 100, -50, 50, -50, 50},
		{"ellipse", 40, -50, 50, -20, 20},
		{"ellipse\nedges: true\nside: both", 40, -50, 50, -20, 20},
		{"ellipse\nedges: true\nside: top", 100, -50, 50, 0, 50},
		{"ellipse\nedges: true\nside: bottom", 100, -50, 50, -50, 0},
		{"ellipse", 0, 0, 0, 0, 0},
	} {
		t.Run(fmt.Sprint(c.shape, c.height), func(t *testing.T) {
			particles := crowd(t, sections{"Velocity": "active: false", "Spawn Shape": "shape: " + c.shape, "Spawn Width": fixed(100), "Spawn Height": fixed(c.height)})
			importtest.Spans(t, "x", particles, c.left, c.right, x)
			importtest.Spans(t, "y", particles, c.top, c.bottom, y)
		})
	}
	for _, side := range []string{"both", "top"} {
		rim := sections{"Spawn Shape": "shape: ellipse\nedges: true\nside: " + side, "Spawn Width": fixed(100), "Spawn Height": fixed(100)}
		for _, p := range crowd(t, rim) {
			importtest.Near(t, "distance from the centre", math.Hypot(p.X, p.Y), 50+100*p.Age, 0.2)
		}
	}
}

// cycle is the settings that decide how many particles an emitter shows.
type cycle struct {
	delay, duration float64
	min, max        int
	rate, life      value
	continuous      bool
}

// run steps an emitter by the order of libGDX's update.
func (c cycle) run(seed uint64) func() int {
	random := rand.New(rand.NewPCG(seed, 0))
	drawLife := func() float64 { return c.life.high[0] + (c.life.high[1]-c.life.high[0])*random.Float64() }
	var lives []float64
	var spare, waited, elapsed, timer float64
	life, first := drawLife(), true
	add := func(n int) {
		for range min(n, c.max-len(lives)) {
			lives = append(lives, math.Trunc(c.life.of(elapsed/c.duration, c.life.low[0], life)))
		}
	}
	emit := func(millis float64) {
		if first {
			add(1)
			first = false
		}
		if elapsed < c.duration {
			elapsed += millis
		} else if c.continuous {
			waited, elapsed, life = 0, elapsed-c.duration, drawLife()
		} else {
			return
		}
		timer += millis
		if rate := c.rate.at(elapsed / c.duration); rate > 0 && timer >= 1000/rate {
			n := min(int(timer*rate/1000), c.max-len(lives))
			timer = math.Trunc(math.Mod(math.Trunc(timer-float64(n)*1000/rate), 1000/rate))
			add(n)
		}
		add(c.min - len(lives))
	}
	return func() int {
		spare += 16.66666
		millis := math.Floor(spare)
		spare -= millis
		if waited < c.delay {
			waited += millis
		} else {
			emit(millis)
		}
		for i := range lives {
			lives[i] -= millis
		}
		lives = slices.DeleteFunc(lives, func(life float64) bool { return life <= 0 })
		return len(lives)
	}
}

func TestCountsMatchLibGDX(t *testing.T) {
	late := ramp(0, 300, [2]float64{0, 0}, [2]float64{0.5, 0}, [2]float64{0.51, 1})
	for name, c := range map[string]cycle{
		"an odd rate":             {0, 1000, 0, 500, fixed(370), fixed(700), true},
		"a slow rate":             {0, 500, 0, 500, fixed(3), fixed(4000), true},
		"short lives":             {0, 1000, 0, 500, fixed(900), fixed(100), true},
		"short lives at the cap":  {0, 1000, 0, 50, fixed(2000), fixed(120), true},
		"a life for each cycle":   {0, 1000, 0, 150, fixed(250), drawn(300, 900), true},
		"a rising rate and life":  {0, 1500, 0, 500, ramp(20, 200), ramp(400, 1200), true},
		"a rate that starts late": {0, 1000, 0, 500, late, fixed(800), true},
		"a delay between cycles":  {700, 300, 0, 500, fixed(200), fixed(900), true},
		"a brief cycle":           {0, 1, 0, 500, ramp(10, 100), ramp(200, 900), true},
		"a steady minimum":        {0, 1000, 40, 500, fixed(0), fixed(600), true},
		"a repeated minimum":      {980, 1, 40, 500, fixed(0), fixed(600), true},
		"one frame":               {100, 10, 0, 500, fixed(3000), fixed(1000), false},
		"exactly six frames":      {0, 100, 0, 500, fixed(1000), fixed(900), false},
		"no duration":             {0, 0, 30, 500, fixed(3000), fixed(1000), false},
		"a burst by minimum":      {0, 50, 80, 100, fixed(10), fixed(1000), false},
		"a falling rate":          {0, 600, 0, 500, ramp(400, 0), fixed(1000), false},
		"a late burst":            {0, 800, 0, 500, late, fixed(1000), false},
		"a cap that bites":        {0, 2000, 0, 200, fixed(250), drawn(500, 1000), false},
	} {
		t.Run(name, func(t *testing.T) {
			result := importJet(t, sections{
				"Delay": plain(c.delay), "Duration": plain(c.duration), "Count": fmt.Sprintf("min: %d\nmax: %d", c.min, c.max),
				"Emission": c.rate, "Life": c.life, "Options": fmt.Sprint("continuous: ", c.continuous),
			})
			census := importtest.Census{Continuous: c.continuous, Warmup: 5}
			census.Check(t, result, census.Count(30, c.run))
		})
	}
}
