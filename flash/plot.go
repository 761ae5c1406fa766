package flash

import (
	"image"
	"image/color"
	"image/draw"
	"math"
	"slices"
	"strconv"

	"golang.org/x/image/font"
	"golang.org/x/image/font/basicfont"
	"golang.org/x/image/math/fixed"

	"github.com/motefx/mote/internal/picture/film"
)

var (
	plotText   = color.RGBA{40, 44, 52, 255}
	plotGrid   = color.RGBA{222, 225, 230, 255}
	plotFailed = color.RGBA{255, 232, 226, 255}
	plotLight  = color.RGBA{30, 100, 200, 255}
	plotKinds  = [len(kinds)]color.RGBA{{215, 140, 0, 255}, {205, 30, 50, 255}}
)

// Plot draws, over time, the view's mean luminance on each background and the
// area that is flashing. Each seed has its own line, and failures are shaded.
// The time between the periods that were screened is left out.
func (r *Report) Plot() *image.RGBA {
	picture := image.NewRGBA(image.Rect(0, 0, 900, 620))
	draw.Draw(picture, picture.Rect, image.White, image.Point{}, draw.Src)
	row := func(i int) image.Rectangle { return image.Rect(70, 34, 880, 184).Add(image.Pt(0, 200*i)) }

	for i, background := range backgrounds {
		c := chart{picture: picture, box: row(i), spans: r.spans, seconds: max(r.Seconds, 1), low: 1}
		runs := slices.DeleteFunc(slices.Clone(r.runs), func(r run) bool { return r.background != background.name })
		for _, run := range runs {
			for _, reading := range run.readings {
				c.low, c.high = min(c.low, reading.luminance), max(c.high, reading.luminance)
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
		for _, run := range runs {
			c.line(run, func(r reading) float64 { return r.luminance }, plotLight)
		}
	}

	c := chart{picture: picture, box: row(len(backgrounds)), spans: r.spans, seconds: max(r.Seconds, 1), high: max(2*areaLimit, r.Area)}
	for _, f := range r.Failures {
		c.shade(f)
	}
	c.axes("Share of the worst 10 degree field with over three flashes a second")
	c.fill(image.Rect(c.box.Min.X, c.y(areaLimit), c.box.Max.X, c.y(areaLimit)+1), plotText)
	c.text(c.box.Min.X+4, c.y(areaLimit)-4, "limit", plotText)
	for kind, name := range kinds {
		c.text(c.box.Max.X-100+70*kind, c.box.Min.Y-10, string(name), plotKinds[kind])
		for _, run := range r.runs {
			c.line(run, func(r reading) float64 { return r.worst[kind].area }, plotKinds[kind])
		}
	}
	return picture
}

// chart is one panel of a plot.
type chart struct {
	picture            *image.RGBA
	box                image.Rectangle
	spans              []film.Span
	seconds, low, high float64
}

func (c chart) x(seconds float64) int {
	along := 0.0
	for _, span := range c.spans {
		along += min(max(seconds-span.Start, 0), span.Length())
	}
	return c.box.Min.X + int(along/c.seconds*float64(c.box.Dx()))
}

func (c chart) y(v float64) int {
	return c.box.Max.Y - int((v-c.low)/(c.high-c.low)*float64(c.box.Dy()))
}

func (c chart) fill(r image.Rectangle, with color.RGBA) {
	draw.Draw(c.picture, r, image.NewUniform(with), image.Point{}, draw.Src)
}

func (c chart) text(x, y int, s string, with color.RGBA) {
	(&font.Drawer{Dst: c.picture, Src: image.NewUniform(with), Face: basicfont.Face7x13, Dot: fixed.P(x, y)}).DrawString(s)
}

func (c chart) shade(f Failure) {
	c.fill(image.Rect(c.x(f.Start), c.box.Min.Y, c.x(f.End), c.box.Max.Y), plotFailed)
}

func (c chart) axes(title string) {
	c.text(c.box.Min.X, c.box.Min.Y-10, title, plotText)
	for _, v := range []float64{c.low, (c.low + c.high) / 2, c.high} {
		c.fill(image.Rect(c.box.Min.X, c.y(v), c.box.Max.X, c.y(v)+1), plotGrid)
		c.text(c.box.Min.X-44, c.y(v)+4, strconv.FormatFloat(v, 'f', 3, 64), plotText)
	}
	free := 0 // where the next label can start
	for _, span := range c.spans {
		for t := math.Ceil(span.Start); t <= span.End; t += math.Ceil(c.seconds / 12) {
			label, x := strconv.Itoa(int(t))+" s", c.x(t)
			if x-8 >= free {
				c.fill(image.Rect(x, c.box.Min.Y, x+1, c.box.Max.Y), plotGrid)
				c.text(x-8, c.box.Max.Y+15, label, plotText)
				free = x + 7*len(label)
			}
		}
		if span.Start > 0 {
			c.fill(image.Rect(c.x(span.Start), c.box.Min.Y, c.x(span.Start)+1, c.box.Max.Y), plotText)
		}
	}
}

// line draws a value for each frame of a run, held until the next as a screen holds it.
func (c chart) line(r run, value func(reading) float64, with color.RGBA) {
	for frame, reading := range r.readings {
		t, y := r.clip.Start+float64(frame)/frameRate, c.y(value(reading))
		left, right := c.x(t), c.x(t+1.0/frameRate)
		c.fill(image.Rect(left, c.y(value(r.readings[max(frame-1, 0)])), left+1, y), with)
		c.fill(image.Rect(left, y, right+1, y+1), with)
	}
}
