// Package filmtest helps tests that play small effects and look at pictures.
package filmtest

import (
	"image"
	"testing"

	"github.com/motefx/mote"
	"github.com/motefx/mote/effect"
)

// Effect compiles a 2D effect from its emitters' JSON objects, separated by commas.
func Effect(t testing.TB, emitters string) *mote.Effect {
	t.Helper()
	return File(t, `{"version": 1, "emitters": [`+emitters+`]}`)
}

// File compiles an effect from the text of its file.
func File(t testing.TB, text string) *mote.Effect {
	t.Helper()
	def, err := effect.Parse("test", []byte(text))
	if err != nil {
		t.Fatal(err)
	}
	fx, err := mote.Compile(def)
	if err != nil {
		t.Fatal(err)
	}
	return fx
}

// Difference returns the largest and the mean difference between the channels of two pictures of one size.
func Difference(a, b *image.RGBA) (worst int, mean float64) {
	sum := 0
	for i, v := range a.Pix {
		d := int(max(v, b.Pix[i]) - min(v, b.Pix[i]))
		worst, sum = max(worst, d), sum+d
	}
	return worst, float64(sum) / float64(len(a.Pix))
}
