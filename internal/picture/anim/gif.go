package anim

import (
	"bytes"
	"image"
	"image/color"
	"image/gif"
)

// MaxGIFRate is the most frames a second that a GIF holds: its delays are
// hundredths of a second, and browsers slow down a delay of one.
const MaxGIFRate = 50

type gifEncoder struct {
	sequence
	file    gif.GIF
	palette *palette
}

// NewGIF returns an encoder that gives each frame its own palette, and dithers
// it so that gradients show no bands. The background stays exact. A GIF has
// no translucency, so partial alpha becomes a fixed pattern of holes.
func NewGIF(fps float64, background color.RGBA) Encoder {
	return &gifEncoder{sequence: sequence{fps: fps, background: background}, palette: new(palette)}
}

func (e *gifEncoder) Add(frame *image.RGBA) {
	changed, delay := e.next(frame, 100)
	disposal, background := byte(gif.DisposalNone), color.NRGBA(e.background)
	if background.A != 255 {
		// A hole would show the frame before, so every frame is cleared away.
		disposal, background = gif.DisposalBackground, color.NRGBA{}
		if e.background.A != 0 {
			changed = frame.Rect
		}
	}
	picture := Straight(frame, changed)
	ditherAlpha(picture)
	e.palette.fit(picture, background)
	e.file.Image = append(e.file.Image, dither(picture, e.palette))
	e.file.Delay = append(e.file.Delay, delay)
	e.file.Disposal = append(e.file.Disposal, disposal)
}

func (e *gifEncoder) Bytes() ([]byte, error) {
	var file bytes.Buffer
	err := gif.EncodeAll(&file, &e.file)
	return file.Bytes(), err
}

// ditherAlpha makes each pixel opaque or clear, by a Bayer matrix.
func ditherAlpha(picture *image.NRGBA) {
	order := [4][4]uint8{{0, 8, 2, 10}, {12, 4, 14, 6}, {3, 11, 1, 9}, {15, 7, 13, 5}}
	for y := picture.Rect.Min.Y; y < picture.Rect.Max.Y; y++ {
		row := picture.Pix[picture.PixOffset(picture.Rect.Min.X, y):]
		for x := range picture.Rect.Dx() {
			pixel := row[4*x : 4*x+4]
			if pixel[3] > 16*order[y%4][(picture.Rect.Min.X+x)%4]+8 {
				pixel[3] = 255
			} else {
				clear(pixel)
			}
		}
	}
}

// dither maps a picture to a palette by Floyd and Steinberg's error diffusion.
// Background pixels pass on no error, so no dots spread from the effect.
func dither(picture *image.NRGBA, p *palette) *image.Paletted {
	out := image.NewPaletted(picture.Rect, p.colors())
	width := picture.Rect.Dx()
	// Sixteenths of error carried to this row and the next, with a pixel of margin each side.
	rowErrors, nextErrors := make([]rgb, width+2), make([]rgb, width+2)
	for y := range picture.Rect.Dy() {
		row, indices := picture.Pix[y*picture.Stride:], out.Pix[y*out.Stride:]
		for x := range width {
			pixel := row[4*x : 4*x+4]
			if p.isBackground(pixel) {
				continue
			}
			var want rgb
			for c := range want {
				want[c] = min(max(int32(pixel[c])+(rowErrors[x+1][c]+8)>>4, 0), 255)
			}
			indices[x] = p.nearest(want)
			for c, got := range p.entries[indices[x]] {
				miss := want[c] - got
				rowErrors[x+2][c] += 7 * miss
				nextErrors[x][c] += 3 * miss
				nextErrors[x+1][c] += 5 * miss
				nextErrors[x+2][c] += miss
			}
		}
		rowErrors, nextErrors = nextErrors, rowErrors
		clear(nextErrors)
	}
	return out
}
