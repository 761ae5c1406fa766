package main

import (
	"bytes"
	"image/png"
	"strings"
	"testing"
)

// Firefox, Chromium and WebKit show a frame of 10 ms or less for 100 ms.
func TestAFastWebPHasNoFrameThatBrowsersSlowDown(t *testing.T) {
	inFolder(t, map[string]string{"loop.json": `"rate": 50, "speed": 90`, "once.json": `"bursts": [{"count": 1}], "speed": 90`})
	for line, want := range map[string]int{
		"loop.json --fps 100": 2000, "loop.json --fps 90 --seconds 0.35": 350, "once.json --fps 240 --seconds 1": 1000, "once.json --fps 91 --seconds 1": 1000,
	} {
		succeed(t, "render -o a.webp --size 8x8 "+line)
		total := 0
		for _, chunk := range bytes.Split(contents(t, "a.webp"), []byte("ANMF"))[1:] {
			milliseconds := int(chunk[16]) | int(chunk[17])<<8 // after the chunk's size and the frame's rectangle
			if milliseconds <= 10 {
				t.Fatalf("%s: a frame lasts %d ms", line, milliseconds)
			}
			total += milliseconds
		}
		if total != want {
			t.Errorf("%s: it lasts %d ms, want %d", line, total, want)
		}
	}
}

func TestCommandsSayHowTheyDriveAnEffect(t *testing.T) {
	inFolder(t, map[string]string{"a.json": `"ratePerDistance": 0.1, "lifetime": 0.2`, "hidden.json": `"name": "ghost", "rate": 9, "size": 0`})
	for _, line := range []string{"render a.json -o b.png --size 32x32", "bake a.json -o b.png", "check a.json --flash --seeds 1 --seconds 1"} {
		if log := succeed(t, line).log; !strings.Contains(log, "at 300 pixels a second") {
			t.Errorf("mote %s said %q", line, log)
		}
	}
	if log := succeed(t, "render a.json -o b.png --size 32x32 --move 0,0").log; !strings.Contains(log, "nothing shows") {
		t.Errorf("at rest it said %q", log)
	}
	if got := invoke("check", "hidden.json", "--flash"); got.status != 1 || !strings.Contains(got.log, `"ghost" never drew`) {
		t.Errorf("got %+v", got)
	}
}

func TestCommandsTakeAView(t *testing.T) {
	inFolder(t, map[string]string{
		"a.json": `"shape": {"type": "view"}, "minParticles": 300, "perView": [40, 30], "lifetime": "forever", "sprite": "square", "color": "red"`,
	})
	for line, want := range map[string]string{"sim a.json": "active    300\n", "sim a.json --view 80x45": "active    900\n"} {
		if got := succeed(t, line).out; !strings.Contains(got, want) {
			t.Errorf("mote %s printed %q", line, got)
		}
	}
	for _, line := range []string{"render a.json -o b.png --view 80x45", "bake a.json -o b.png --view 80x45 --fps 1 --seconds 1"} {
		succeed(t, line)
		picture, err := png.Decode(bytes.NewReader(contents(t, "b.png")))
		if err != nil {
			t.Fatal(err)
		}
		if size := picture.Bounds().Size(); size.X/10 != 8 || size.Y/10 != 4 { // a sheet has a margin
			t.Errorf("mote %s: the size is %v", line, size)
		}
		for _, corner := range [][2]int{{3, 3}, {76, 3}, {3, 41}, {76, 41}} {
			if red, _, _, _ := picture.At(corner[0], corner[1]).RGBA(); red < 0xf000 {
				t.Errorf("mote %s: nothing is at %v", line, corner)
			}
		}
	}
}
