// Package decode reads picture files, with the pixel values that browsers give.
package decode

import (
	"bytes"
	"image"
	"image/color"
	_ "image/gif" // each decoder registers itself
	_ "image/jpeg"
	_ "image/png"

	_ "golang.org/x/image/webp"
)

// Image returns the picture in data, whose first bytes tell its format.
//
// Go's decoders leave JPEG and lossy WebP as luma and chroma. Their own
// conversion to RGB repeats each chroma sample where browsers interpolate, and
// takes WebP's luma to run from 0 to 255, where it runs from 16 to 235.
func Image(data []byte) (image.Image, error) {
	img, format, err := image.Decode(bytes.NewReader(data))
	toRGB := color.YCbCrToRGB
	if format == "webp" {
		toRGB = limitedRangeToRGB
	}
	switch planes := img.(type) {
	case *image.YCbCr:
		img = convert(planes, toRGB)
	case *image.NYCbCrA:
		out := convert(&planes.YCbCr, toRGB)
		for y := range out.Rect.Dy() {
			for x := range out.Rect.Dx() {
				out.Pix[out.PixOffset(x, y)+3] = planes.A[planes.AOffset(x, y)]
			}
		}
		img = out
	}
	return img, err
}

// convert returns the opaque picture of planes that start at 0,0.
func convert(planes *image.YCbCr, toRGB func(y, cb, cr uint8) (r, g, b uint8)) *image.NRGBA {
	ratio, size := planes.SubsampleRatio, planes.Rect.Size()
	halfWidth := ratio == image.YCbCrSubsampleRatio420 || ratio == image.YCbCrSubsampleRatio422
	halfHeight := ratio == image.YCbCrSubsampleRatio420 || ratio == image.YCbCrSubsampleRatio440
	out := image.NewNRGBA(planes.Rect)
	for y := range size.Y {
		otherY := neighbour(y, size.Y, halfHeight)
		for x := range size.X {
			otherX := neighbour(x, size.X, halfWidth)
			own, beside := planes.COffset(x, y), planes.COffset(otherX, y)
			vertical, diagonal := planes.COffset(x, otherY), planes.COffset(otherX, otherY)
			// Each way, a pixel is a quarter of a sample from the centre of its own.
			chroma := func(plane []uint8) uint8 {
				return uint8((9*int(plane[own]) + 3*int(plane[beside]) + 3*int(plane[vertical]) + int(plane[diagonal]) + 8) / 16)
			}
			r, g, b := toRGB(planes.Y[planes.YOffset(x, y)], chroma(planes.Cb), chroma(planes.Cr))
			out.SetNRGBA(x, y, color.NRGBA{R: r, G: g, B: b, A: 255})
		}
	}
	return out
}

// neighbour returns a pixel of the second nearest chroma sample to pixel i, on
// an axis whose samples are two pixels wide. At an edge, or on any other axis,
// it returns i.
func neighbour(i, length int, halved bool) int {
	switch {
	case !halved:
		return i
	case i%2 == 0:
		return max(i-1, 0)
	}
	return min(i+1, length-1)
}

// limitedRangeToRGB converts by ITU-R BT.601. The coefficients have 14 bits of
// fraction, and each product is cut to 6, which gives libwebp's values exactly.
func limitedRangeToRGB(y, cb, cr uint8) (r, g, b uint8) {
	times := func(v uint8, coefficient int) int { return int(v) * coefficient >> 8 }
	toByte := func(v int) uint8 { return uint8(min(max(v>>6, 0), 255)) }
	luma := times(y, 19077)
	return toByte(luma + times(cr, 26149) - 14234),
		toByte(luma - times(cb, 6419) - times(cr, 13320) + 8708),
		toByte(luma + times(cb, 33050) - 17685)
}
