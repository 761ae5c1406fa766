package film

import (
	"cmp"
	"image"
	"image/color"
	"image/draw"
	"math"
	"slices"
	"sync"

	"github.com/motefx/mote"
	"github.com/motefx/mote/effect"
	"github.com/motefx/mote/internal/picture/paint"
)

// Reel draws the frames of a clip.
//
// It closes a loop in one of two ways. Where it can, it emits for one length
// of the clip, and lays the later life of those particles over the start: each
// one that leaves the last frame then enters the first. Otherwise, what follows
// the clip's end dissolves into its start.
type Reel struct {
	// Threads is how many may draw at once. It does not change the picture.
	Threads int
	// Mask, if set, draws only some pixels, into pictures of its own making. It takes one thread.
	Mask *paint.Mask

	clip    Clip
	laps    []*take // the i-th shows the moment start + i*clip.Seconds at frame 0
	start   float64
	sequel  *take // for a dissolve, what follows the end
	scratch *image.RGBA
}

const (
	maxLaps       = 16
	maxThreads    = 8
	dissolveShare = 1.0 / 3 // of the clip
)

// Roll starts filming.
func (c Clip) Roll(shot Shot) (*Reel, error) {
	r := &Reel{clip: c}
	if c.Loop && c.repeatable() {
		if closed, err := r.overlap(shot); closed || err != nil {
			return r, err
		}
	}
	only, err := c.start(shot)
	r.laps, r.start = []*take{only}, c.Start
	if c.Loop && err == nil {
		r.sequel, err = c.start(shot)
	}
	return r, err
}

// overlap adds laps until one starts with every particle dead, and reports whether one did.
func (r *Reel) overlap(shot Shot) (bool, error) {
	steps := int(math.Round(r.clip.Seconds * stepRate))
	if r.clip.anyEmitter(func(e effect.Emitter) bool { return len(e.Bursts) > 0 }) {
		steps-- // or the next lap's opening burst would fire twice
	}
	for steps > 0 && len(r.laps) < maxLaps {
		lap, err := r.clip.start(shot)
		if err != nil {
			return false, err
		}
		lap.stopStep = steps
		lap.seek(float64(len(r.laps)) * r.clip.Seconds)
		if len(r.laps) > 0 && !lap.instance.Alive() {
			return true, nil
		}
		r.laps = append(r.laps, lap)
	}
	return false, nil
}

// seek brings the takes to a frame, and returns the sequel's share of it.
func (r *Reel) seek(frame int) (share float64) {
	offset := r.clip.offset(frame)
	for i, lap := range r.laps {
		lap.seek(r.start + offset + float64(i)*r.clip.Seconds)
	}
	if share = 1 - offset/(dissolveShare*r.clip.Seconds); r.sequel == nil || !(share > 0) {
		return 0
	}
	r.sequel.seek(r.start + offset + r.clip.Seconds)
	return share
}

// Draw fills dst, which has the shot's size, with a frame on a background.
// Frames go forwards only, but one can be drawn again.
func (r *Reel) Draw(dst *image.RGBA, frame int, background color.RGBA) error {
	share := r.seek(frame)
	var batches []mote.Batch
	for _, lap := range r.laps {
		batches = interleave(lap.world.Batches(lap.camera()), batches)
	}
	if err := r.paint(dst, batches, background); err != nil {
		return err
	}
	if share > 0 {
		if r.scratch == nil {
			r.scratch = image.NewRGBA(dst.Rect)
		}
		if err := r.paint(r.scratch, r.sequel.world.Batches(r.sequel.camera()), background); err != nil {
			return err
		}
		mix(dst.Pix, r.scratch.Pix, share)
	}
	if r.clip.Debug {
		paint.Lines(dst, r.laps[0].world.DebugLines(nil, r.laps[0].camera()))
	}
	return nil
}

func (r *Reel) paint(dst *image.RGBA, batches []mote.Batch, background color.RGBA) error {
	err := r.inBands(dst, func(band *image.RGBA) error {
		Fill(band, background)
		return paint.Renderer{Sprites: r.clip.Sprites, Mask: r.Mask}.Draw(band, batches)
	})
	// Blend factors can lower alpha, which a screen ignores.
	if background.A == 255 && slices.ContainsFunc(batches, func(b mote.Batch) bool { return b.Material().Factors != effect.BlendFactors{} }) {
		for i := 3; i < len(dst.Pix); i += 4 {
			dst.Pix[i] = 255
		}
	}
	return err
}

// inBands shares a picture's rows among the threads. Each has two bands, since
// some will be empty, but no more, since every band goes through all the particles.
func (r *Reel) inBands(dst *image.RGBA, work func(band *image.RGBA) error) error {
	if r.Threads <= 1 || r.Mask != nil {
		return work(dst)
	}
	errs := make([]error, 2*min(r.Threads, maxThreads))
	edge := func(band int) int { return dst.Rect.Min.Y + dst.Rect.Dy()*band/len(errs) }
	var bands sync.WaitGroup
	for i := range errs {
		band := dst.SubImage(image.Rect(dst.Rect.Min.X, edge(i), dst.Rect.Max.X, edge(i+1))).(*image.RGBA)
		bands.Go(func() { errs[i] = work(band) })
	}
	bands.Wait()
	return cmp.Or(errs...)
}

// Fill paints a whole picture in one colour.
func Fill(dst *image.RGBA, c color.RGBA) {
	draw.Draw(dst, dst.Rect, image.NewUniform(c), image.Point{}, draw.Src)
}

// interleave merges two worlds' batches of one effect as one world would draw
// them: material by material, and the older particles first.
func interleave(older, newer []mote.Batch) (merged []mote.Batch) {
	for _, b := range older {
		alike := slices.IndexFunc(newer, func(n mote.Batch) bool { return *n.Material() == *b.Material() })
		if alike > 0 {
			merged, newer = append(merged, newer[:alike]...), newer[alike:]
		}
		merged = append(merged, b)
		if alike >= 0 {
			merged, newer = append(merged, newer[0]), newer[1:]
		}
	}
	return append(merged, newer...)
}

func mix(dst, src []uint8, share float64) {
	weight := int(share*256 + 0.5)
	for i, v := range src {
		dst[i] = uint8((int(dst[i])*(256-weight) + int(v)*weight + 128) >> 8)
	}
}
