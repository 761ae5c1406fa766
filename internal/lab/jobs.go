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

// order is the editor's effect, and how to film it. Each job reads the settings that it needs.
type order struct {
	Text          string   `json:"text"`
	Name          string   `json:"name"` // for the files made, with no extension
	Seed          uint64   `json:"seed"`
	ReducedMotion bool     `json:"reducedMotion"`
	Background    [4]uint8 `json:"background"` // premultiplied
	Replays       float64  `json:"replays"`
}

// job returns a handler that compiles an order's effect and hands it to work.
func (s *Server) job(work func(http.ResponseWriter, *http.Request, order, film.Scene) error) route {
	return func(w http.ResponseWriter, r *http.Request) error {
		body, err := readBody(r)
		if err != nil {
			return err
		}
		var o order
		if err := json.Unmarshal(body, &o); err != nil {
			return fmt.Errorf("the request is not an export: %w", err)
		}
		o.Name = path.Base(strings.ReplaceAll(cmp.Or(o.Name, "effect"), `\`, "/"))
		definition, err := effect.Parse(o.Name+".mote.json", []byte(o.Text))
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
		scene := sceneOf(fx)
		scene.Seed, scene.ReducedMotion = o.Seed, o.ReducedMotion
		return work(w, r, o, scene)
	}
}

// sceneOf moves an effect that emits by distance, since it shows little at rest.
func sceneOf(fx *mote.Effect) film.Scene {
	scene := film.Scene{Effect: fx, Seed: 1}
	for _, emitter := range fx.Definition().Emitters {
		if emitter.RatePerDistance > 0 {
			scene.Move.X = 300
		}
	}
	if fx.Dimensions() == 3 {
		scene.Move.X /= 100
	}
	return scene
}

func gif(w http.ResponseWriter, r *http.Request, o order, scene film.Scene) error {
	const fps, width, height = 25, 480, 360
	clip := scene.Clip(fps)
	survey, err := clip.Survey(float64(width) / height)
	if err != nil {
		return err
	}
	if !survey.Visible {
		return errors.New("the effect shows nothing")
	}
	reel, err := clip.Roll(survey.Fit(image.Pt(width, height)))
	if err != nil {
		return err
	}
	background := color.RGBA{o.Background[0], o.Background[1], o.Background[2], o.Background[3]}
	encoder := anim.NewGIF(fps, background)
	picture := image.NewRGBA(image.Rect(0, 0, width, height))
	for frame := range clip.Frames() {
		if err := cmp.Or(r.Context().Err(), reel.Draw(picture, frame, background)); err != nil {
			return err
		}
		encoder.Add(picture)
	}
	file, err := encoder.Bytes()
	if err != nil {
		return err
	}
	send(w, "image/gif", file)
	return nil
}

// sheet sends a sprite sheet and its description in one ZIP file.
func sheet(w http.ResponseWriter, _ *http.Request, o order, scene film.Scene) error {
	baked, err := bake.Bake(scene.Effect, bake.Options{Seed: scene.Seed, Move: scene.Move, ReducedMotion: scene.ReducedMotion})
	if err != nil {
		return err
	}
	picture, err := anim.PNG(baked.Image)
	if err != nil {
		return err
	}
	description, err := baked.JSON(o.Name, o.Name+".png")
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
	if err := errors.Join(add(o.Name+".png", picture), add(o.Name+".json", description), archive.Close()); err != nil {
		return err
	}
	send(w, "application/zip", file.Bytes())
	return nil
}

func flashes(w http.ResponseWriter, _ *http.Request, o order, scene film.Scene) error {
	report, err := flash.Check(scene.Effect, flash.Options{Replays: o.Replays, Move: scene.Move, ReducedMotion: scene.ReducedMotion})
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
