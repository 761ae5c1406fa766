package anim

import (
	"image"
	"image/color"
	"math/rand/v2"
	"slices"
	"testing"
)

func TestAPalettedPictureStaysCloseAndKeepsItsBackground(t *testing.T) {
	background := color.RGBA{13, 15, 24, 255}
	frame := image.NewRGBA(image.Rect(3, 5, 259, 7))
	for i := range 256 {
		frame.SetRGBA(3+i, 5, background)
		frame.SetRGBA(3+i, 6, color.RGBA{uint8(i), uint8(i / 2), uint8(255 - i), 255})
	}
	got := Paletted(frame, background)
	at := func(picture image.Image, x, y int) rgb {
		r, g, b, _ := picture.At(x, y).RGBA()
		return rgb{int32(r >> 8), int32(g >> 8), int32(b >> 8)}
	}
	for x := 3; x < 259; x++ {
		// Colours less than 4 apart in each channel may share an entry.
		if at(got, x, 5) != at(frame, x, 5) || at(got, x, 6).distance(at(frame, x, 6)) > 3*3*3 {
			t.Fatalf("column %d is %v over %v", x, got.At(x, 5), got.At(x, 6))
		}
	}
}

func TestTheSearchFindsWhatTryingEveryEntryDoes(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 2))
	random := func() rgb { return rgb{r.Int32N(256), r.Int32N(256), r.Int32N(256)} }
	var entries []rgb
	for range 255 {
		entries = append(entries, random())
		slices.SortFunc(entries, func(a, b rgb) int { return int(a.sum() - b.sum()) })
		for range 20 {
			want := random()
			best := slices.MinFunc(entries, func(a, b rgb) int { return int(want.distance(a) - want.distance(b)) })
			if got := entries[closest(entries, want)]; want.distance(got) != want.distance(best) {
				t.Fatalf("for %v it found %v, but %v is nearer", want, got, best)
			}
		}
	}
}
