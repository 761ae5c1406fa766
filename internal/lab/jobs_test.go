package lab

import (
	"archive/zip"
	"bytes"
	"encoding/json"
	"image"
	"image/color"
	gifs "image/gif"
	"image/png"
	"io/fs"
	"net/http"
	"strings"
	"testing"

	"github.com/motefx/mote/flash"
	"github.com/motefx/mote/internal/picture/anim"
	"github.com/motefx/mote/internal/picture/film"
)

// blink shows one square for 0.2 seconds.
func blink(fields string) string {
	return `{"version": 1, "emitters": [{"bursts": [{"count": 1}], "lifetime": 0.2, ` + fields + `}]}`
}

func (f fixture) runJob(job string, o jobRequest, status int) []byte {
	f.t.Helper()
	body, err := json.Marshal(o)
	must(f.t, err)
	return f.ask("POST /api/"+job, string(body), status).Body.Bytes()
}

func TestAGIFShowsTheUnsavedEffectWithItsFoldersImage(t *testing.T) {
	f := newFixture(t, slow)
	green, white := color.RGBA{0, 255, 0, 255}, color.RGBA{255, 255, 255, 255}
	sprite := image.NewRGBA(image.Rect(0, 0, 8, 8))
	film.Fill(sprite, green)
	file, err := anim.PNG(sprite)
	must(t, err)
	f.put("green.png", string(file))
	f.put("../outside.png", string(file))

	o := jobRequest{Text: blink(`"size": 40, "sprite": {"image": "green.png"}`), Background: [4]uint8{255, 255, 255, 255}}
	picture, err := gifs.Decode(bytes.NewReader(f.runJob("gif", o, http.StatusOK)))
	must(t, err)
	if middle, corner := picture.At(240, 180), picture.At(0, 0); middle != green || corner != white {
		t.Errorf("got %v on %v, want green on white", middle, corner)
	}

	o.Text = strings.Replace(o.Text, "green.png", "../outside.png", 1)
	if got := f.runJob("gif", o, http.StatusUnprocessableEntity); !bytes.Contains(got, []byte("../outside.png")) {
		t.Errorf("got %q, want the image's name", got)
	}
}

func TestASheetComesWithItsDescription(t *testing.T) {
	file := newFixture(t, slow).runJob("sheet", jobRequest{Text: blink(`"size": 20`), Name: `..\up/pop`}, http.StatusOK)
	archive, err := zip.NewReader(bytes.NewReader(file), int64(len(file)))
	must(t, err)
	text, err := fs.ReadFile(archive, "pop.json")
	must(t, err)
	var description struct {
		Meta struct {
			Image string
			Size  struct{ W, H int }
		}
	}
	must(t, json.Unmarshal(text, &description))
	data, err := fs.ReadFile(archive, description.Meta.Image)
	must(t, err)
	config, err := png.DecodeConfig(bytes.NewReader(data))
	must(t, err)
	if size := description.Meta.Size; config.Width != size.W || config.Height != size.H {
		t.Errorf("the image is %dx%d, and is described as %v", config.Width, config.Height, size)
	}
}

func TestTheFlashCheckCountsReplays(t *testing.T) {
	f := newFixture(t, slow)
	text := strings.Replace(blink(`"size": 200, "sprite": "square"`), "0.2", "0.1", 1)
	for replays, want := range map[float64]bool{0: true, 5: false} { // the limit is 3 a second
		var report flash.Report
		must(t, json.Unmarshal(f.runJob("flash", jobRequest{Text: text, Replays: replays}, http.StatusOK), &report))
		if report.Passed != want {
			t.Errorf("at %v replays a second, passed is %v", replays, report.Passed)
		}
	}
}

func TestTheLabDrivesAnEffectThatWaitsForBurst(t *testing.T) {
	f := newFixture(t, slow)
	o := jobRequest{Text: `{"version": 1, "emitters": [{"size": 200, "sprite": "square", "lifetime": 0.05}]}`}
	var report flash.Report
	must(t, json.Unmarshal(f.runJob("flash", o, http.StatusOK), &report))
	if len(report.Failures) == 0 || len(report.Driven) != 1 {
		t.Errorf("got failures %v, driven %q", report.Failures, report.Driven)
	}
	body, err := json.Marshal(o)
	must(t, err)
	for _, job := range []string{"gif", "sheet"} {
		if got := f.ask("POST /api/"+job, string(body), http.StatusOK).Header().Get("Mote-Notes"); !strings.Contains(got, "Burst") {
			t.Errorf("%s: driven %q", job, got)
		}
	}
}

func TestBadOrdersAreExplained(t *testing.T) {
	f := newFixture(t, slow)
	f.ask("POST /api/gif", "[", http.StatusUnprocessableEntity)
	for text, want := range map[string]string{
		blink(`"size": -1`):                            "emitters[0].size",
		blink(`"size": 0`):                             "shows nothing",
		blink(`"sprite": {"name": "coin"}`):            `"coin"; on the command line, --sprite`,
		blink(`"trail": {"sprite": {"name": "tape"}}`): `"tape"; on the command line, --sprite`,
	} {
		if got := f.runJob("gif", jobRequest{Text: text}, http.StatusUnprocessableEntity); !bytes.Contains(got, []byte(want)) {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

// sheetOf returns the description of the sheet that a request gives.
func (f *fixture) sheetOf(o jobRequest) (description struct {
	Frames map[string]struct{ SourceSize struct{ W, H int } }
}) {
	file := f.runJob("sheet", o, http.StatusOK)
	archive, err := zip.NewReader(bytes.NewReader(file), int64(len(file)))
	must(f.t, err)
	text, err := fs.ReadFile(archive, "effect.json")
	must(f.t, err)
	must(f.t, json.Unmarshal(text, &description))
	return description
}

func TestASheetHasTheCircleTheFloorAndTheViewOfTheStage(t *testing.T) {
	f := newFixture(t, slow)
	floor := 50.0
	const dot = `"bursts": [{"count": 1}], "size": 4, "sprite": "square", "lifetime": 2, `
	for _, c := range []struct {
		emitter       string
		request       jobRequest
		width, height int
	}{
		{dot + `"space": "local"`, jobRequest{}, 4, 4},
		{dot + `"space": "local"`, jobRequest{Game: film.Controls{Circle: 40}}, 84, 84},
		{dot + `"direction": 90, "speed": 60, "collidesWith": ["ground"]`, jobRequest{}, 4, 124},
		{dot + `"direction": 90, "speed": 60, "collidesWith": ["ground"]`, jobRequest{Game: film.Controls{Floor: &floor}}, 4, 54},
		{`"bursts": [{"count": 900}], "size": 2, "lifetime": 0.1, "shape": {"type": "view"}`, jobRequest{View: [2]uint16{120, 90}}, 120, 90},
	} {
		c.request.Text = `{"version": 1, "emitters": [{` + c.emitter + `}]}`
		frames := f.sheetOf(c.request).Frames
		if len(frames) == 0 {
			t.Fatal("no frames")
		}
		for _, frame := range frames {
			if size := frame.SourceSize; max(size.W-c.width, c.width-size.W, size.H-c.height, c.height-size.H) > 6 {
				t.Errorf("%+v: frames are %v, want about %dx%d", c.request, size, c.width, c.height)
				break
			}
		}
	}
}
