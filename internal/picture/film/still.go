package film

import (
	"image"
	"image/color"
	"math"

	"github.com/motefx/mote/effect"
)

const (
	// stillRadius is the share of a still's longer side that the largest particle's radius should have.
	stillRadius = 1.0 / 70
	// The moments that are tried for a still, and the longer side of the pictures that they are judged by.
	stillCandidates = 30
	// spreadBonus is the power of a moment's size that multiplies its score, so that a one-shot is shown once it has opened.
	spreadBonus = 0.4
	previewSide = 160
)

// Still returns the clip of a single moment.
func (s Scene) Still(seconds float64) Clip { return Clip{Scene: s, Start: seconds, FPS: stepRate} }

// Picture draws the clip's first frame.
func (c Clip) Picture(view View, background color.RGBA) (*image.RGBA, error) {
	recorder, err := c.Record(view)
	if err != nil {
		return nil, err
	}
	picture := image.NewRGBA(image.Rectangle{Max: view.Size})
	return picture, recorder.Draw(picture, 0, background)
}

// FitStill is [Measurement.Fit] for a single picture, which is cropped sooner, so that its particles stay larger.
func (m *Measurement) FitStill(size image.Point) View { return m.fit(size, stillRadius) }

// BestMoment returns the time in the clip that makes the best still of a size. It draws a small
// picture of several moments, each framed by itself, and takes the one that has most to see.
func (c Clip) BestMoment(size image.Point) (float64, error) {
	c.FPS, c.Loop = stepRate, false
	frames, err := c.candidateFrames()
	if err != nil || len(frames) == 0 {
		return c.Start, err
	}
	aspect := float64(size.X) / float64(size.Y)
	shrink := previewSide / float64(max(size.X, size.Y))
	preview := image.NewRGBA(image.Rect(0, 0, int(math.Ceil(float64(size.X)*shrink)), int(math.Ceil(float64(size.Y)*shrink))))
	whole, err := c.Measure(aspect)
	if err != nil {
		return 0, err
	}
	view, fixedView := c.usualView(), whole.onScreen || whole.wraps || whole.framed // such particles are placed by the view
	if fixedView {
		view = whole.Centre(preview.Rect.Size(), whole.Fit(size).Zoom*shrink)
	}
	recorder, err := c.Record(view)
	if err != nil {
		return 0, err
	}
	p := recorder.cycles[0]
	addsLight := c.anyEmitter(func(e effect.Emitter) bool {
		return e.Blend == effect.BlendAdd || e.Blend == effect.BlendScreen || e.BlendFactors != nil
	})
	best, bestScore, count := c.Start, -1.0, min(len(frames), stillCandidates)
	for i := range count {
		// The candidates lie closer together at the start, where a one-shot changes fastest.
		share := float64(i) / float64(count)
		frame := frames[i+int(share*share*float64(len(frames)-count))]
		p.seek(c.time(frame))
		legibility := 1.0
		if !fixedView {
			m := c.newMeasurement(aspect)
			m.samples = m.add(nil, p)
			view = m.FitStill(size)
			if m.is3D() { // the camera may have come nearer, so keep its place
				view.Origin = image.Pt(int(math.Round(float64(view.Origin.X)*shrink)), int(math.Round(float64(view.Origin.Y)*shrink)))
				view.Size, view.Zoom = preview.Rect.Size(), view.Zoom*shrink
			} else {
				view = m.Centre(preview.Rect.Size(), view.Zoom*shrink)
			}
			if len(m.samples) > 0 {
				_, largest := m.radii()
				legibility = min(largest*view.Zoom/previewSide/stillRadius, 1)
			}
		}
		if err := recorder.paint(preview, p.world.Batches(view.camera(p.shown())), previewBackground); err != nil {
			return 0, err
		}
		if score := detail(preview, addsLight) * legibility * math.Pow(view.Zoom, -spreadBonus); score > bestScore {
			best, bestScore = c.time(frame), score
		}
	}
	return best, nil
}

// candidateFrames returns the numbers of the frames that show anything. It keeps only those that show
// an essential emitter, and only those in which particles hold a shape, if there are such frames.
func (c Clip) candidateFrames() ([]int, error) {
	p, err := c.play(c.usualView())
	if err != nil {
		return nil, err
	}
	important := map[string]*emitter{}
	for _, e := range c.playing() {
		if e.Essential || e.holdsShape() {
			important[e.id] = e
		}
	}
	var (
		visible, essential, holding []int
		samples                     []sample
	)
	m := c.newMeasurement(1)
	for frame := range c.Frames() {
		p.seek(c.time(frame))
		samples = m.add(samples[:0], p)
		if len(samples) == 0 {
			continue
		}
		visible = append(visible, frame)
		if len(important) == 0 {
			continue
		}
		isEssential, held, loose := false, 0, 0
		for particle := range p.world.Particles() {
			e := important[particle.Emitter]
			if e == nil || particle.Size == 0 || particle.Color.A == 0 {
				continue
			}
			isEssential = isEssential || e.Essential
			// What is drawn is a step behind the particle's state.
			if e.holdsShape() && e.isHeldAt(particle.Age-1.0/stepRate) {
				held++
			} else if e.holdsShape() {
				loose++
			}
		}
		if isEssential {
			essential = append(essential, frame)
		}
		if held > loose {
			holding = append(holding, frame)
		}
	}
	for _, frames := range [][]int{holding, essential} {
		if len(frames) > 0 {
			return frames, nil
		}
	}
	return visible, nil
}

func (e *emitter) holdsShape() bool { return e.Targets != nil && e.Targets.Arrive == effect.ArriveHold }

// isHeldAt reports whether every particle of an age has reached its target, and is still there.
func (e *emitter) isHeldAt(age float64) bool {
	t := e.Targets
	return age >= t.Delay.Max+t.Duration.Max && (t.Hold == 0 || age <= t.Delay.Min+t.Duration.Min+t.Hold)
}

// previewBackground shows both light and dark particles.
var previewBackground = color.RGBA{48, 48, 48, 255}

// detail adds up the differences between neighbouring pixels. It is high for many distinct, bright shapes,
// and low for a clump or a faint haze. Where light adds up, the share that is overexposed lowers it.
func detail(picture *image.RGBA, addsLight bool) float64 {
	var sum, drawn, white float64
	for y := 1; y < picture.Rect.Dy(); y++ {
		for x := 1; x < picture.Rect.Dx(); x++ {
			at, change := picture.PixOffset(x, y), 0.0
			for c := at; c < at+3; c++ {
				here := float64(picture.Pix[c])
				change += math.Hypot(here-float64(picture.Pix[c-4]), here-float64(picture.Pix[c-picture.Stride]))
			}
			sum += change
			pixel := picture.RGBAAt(x, y)
			if pixel != previewBackground {
				drawn++
			}
			if addsLight && min(pixel.R, pixel.G, pixel.B) > 235 && change < 24 {
				white++
			}
		}
	}
	return sum / (1 + 12*white/max(drawn, 1))
}
