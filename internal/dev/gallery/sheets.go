package main

import (
	"image"
	"os"
	"path/filepath"

	"golang.org/x/image/draw"
	"golang.org/x/image/font"
	"golang.org/x/image/font/gofont/gomedium"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/math/fixed"

	"github.com/motefx/mote"
	"github.com/motefx/mote/atlas"
	"github.com/motefx/mote/internal/picture/builtin"
	"github.com/motefx/mote/presets"
)

// sheet is a picture made of equal, captioned tiles.
type sheet struct {
	*image.RGBA
	tile    image.Point
	columns int
}

func newSheet(count, columns int, tile image.Point) sheet {
	rows := (count + columns - 1) / columns
	s := sheet{image.NewRGBA(image.Rect(0, 0, columns*tile.X, rows*tile.Y)), tile, columns}
	draw.Draw(s, s.Rect, image.NewUniform(dark.background), image.Point{}, draw.Src)
	return s
}

func (s sheet) cell(i int) *image.RGBA {
	return s.part(image.Rectangle{Max: s.tile}.Add(image.Pt(i%s.columns*s.tile.X, i/s.columns*s.tile.Y)))
}

func (s sheet) part(r image.Rectangle) *image.RGBA {
	return &image.RGBA{Pix: s.Pix[s.PixOffset(r.Min.X, r.Min.Y):], Stride: s.Stride, Rect: r}
}

// caption writes text in the middle of a tile's foot.
func caption(dst *image.RGBA, text string, in look) error {
	parsed, err := opentype.Parse(gomedium.TTF)
	if err != nil {
		return err
	}
	face, err := opentype.NewFace(parsed, &opentype.FaceOptions{Size: 14, DPI: 72})
	if err != nil {
		return err
	}
	pen := font.Drawer{Dst: dst, Src: image.NewUniform(in.ink), Face: face}
	pen.Dot = fixed.P(dst.Rect.Min.X+(dst.Rect.Dx()-pen.MeasureString(text).Round())/2, dst.Rect.Max.Y-8)
	pen.DrawString(text)
	return nil
}

// overview shows every preset, for the README.
func overview() (image.Image, error) {
	s := newSheet(len(presetScenes), 7, image.Pt(184, 204))
	for i, scene := range presetScenes {
		fx, err := presets.Load(scene.name)
		if err != nil {
			return nil, err
		}
		tile := s.cell(i)
		stage := tile.Rect.Inset(4)
		stage.Max.Y -= 22
		if err := scene.shoot(s.part(stage), fx, dark); err != nil {
			return nil, err
		}
		if err := caption(tile, scene.name, dark); err != nil {
			return nil, err
		}
	}
	return s.RGBA, nil
}

// preset shows one preset on dark, on light, and under reduced motion.
func (s scene) preset() (image.Image, error) {
	fx, err := presets.Load(s.name)
	if err != nil {
		return nil, err
	}
	return s.strip(fx, image.Pt(240, 220), dark, light, calm)
}

// strip shows an effect in each of the looks, side by side.
func (s scene) strip(fx *mote.Effect, tile image.Point, looks ...look) (image.Image, error) {
	strip := newSheet(len(looks), len(looks), tile)
	for i, in := range looks {
		if err := s.shoot(strip.cell(i), fx, in); err != nil {
			return nil, err
		}
	}
	return strip.RGBA, nil
}

// feature shows one of the manual's example effects.
func (s scene) feature(docs string) (image.Image, error) {
	fx, err := mote.Load(os.DirFS(filepath.Join(docs, "features")), s.name+".mote.json")
	if err != nil {
		return nil, err
	}
	picture := image.NewRGBA(image.Rect(0, 0, 360, 240))
	return picture, s.shoot(picture, fx, dark)
}

// builtins shows every frame of the default atlas.
func builtins() (image.Image, error) {
	frames, pixels := atlas.Default().Frames, atlas.Default().Image(0)
	s := newSheet(len(frames), 8, image.Pt(104, 116))
	for _, sprite := range builtin.Sprites {
		for i := sprite.First; i < sprite.First+sprite.Count; i++ {
			f, tile := frames[i], s.cell(i)
			size := image.Pt(int(f.Width), int(f.Height))
			from := image.Pt(int(f.U0*float32(pixels.Rect.Dx())+0.5), int(f.V0*float32(pixels.Rect.Dy())+0.5))
			half := size.Mul(40).Div(size.X)
			middle := tile.Rect.Min.Add(image.Pt(52, 50))
			draw.BiLinear.Scale(tile, image.Rectangle{Min: middle.Sub(half), Max: middle.Add(half)},
				pixels, image.Rectangle{Min: from, Max: from.Add(size)}, draw.Over, nil)
			if err := caption(tile, sprite.Name, dark); err != nil {
				return nil, err
			}
		}
	}
	return s.RGBA, nil
}
