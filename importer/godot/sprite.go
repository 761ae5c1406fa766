package godot

import (
	"image"
	"math"
	"slices"

	"github.com/motefx/mote/effect"
	"github.com/motefx/mote/importer/internal/convert"
	"github.com/motefx/mote/internal/geom"
)

// unknownSide is the size in pixels that is assumed for a texture that is missing.
const unknownSide = 32

const maxFrames = 4096

// flipbook is the grid of frames on a texture.
type flipbook struct {
	columns, rows int
	loops         bool
}

var oneFrame = flipbook{columns: 1, rows: 1}

func readFlipbook(material *object) flipbook {
	side := func(key string) int { return int(clamp(material.number(key, 1), 1, maxFrames+1)) }
	return flipbook{side("particles_anim_h_frames"), side("particles_anim_v_frames"), material.flag("particles_anim_loop", false)}
}

// spriteSize is the size of one frame of a sprite.
type spriteSize struct {
	frame  geom.Vec // in Godot's pixels; 0 if only the game knows it
	aspect float64  // height over width, as mote draws it
}

func (s *system) setBuiltin(name string) spriteSize {
	s.e.Sprite.Builtin = name
	return spriteSize{ones, 1}
}

// setSprite gives the emitter a texture, or what stands in for one that cannot be had.
func (s *system) setSprite(field string, t texture, book flipbook) spriteSize {
	e := &s.e
	pictures := []convert.Picture{t.Picture}
	if t.Image == nil {
		var names []string
		if t.Name != "" {
			names = append(names, t.Name)
		}
		pictures = s.standIns(field, names)
	}
	var cell image.Point
	e.Sprite, cell = s.Sprite(field, convert.Padded, pictures)
	if t.nearest {
		e.Sprite.Filter = effect.FilterNearest
	}
	grid := geom.Vec{X: float64(book.columns), Y: float64(book.rows)}
	size := spriteSize{geom.Vec{X: t.size.X / grid.X, Y: t.size.Y / grid.Y}, 1}
	switch {
	case len(pictures) == 0:
		if t.size.X <= 0 || t.size.Y <= 0 {
			size.frame = geom.Vec{X: unknownSide, Y: unknownSide}
		}
		return size
	case len(pictures) > 1:
		e.Sprite.Play = effect.PlayRandom
		return spriteSize{geom.Vec{X: float64(cell.X), Y: float64(cell.Y)}, float64(cell.Y) / float64(max(cell.X, 1))}
	case t.Image == nil && pictures[0].Image != nil:
		part := t.part
		t = wholeTexture(pictures[0].Name, pictures[0].Image)
		if !part.Empty() && part.In(t.part) {
			t.part, t.size = part, geom.Vec{X: float64(part.Dx()), Y: float64(part.Dy())}
		}
	}
	pixels := t.part.Size()
	if book.columns*book.rows > maxFrames || !t.part.Empty() && (book.columns > pixels.X || book.rows > pixels.Y) {
		s.Warn("particles_anim_h_frames", "the flipbook has too many frames, and is left out")
		book, grid = oneFrame, ones
	}
	s.setFrames(t, book)
	size.frame = geom.Vec{X: t.size.X / grid.X, Y: t.size.Y / grid.Y}
	if !t.part.Empty() {
		size.aspect = float64(pixels.Y) / grid.Y / (float64(pixels.X) / grid.X)
	}
	return size
}

// standIns returns the pictures for a texture that cannot be had: its name, or those of the fallback, or none.
func (s *system) standIns(field string, names []string) []convert.Picture {
	if len(names) == 0 && !s.hasFallback {
		s.Warn(field, "the built-in glow stands in")
		return nil
	}
	return s.Pictures(field, names...)
}

// setFrames cuts a texture into frames, and says which of them a particle shows.
func (s *system) setFrames(t texture, book flipbook) {
	sprite, count := &s.e.Sprite, book.columns*book.rows
	switch part := t.part; {
	case part.Empty() || t.Image != nil && part == t.Image.Bounds():
		if count > 1 {
			sprite.Grid = [2]int{book.columns, book.rows}
		}
	default:
		if t.Image != nil {
			part = part.Sub(t.Image.Bounds().Min)
		}
		for i := range count {
			sprite.Regions = append(sprite.Regions, effect.Region{
				X: part.Min.X + i%book.columns*part.Dx()/book.columns, Y: part.Min.Y + i/book.columns*part.Dy()/book.rows,
				Width: part.Dx() / book.columns, Height: part.Dy() / book.rows,
			})
		}
	}
	if count > 1 {
		s.setAnimation(count, book.loops)
	}
}

// setAnimation follows anim_offset and anim_speed, which count whole runs through the frames.
func (s *system) setAnimation(count int, loops bool) {
	sprite := &s.e.Sprite
	offset, speed := s.param("anim_offset"), s.param("anim_speed")
	start := offset.value
	if offset.at != nil && !s.isCPU && !s.isOldStyle("anim_offset") { // this curve adds
		start = func(draw, t float64) float64 { return lerp(offset.low, offset.high, draw) + offset.at(t) }
	}
	// list returns the frames at even steps of a function's argument, from 0 to 1.
	list := func(steps float64, phase func(u float64) float64) []int {
		frames := make([]int, int(clamp(math.Round(steps), 1, maxFrames/4)))
		for i := range frames {
			at := phase((float64(i) + 0.5) / float64(len(frames)))
			if loops {
				at -= math.Floor(at)
			}
			frames[i] = int(clamp(at*float64(count), 0, float64(count-1)))
		}
		return frames
	}
	runs, scatter, curved := speed.middle(), math.Abs(offset.high-offset.low), offset.at != nil || speed.at != nil
	if speed.low != speed.high {
		s.Warn("anim_speed", "the middle of its range is used")
	}
	switch steps := float64(count); {
	case speed.isZero() && !curved:
		sprite.Play, sprite.Frames = effect.PlayRandom, list(steps*scatter, func(u float64) float64 { return start(u, 0) })
	case loops && !curved && runs >= 0.001:
		sprite.Cycles, sprite.RandomStart = convert.Round(runs), scatter > 0.5
		sprite.Frames = list(steps, func(u float64) float64 { return offset.low + u })
	default:
		steps *= math.Abs(runs)
		if curved || steps != math.Round(steps) { // frames do not change on even steps
			steps = 4 * max(steps, float64(count))
		}
		sprite.Frames = list(steps, func(t float64) float64 { return start(0.5, t) + t*speed.value(0.5, t) })
	}
	if scatter > 0 && sprite.Play != effect.PlayRandom && !sprite.RandomStart {
		s.Warn("anim_offset", "every particle starts at the same frame")
	}
	inOrder := len(sprite.Frames) == count && slices.IsSorted(sprite.Frames) && len(slices.Compact(slices.Clone(sprite.Frames))) == count
	if inOrder {
		sprite.Frames = nil
	}
}
