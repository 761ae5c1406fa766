package lab

import (
	"archive/zip"
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"image"
	"image/color"
	"net/http"
	"net/url"
	"path"
	"strings"

	"github.com/motefx/mote"
	"github.com/motefx/mote/atlas"
	"github.com/motefx/mote/bake"
	"github.com/motefx/mote/effect"
	"github.com/motefx/mote/flash"
	"github.com/motefx/mote/internal/picture/anim"
	"github.com/motefx/mote/internal/picture/film"
)

// jobRequest is the editor's effect, and how to film it. Each job reads the settings that it needs.
type jobRequest struct {
	Text          string   `json:"text"`
	Name          string   `json:"name"` // for the files made, with no extension
	Seed          uint64   `json:"seed"`
	ReducedMotion bool     `json:"reducedMotion"`
	Background    [4]uint8 `json:"background"` // premultiplied
	Replays       float64  `json:"replays"`
	// Game is what the stage does to the effect. With no swing and no circle, it stays at rest.
	Game film.Controls `json:"game"`
	// View is the size of the stage's view, for an effect that fits itself to one.
	View [2]uint16 `json:"view"`
}

// job returns a handler that compiles a request's effect and hands it to work.
func (s *Server) job(work func(http.ResponseWriter, *http.Request, jobRequest, film.Scene) error) route {
	return func(w http.ResponseWriter, r *http.Request) error {
		body, err := readBody(r)
		if err != nil {
			return err
		}
		var request jobRequest
		if err := json.Unmarshal(body, &request); err != nil {
			return fmt.Errorf("the request is not an export: %w", err)
		}
		request.Name = path.Base(strings.ReplaceAll(cmp.Or(request.Name, "effect"), `\`, "/"))
		definition, err := effect.Parse(request.Name+".mote.json", []byte(request.Text))
		if err != nil {
			return err
		}
		s.working.Lock()
		defer s.working.Unlock()
		fx, err := mote.CompileWith(definition, atlas.Files(s.folder(), "."))
		if err != nil {
			return err
		}
		if names := film.HostSprites(fx); len(names) > 0 {
			return fmt.Errorf("the lab has no picture for the game's sprite %q; on the command line, --sprite supplies one", names[0])
		}
		scene := film.Scene{Effect: fx, Seed: request.Seed, ReducedMotion: request.ReducedMotion, Controls: request.Game}
		view := image.Pt(min(int(request.View[0]), film.MaxSide), min(int(request.View[1]), film.MaxSide))
		return work(w, r, request, scene.Filling(view, 1))
	}
}

// clipOf returns the clip that shows a scene best, driven as a game would.
func clipOf(scene film.Scene, fps float64) (film.Clip, error) {
	scene, err := scene.Driven(film.NaturalZoom(scene.Effect), false)
	if err != nil {
		return film.Clip{}, err
	}
	return scene.Clip(fps)
}

// sendNotes tells the editor what a user should know about an export, a line each.
func sendNotes(w http.ResponseWriter, input string, notes ...string) {
	if input != "" {
		notes = append(notes, "Driven as a game would: "+input+".")
	}
	w.Header().Set("Mote-Notes", url.PathEscape(strings.Join(notes, "\n")))
}

// timeNotes says what an animation leaves out at its start and at its end, in seconds.
func timeNotes(loop bool, start, omitted float64) (notes []string) {
	if !loop && start > 0 {
		notes = append(notes, fmt.Sprintf("It starts at %.6g s, since nothing shows before.", start))
	}
	if omitted > 0 {
		notes = append(notes, fmt.Sprintf("It leaves out the effect's last %.3g seconds.", omitted))
	}
	return notes
}

// sheetNotes says how to draw a sheet, and where it differs from the effect.
func sheetNotes(baked *bake.Sheet, naturalScale float64) []string {
	size := baked.Image.Rect.Size()
	notes := []string{fmt.Sprintf("%d frames in %dx%d pixels; draw them at %.4g a second with blend %q.",
		len(baked.Frames), size.X, size.Y, baked.FPS, baked.Blend)}
	if naturalScale > 1 {
		notes = append(notes, fmt.Sprintf("The effect is in world units, so each is %.4g pixels.", baked.Scale))
	} else if baked.Scale < 1 {
		notes = append(notes, fmt.Sprintf("It is scaled by %.3g to fit the sheet.", baked.Scale))
	}
	if !baked.Exact {
		notes = append(notes, "No one blend can draw this effect, so the sheet is exact on black only.")
	}
	return append(notes, timeNotes(baked.Loop, baked.Start, baked.Omitted)...)
}

func gif(w http.ResponseWriter, r *http.Request, request jobRequest, scene film.Scene) error {
	const fps, width, height = 25, 480, 360
	clip, err := clipOf(scene, fps)
	if err != nil {
		return err
	}
	measured, err := clip.Measure(float64(width) / height)
	if err != nil {
		return err
	}
	if !measured.Visible {
		return errors.New("the effect shows nothing")
	}
	recorder, err := clip.Record(measured.Fit(image.Pt(width, height)))
	if err != nil {
		return err
	}
	background := color.RGBA{request.Background[0], request.Background[1], request.Background[2], request.Background[3]}
	encoder := anim.NewGIF(clip.Rate(), background)
	picture := image.NewRGBA(image.Rect(0, 0, width, height))
	for frame := range clip.Frames() {
		if err := cmp.Or(r.Context().Err(), recorder.Draw(picture, frame, background)); err != nil {
			return err
		}
		encoder.Add(picture)
	}
	file, err := encoder.Bytes()
	if err != nil {
		return err
	}
	omitted := 0.0
	if !clip.Endless() {
		omitted = clip.Remaining()
	}
	sendNotes(w, clip.DescribeInput(), timeNotes(clip.Loop, clip.Start, omitted)...)
	send(w, "image/gif", file)
	return nil
}

// sheet sends a sprite sheet and its description in one ZIP file.
func sheet(w http.ResponseWriter, _ *http.Request, request jobRequest, scene film.Scene) error {
	game := request.Game
	baked, err := bake.Bake(scene.Effect, bake.Options{
		Seed: scene.Seed, ReducedMotion: scene.ReducedMotion, View: scene.View, AtRest: true,
		End: game.End, Target: game.Target, Swing: game.Swing, Circle: game.Circle, Floor: game.Floor,
	})
	if err != nil {
		return err
	}
	picture, err := anim.PNG(baked.Image)
	if err != nil {
		return err
	}
	description, err := baked.JSON(request.Name, request.Name+".png")
	if err != nil {
		return err
	}
	var file bytes.Buffer
	archive := zip.NewWriter(&file)
	add := func(name string, data []byte) error {
		entry, err := archive.Create(name)
		if err == nil {
			_, err = entry.Write(data)
		}
		return err
	}
	if err := errors.Join(add(request.Name+".png", picture), add(request.Name+".json", description), archive.Close()); err != nil {
		return err
	}
	sendNotes(w, baked.Driven, sheetNotes(baked, film.NaturalZoom(scene.Effect))...)
	send(w, "application/zip", file.Bytes())
	return nil
}

func flashes(w http.ResponseWriter, _ *http.Request, request jobRequest, scene film.Scene) error {
	report, err := flash.Check(scene.Effect, flash.Options{Replays: request.Replays, ReducedMotion: scene.ReducedMotion})
	if err != nil {
		return err
	}
	body, err := json.Marshal(report)
	if err != nil {
		return err
	}
	send(w, "application/json", body)
	return nil
}
