package sprites

import "math"

func square(_, _ float64, _ int) (grey, alpha float64) { return 1, 1 }

// chip is a square with a clear margin, whose outline stays smooth as it turns.
func chip(x, y float64, _ int) (grey, alpha float64) {
	return 1, ramp(0.2, 0.12, length(max(math.Abs(x)-0.6, 0), max(math.Abs(y)-0.6, 0)))
}

func circle(x, y float64, _ int) (grey, alpha float64) { return 1, ramp(0.985, 0.92, length(x, y)) }

// star has five slightly rounded points, with one straight up.
func star(x, y float64, _ int) (grey, alpha float64) {
	const sin36, cos36 = 0.587785, 0.809017
	x, y = mirror(math.Abs(x), -y, cos36, -sin36)
	x, y = mirror(x, y, -cos36, -sin36)
	x = math.Abs(x)
	const tip, notchX, notchY = 0.88, 0.4 * sin36, 0.4 * cos36
	if x*(tip-notchY)+(y-tip)*notchX < 0 {
		return 1, 1
	}
	return 1, ramp(0.1, 0.04, segment(x, y, 0, tip, notchX, notchY))
}

func snowflake(x, y float64, _ int) (grey, alpha float64) {
	const cos30 = 0.866025
	x, y = mirror(math.Abs(x), math.Abs(y), cos30, -0.5)
	x = math.Abs(x)
	d := min(segment(x, y, 0, 0, 0, 0.86), segment(x, y, 0, 0.56, 0.2, 0.72), segment(x, y, 0, 0.28, 0.2, 0.42))
	return 1, ramp(0.1, 0.025, d) + 0.25*bell(length(x, y)/0.95)
}

// missile points along +x and is lit from above. Its nozzle is at the left edge.
func missile(x, y float64, _ int) (grey, alpha float64) {
	const soft = 0.06
	side := math.Abs(y)
	nose := clamp((x - 0.4) / 0.58)
	radius := 0.44 * (1 - nose*nose)
	hull := ramp(radius+soft, radius-soft, side) * ramp(-0.88, -0.84, x) * ramp(0.99, 0.94, x)
	span := min(0.88, 0.4+(-0.3-x)*1.3)
	fins := ramp(span+soft, span-soft, side) * ramp(-0.78-0.2*side, -0.74-0.2*side, x)
	nozzle := ramp(0.36, 0.26, side) * ramp(-0.98, -0.94, x) * ramp(-0.7, -0.8, x)

	paint := mix(1, 0.45, max(ramp(0.5, 0.54, x), ramp(0.07, 0.04, math.Abs(x-0.28))))
	lit := paint * (0.5 + 0.5*bell((y+0.14)/0.85))
	return mix(0.42-0.1*y, lit, hull), max(hull, fins, nozzle)
}
