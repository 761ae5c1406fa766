package lab

import (
	"image"
	"image/color"

	"github.com/motefx/mote/atlas"
	"github.com/motefx/mote/internal/picture/anim"
	"github.com/motefx/mote/internal/picture/film"
	"github.com/motefx/mote/presets"
)

// presetPicture returns a PNG of a preset at its best moment, on the stage's dark background.
func presetPicture(name string) ([]byte, error) {
	const fps, width, height = 15, 320, 240
	fx, err := presets.Load(name)
	if err != nil {
		return nil, err
	}
	clip, err := clipOf(film.Scene{Effect: fx, Seed: 1}, fps)
	if err != nil {
		return nil, err
	}
	moment, err := clip.BestMoment(image.Pt(width, height))
	if err != nil {
		return nil, err
	}
	still := clip.Still(moment)
	measured, err := still.Measure(float64(width) / height)
	if err != nil {
		return nil, err
	}
	picture, err := still.Picture(measured.FitStill(image.Pt(width, height)), color.RGBA{0x0c, 0x0d, 0x12, 0xff})
	if err != nil {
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
