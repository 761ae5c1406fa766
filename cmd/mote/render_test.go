package main

import (
	"bytes"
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
