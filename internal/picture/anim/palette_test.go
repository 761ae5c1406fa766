package anim

import (
	"math/rand/v2"
	"slices"
	"testing"
)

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
