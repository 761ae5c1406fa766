package flash

import (
	"image"
	"image/color"
	"image/draw"
	"math"
	"strconv"

	"golang.org/x/image/font"
	"golang.org/x/image/font/basicfont"
	"golang.org/x/image/math/fixed"
)

var (
	plotInk    = color.RGBA{40, 44, 52, 255}
	plotGrid   = color.RGBA{222, 225, 230, 255}
	plotFailed = color.RGBA{255, 232, 226, 255}
	plotLight  = color.RGBA{30, 100, 200, 255}
	plotKinds  = [len(kinds)]color.RGBA{{215, 140, 0, 255}, {205, 30, 50, 255}}
)

// Plot draws, over time, the view's mean luminance on each background and the
// area that is flashing. Each seed has its own line, and failures are shaded.
func (r *Report) Plot() *image.RGBA {
	picture := image.NewRGBA(image.Rect(0, 0, 900, 620))
	draw.Draw(picture, picture.Rect, image.White, image.Point{}, draw.Src)
	row := func(i int) image.Rectangle { return image.Rect(70, 34, 880, 184).Add(image.Pt(0, 200*i)) }

	for i, background := range backgrounds {
		c := chart{picture: picture, box: row(i), seconds: max(r.Seconds, 1), low: 1}
		var lines [][]float64
		for _, run := range r.runs {
			if run.background == background.name {
				lines = append(lines, run.series(func(r reading) float64 { return r.luminance }))
				for _, v := range lines[len(lines)-1] {
					c.low, c.high = min(c.low, v), max(c.high, v)
				}
			}
		}
		c.low = min(math.Floor(c.low*1000), 998) / 1000
		c.high = max(c.high, c.low+0.002)
		for _, f := range r.Failures {
			if f.Background == background.name {
				c.shade(f)
			}
		}
		c.axes("Mean relative luminance of the view, on a " + background.name + " background")
		for _, line := range lines {
			c.trace(line, plotLight)
		}
	}

	c := chart{picture: picture, box: row(len(backgrounds)), seconds: max(r.Seconds, 1), high: max(2*areaLimit, r.Area)}
	for _, f := range r.Failures {
		c.shade(f)
	}
	c.axes("Share of the worst 10 degree field with over three flashes a second")
	c.fill(image.Rect(c.box.Min.X, c.y(areaLimit), c.box.Max.X, c.y(areaLimit)+1), plotInk)
	c.text(c.box.Min.X+4, c.y(areaLimit)-4, "limit", plotInk)
	for kind, name := range kinds {
		c.text(c.box.Max.X-100+70*kind, c.box.Min.Y-10, string(name), plotKinds[kind])
		for _, run := range r.runs {
			c.trace(run.series(func(r reading) float64 { return r.worst[kind].area }), plotKinds[kind])
		}
	}
	return picture
}

func (r run) series(value func(reading) float64) (values []float64) {
	for _, reading := range r.readings {
		values = append(values, value(reading))
	}
	return values
}

// chart is one panel of a plot.
type chart struct {
	picture            *image.RGBA
	box                image.Rectangle
	seconds, low, high float64
}

func (c chart) x(seconds float64) int {
	return c.box.Min.X + int(seconds/c.seconds*float64(c.box.Dx()))
}

func (c chart) y(v float64) int {
	return c.box.Max.Y - int((v-c.low)/(c.high-c.low)*float64(c.box.Dy()))
}

func (c chart) fill(r image.Rectangle, ink color.RGBA) {
	draw.Draw(c.picture, r, image.NewUniform(ink), image.Point{}, draw.Src)
}

func (c chart) text(x, y int, s string, ink color.RGBA) {
	(&font.Drawer{Dst: c.picture, Src: image.NewUniform(ink), Face: basicfont.Face7x13, Dot: fixed.P(x, y)}).DrawString(s)
}

func (c chart) shade(f Failure) {
	c.fill(image.Rect(c.x(f.Start), c.box.Min.Y, c.x(f.End), c.box.Max.Y), plotFailed)
}

func (c chart) axes(title string) {
	c.text(c.box.Min.X, c.box.Min.Y-10, title, plotInk)
	for _, v := range []float64{c.low, (c.low + c.high) / 2, c.high} {
		c.fill(image.Rect(c.box.Min.X, c.y(v), c.box.Max.X, c.y(v)+1), plotGrid)
		c.text(c.box.Min.X-44, c.y(v)+4, strconv.FormatFloat(v, 'f', 3, 64), plotInk)
	}
	for t := 0.0; t <= c.seconds; t += math.Ceil(c.seconds / 12) {
		c.fill(image.Rect(c.x(t), c.box.Min.Y, c.x(t)+1, c.box.Max.Y), plotGrid)
		c.text(c.x(t)-8, c.box.Max.Y+15, strconv.Itoa(int(t))+" s", plotInk)
	}
}

// trace draws a value for each frame, held until the next as a screen holds it.
func (c chart) trace(values []float64, ink color.RGBA) {
	for frame, v := range values {
		left, right := c.x(float64(frame)/frameRate), c.x(float64(frame+1)/frameRate)
		c.fill(image.Rect(left, c.y(values[max(frame-1, 0)]), left+1, c.y(v)), ink)
		c.fill(image.Rect(left, c.y(v), right+1, c.y(v)+1), ink)
	}
}
