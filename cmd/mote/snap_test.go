package main

import (
	"image"
	"strings"
	"testing"
)

// shades counts the different colours of a picture.
func shades(img image.Image) int {
	seen := map[[4]uint32]bool{}
	for y := range img.Bounds().Dy() {
		for x := range img.Bounds().Dx() {
			if r, g, b, a := img.At(x, y).RGBA(); a > 0 {
				seen[[4]uint32{r, g, b, a}] = true
			}
		}
	}
	return len(seen)
}

func TestSnapDrawsEverySpriteAlike(t *testing.T) {
	// On whole pixels, all these dots have the same few shades. Between pixels, each has its own.
	inFolder(t, map[string]string{"dots.mote.json": `"bursts": [{"count": 1, "repeat": 7, "interval": 0.01}], "lifetime": 1, "speed": 733.3, "direction": 17, "size": 4, "sprite": "glow"`})
	for _, command := range []string{"render dots.mote.json --seconds 0.1 --zoom 1", "bake dots.mote.json --seconds 0.1 --scale 1"} {
		succeed(t, command+" -o free.png")
		succeed(t, command+" -o snapped.png --snap")
		if free, snapped := shades(picture(t, "free.png")), shades(picture(t, "snapped.png")); snapped > 17 || free <= 17 {
			t.Errorf("%s: %d shades with --snap and %d without, want at most 17 with it only", command, snapped, free)
		}
	}
}

func TestSnapRefuses3D(t *testing.T) {
	inFolder(t, nil)
	for _, command := range []string{"render", "bake"} {
		if got := invoke(command, "motes-3d", "--snap", "--seconds", "0.1", "-o", "out.png"); got.status != 1 || !strings.Contains(got.log, "only a 2D effect can snap") {
			t.Errorf("%s: %+v", command, got)
		}
	}
}
