package lab

import (
	"image"
	"image/color"

	"github.com/motefx/mote/atlas"
	"github.com/motefx/mote/internal/picture/anim"
	"github.com/motefx/mote/internal/picture/film"
	"github.com/motefx/mote/presets"
)

// presetPicture returns a PNG of a preset at its fullest, on the stage's dark background.
func presetPicture(name string) ([]byte, error) {
	const fps, width, height = 15, 320, 240
	fx, err := presets.Load(name)
	if err != nil {
		return nil, err
	}
	scene := sceneOf(fx)
	survey, err := scene.Clip(fps).Survey(float64(width) / height)
	if err != nil {
		return nil, err
	}
	reel, err := film.Clip{Scene: scene, Start: survey.Fullest, FPS: fps}.Roll(survey.Fit(image.Pt(width, height)))
	if err != nil {
		return nil, err
	}
	picture := image.NewRGBA(image.Rect(0, 0, width, height))
	if err := reel.Draw(picture, 0, color.RGBA{0x0c, 0x0d, 0x12, 0xff}); err != nil {
		return nil, err
	}
	return anim.PNG(picture)
}

// spritePicture returns a PNG of one frame of the default sheet.
func spritePicture(frame int) ([]byte, error) {
	sheet := atlas.Default()
	picture, f := sheet.Image(0), sheet.Frames[frame]
	width, height := float32(picture.Rect.Dx()), float32(picture.Rect.Dy())
	return anim.PNG(picture.SubImage(image.Rect(int(f.U0*width), int(f.V0*height), int(f.U1*width), int(f.V1*height))))
}
