package film

import (
	"cmp"
	"errors"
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

// Recorder draws the frames of a clip.
//
// It makes a loop seamless in one of two ways. Where it can, it emits for one length
// of the clip, and lays the later life of those particles over the start: each
// one that leaves the last frame then enters the first. Otherwise, what follows
// the clip's end dissolves into its start.
type Recorder struct {
	// Threads is how many may draw at once. It does not change the picture.
	Threads int
	// Mask, if set, draws only some pixels, into pictures that it makes. It takes one thread.
	Mask *paint.Mask

	clip         Clip
	cycles       []*playback // the i-th shows the moment start + i*clip.Seconds at frame 0
	start        float64
	continuation *playback // for a dissolve, what follows the end
	scratch      *image.RGBA
}

const (
	maxCycles     = 16
	maxThreads    = 8
	dissolveShare = 1.0 / 3 // of the clip
)

// Record returns a recorder that draws the clip from a view.
func (c Clip) Record(view View) (*Recorder, error) {
	if c.Snap && c.Effect.Dimensions() == 3 {
		return nil, errors.New("only a 2D effect can snap to pixels, and this one is 3D")
	}
	r := &Recorder{clip: c}
	if c.Loop && c.repeatable() {
		if closed, err := r.overlap(view); closed || err != nil {
			return r, err
		}
	}
	only, err := c.play(view)
	r.cycles, r.start = []*playback{only}, c.Start
	if c.Loop && err == nil {
		r.continuation, err = c.play(view)
	}
	return r, err
}

// overlap adds cycles until one starts with every particle dead, and reports whether one did.
func (r *Recorder) overlap(view View) (bool, error) {
	steps := int(math.Round(r.clip.Seconds * stepRate))
	if r.clip.anyEmitter(func(e effect.Emitter) bool { return len(e.Bursts) > 0 }) {
		steps-- // or the next cycle's opening burst would fire twice
	}
	for steps > 0 && len(r.cycles) < maxCycles {
		cycle, err := r.clip.play(view)
		if err != nil {
			return false, err
		}
		cycle.stopStep = steps
		cycle.seek(float64(len(r.cycles)) * r.clip.Seconds)
		if len(r.cycles) > 0 && !cycle.instance.Alive() {
			return true, nil
		}
		r.cycles = append(r.cycles, cycle)
	}
	return false, nil
}

// seek brings the playbacks to a frame, and returns the continuation's share of it.
func (r *Recorder) seek(frame int) (share float64) {
	offset := r.clip.offset(frame)
	for i, cycle := range r.cycles {
		cycle.seek(r.start + offset + float64(i)*r.clip.Seconds)
	}
	share = 1 - offset/(dissolveShare*r.clip.Seconds)
	if r.continuation == nil || !(share > 0) {
		return 0
	}
	r.continuation.seek(r.start + offset + r.clip.Seconds)
	return share
}

// Draw fills dst, which has the view's size, with a frame on a background.
// Frames go forwards only, but one can be drawn again.
func (r *Recorder) Draw(dst *image.RGBA, frame int, background color.RGBA) error {
	share := r.seek(frame)
	var batches []mote.Batch
	for _, cycle := range r.cycles {
		batches = interleave(cycle.world.Batches(cycle.camera()), batches)
	}
	if err := r.paint(dst, batches, background); err != nil {
		return err
	}
	if share > 0 {
		if r.scratch == nil {
			r.scratch = image.NewRGBA(dst.Rect)
		}
		if err := r.paint(r.scratch, r.continuation.world.Batches(r.continuation.camera()), background); err != nil {
			return err
		}
		mix(dst.Pix, r.scratch.Pix, share)
	}
	if r.clip.Debug {
		paint.Lines(dst, r.cycles[0].world.DebugLines(nil, r.cycles[0].camera()))
	}
	return nil
}

func (r *Recorder) paint(dst *image.RGBA, batches []mote.Batch, background color.RGBA) error {
	err := r.inBands(dst, func(band *image.RGBA) error {
		Fill(band, background)
		return paint.Renderer{Snap: r.clip.Snap, Sprites: r.clip.Sprites, Mask: r.Mask}.Draw(band, batches)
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
func (r *Recorder) inBands(dst *image.RGBA, work func(band *image.RGBA) error) error {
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
