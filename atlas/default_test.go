package atlas

import (
	"image"
	"slices"
	"sync"
	"testing"

	"github.com/motefx/mote/effect"
	"github.com/motefx/mote/internal/picture/builtin"
	"github.com/motefx/mote/internal/picture/sprites"
)

func TestBuiltinsKeepTheirFrameNumbers(t *testing.T) {
	for name, want := range map[string][]int{
		"sparkle": {0, 1, 2, 3}, "fire": {4, 5, 6, 7}, "laser": {8, 9, 10, 11}, "dust": {12, 13, 14, 15},
		"glow": {16}, "circle": {17}, "ring": {18}, "star": {19}, "smoke": {20}, "square": {21},
	} {
		sheet, frames := load(t, nil, effect.Sprite{Builtin: name})
		if sheet != Default() || !slices.Equal(frames, want) {
			t.Errorf("%s has frames %v, want %v of the default sheet", name, frames, want)
		}
	}
	next := 0
	for _, s := range builtin.Sprites {
		if s.First != next {
			t.Errorf("%s starts at frame %d, want %d", s.Name, s.First, next)
		}
		next += s.Count
	}
	if n := len(Default().Frames); n != next {
		t.Errorf("the sheet has %d frames, want %d", n, next)
	}
}

func TestFramesCountFromTheBuiltinsFirst(t *testing.T) {
	if _, frames := load(t, nil, effect.Sprite{Builtin: "fire", Frames: []int{3, 0, 3}}); !slices.Equal(frames, []int{7, 4, 7}) {
		t.Errorf("got frames %v, want 7 4 7", frames)
	}
}

func TestBuiltinsAreGreyVisibleAndDistinct(t *testing.T) {
	seen := map[string]int{}
	for i := range Default().Frames {
		frame := framePixels(Default(), i)
		var pixels []byte
		var peak uint8
		for p := range pointsOf(frame.Rect) {
			c := frame.RGBAAt(p.X, p.Y)
			if c.R != c.G || c.R != c.B || c.R > c.A {
				t.Fatalf("frame %d has %v, which is not a premultiplied grey", i, c)
			}
			pixels, peak = append(pixels, c.A), max(peak, c.A)
		}
		if peak < 128 {
			t.Errorf("frame %d is at most %d/255 opaque", i, peak)
		}
		if twin, ok := seen[string(pixels)]; ok {
			t.Errorf("frames %d and %d are the same", twin, i)
		}
		seen[string(pixels)] = i
	}
}

func TestBuiltinsAreNotCutOffByTheirFrames(t *testing.T) {
	for _, s := range builtin.Sprites {
		if slices.Contains([]string{"square", "ribbon", "noise", "cells", "streaks", "energy", "wipe"}, s.Name) { // these fill the frame on purpose
			continue
		}
		for i := range s.Count {
			frame := framePixels(Default(), s.First+i)
			for p := range pointsOf(frame.Rect) {
				if a := frame.RGBAAt(p.X, p.Y).A; !p.In(frame.Rect.Inset(1)) && a > 24 {
					t.Fatalf("%s frame %d has alpha %d at its edge", s.Name, i, a)
				}
			}
		}
	}
}

func TestGoroutinesShareEachLevel(t *testing.T) {
	var got [8]*image.RGBA
	var group sync.WaitGroup
	for i := range got {
		group.Go(func() { got[i] = Default().Image(maxLevel + i) })
	}
	group.Wait()
	want := Default().Image(-1).Rect.Size().Div(16)
	for _, img := range got {
		if img != got[0] || img.Rect.Size() != want {
			t.Fatalf("got a second image, or one of %v, want one of %v", img.Rect.Size(), want)
		}
	}
}

func BenchmarkPaintBuiltins(b *testing.B) {
	dst := image.NewRGBA(image.Rect(0, 0, 128, 128))
	for b.Loop() {
		for _, s := range builtin.Sprites {
			for frame := range s.Count {
				sprites.Find(s.Name).Paint(dst, image.Point{}, frame)
			}
		}
	}
}
