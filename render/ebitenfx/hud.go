package ebitenfx

import (
	"image"
	"runtime/metrics"
	"strconv"
	"time"

	"github.com/hajimehoshi/ebiten/v2"
	"golang.org/x/image/font/basicfont"

	"github.com/motefx/mote"
	"github.com/motefx/mote/internal/picture/quad"
)

// DrawHUD draws a panel of stats with its top left corner at x, y. They may be a
// world's, a layer's or an effect's. Call it once a frame.
//
// Below them go the CPU time that Draw took in a frame, and the program's
// garbage collections, both over the last second. The time of a step shows if
// the world has [mote.Config.Timed].
func (r *Renderer) DrawHUD(dst *ebiten.Image, stats mote.Stats, x, y int) {
	h := &r.hud
	h.countFrame(time.Now())
	h.write(stats)
	if h.font == nil {
		h.font = ebiten.NewImageFromImage(face.Mask)
	}

	const margin = 6
	size := image.Pt(hudColumns*face.Advance, len(h.text)/hudColumns*face.Height).Add(image.Pt(2*margin, 2*margin))
	s := &r.stream
	s.begin(dst, &noTexture, untextured, ebiten.BlendSourceOver)
	s.box(image.Rectangle{Max: size}.Add(image.Pt(x, y)), image.Point{}, quad.Color{A: 0.65})
	s.end()

	s.begin(dst, &noTexture, nearest, ebiten.BlendSourceOver)
	s.options.Images[source] = h.font
	for i, letter := range h.text {
		at := image.Pt(x+margin+i%hudColumns*face.Advance, y+margin+i/hudColumns*face.Height)
		s.box(image.Rect(0, 0, face.Width, face.Height).Add(at), image.Pt(0, int(letter-' ')*face.Height), white)
	}
	s.end()
}

// face has its letters in one column, in ASCII's order from the space.
var face = basicfont.Face7x13

const hudColumns = 20

// hud measures a second at a time, and shows the last whole one.
type hud struct {
	font *ebiten.Image
	text []byte // rows of hudColumns

	start    time.Time
	frames   int
	drawing  time.Duration
	gcCycles [1]metrics.Sample

	drawTime    time.Duration
	collections int
}

func (h *hud) countFrame(now time.Time) {
	h.frames++
	if now.Sub(h.start) < time.Second {
		return
	}
	cycles := &h.gcCycles[0]
	before := cycles.Value
	cycles.Name = "/gc/cycles/total:gc-cycles"
	metrics.Read(h.gcCycles[:])
	if !h.start.IsZero() {
		h.drawTime, h.collections = h.drawing/time.Duration(h.frames), int(cycles.Value.Uint64()-before.Uint64())
	}
	h.start, h.frames, h.drawing = now, 0, 0
}

func (h *hud) write(s mote.Stats) {
	h.text = h.text[:0]
	h.count("active", s.Active)
	h.count("peak", s.Peak)
	h.count("capacity", s.Capacity)
	h.count("emitted", s.Emitted)
	h.count("moved", s.Moved)
	h.count("dropped", s.Dropped)
	h.count("replaced", s.Replaced)
	h.count("culled", s.Culled)
	h.count("instances", s.Instances)
	h.count("batches", s.Batches)
	if s.UpdateTime > 0 && s.Steps > 0 {
		h.time("step ms", s.UpdateTime/time.Duration(s.Steps))
	}
	h.time("draw ms", h.drawTime)
	h.count("GCs/s", h.collections)
}

func (h *hud) count(label string, n int) {
	var digits [32]byte
	h.row(label, strconv.AppendInt(digits[:0], int64(n), 10))
}

func (h *hud) time(label string, d time.Duration) {
	var digits [32]byte
	h.row(label, strconv.AppendFloat(digits[:0], d.Seconds()*1000, 'f', 3, 64))
}

// row sets a value flush right. A long one covers the end of its label.
func (h *hud) row(label string, value []byte) {
	start := len(h.text)
	for range hudColumns {
		h.text = append(h.text, ' ')
	}
	copy(h.text[start:], label)
	copy(h.text[start+max(hudColumns-len(value), 0):], value)
}

func (h *hud) release() {
	if h.font != nil {
		h.font.Deallocate()
	}
}
