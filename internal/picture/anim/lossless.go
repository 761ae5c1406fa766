package anim

import (
	"image"
	"math/bits"
)

// lossless returns a picture as a VP8L bitstream (RFC 9649, section 3). It
// uses the part of the format that suits soft light on a plain background:
// green is subtracted from red and blue, each pixel is predicted from the
// slope of its neighbours, and runs of equal residues are copied.
//
// The nativewebp module does this too, but it panics on pictures whose prefix
// codes come out longer than the format's 15 bits.
func lossless(picture *image.NRGBA) []byte {
	const (
		signature     = 0x2f
		predictor     = 0
		subtractGreen = 2
		slope         = 12 // the predictor ClampAddSubtractFull
		tileBits      = 9  // the largest tiles, since all use one predictor
	)
	width, height := picture.Rect.Dx(), picture.Rect.Dy()
	var w bitWriter
	w.write(signature, 8)
	w.write(width-1, 14)
	w.write(height-1, 14)
	w.flag(!picture.Opaque())
	w.write(0, 3) // version

	w.flag(true)
	w.write(subtractGreen, 2)
	w.flag(true)
	w.write(predictor, 2)
	w.write(tileBits-2, 3)
	tiles := make([]texel, ((width-1)>>tileBits+1)*((height-1)>>tileBits+1))
	for i := range tiles {
		tiles[i][green] = slope
	}
	w.flag(false) // no colour cache
	writeTexels(&w, tiles)
	w.flag(false) // no more transforms

	w.flag(false) // no colour cache
	w.flag(false) // one set of codes for the whole picture
	writeTexels(&w, residues(picture))
	return w.bytes()
}

// texel is a pixel, with its channels in the order that the stream has them.
type texel [4]uint8

const (
	green = iota
	red
	blue
	alpha
	distance // the fifth prefix code
)

func residues(picture *image.NRGBA) []texel {
	width := picture.Rect.Dx()
	texels := make([]texel, len(picture.Pix)/4)
	for i := range texels {
		p := picture.Pix[4*i : 4*i+4]
		texels[i] = texel{green: p[1], red: p[0] - p[1], blue: p[2] - p[1], alpha: p[3]}
	}
	// Going backwards leaves each texel's neighbours as they were.
	for i := len(texels) - 1; i >= 0; i-- {
		guess := texel{alpha: 255}
		switch {
		case i == 0:
		case i < width:
			guess = texels[i-1]
		case i%width == 0:
			guess = texels[i-width]
		default:
			left, top, corner := texels[i-1], texels[i-width], texels[i-width-1]
			for c := range guess {
				guess[c] = uint8(min(max(int(left[c])+int(top[c])-int(corner[c]), 0), 255))
			}
		}
		for c := range guess {
			texels[i][c] -= guess[c]
		}
	}
	return texels
}

// writeTexels writes five prefix codes, and then the texels in them.
func writeTexels(w *bitWriter, texels []texel) {
	counts := [5][]int{
		green: make([]int, 256+24), red: make([]int, 256), blue: make([]int, 256),
		alpha: make([]int, 256), distance: make([]int, 40),
	}
	symbols(texels, func(code, symbol, _, _ int) { counts[code][symbol]++ })
	var codes [5]prefixCode
	for i := range codes {
		codes[i] = newPrefixCode(counts[i], 15)
		codes[i].describe(w)
	}
	symbols(texels, func(code, symbol, extra, extraBits int) {
		codes[code].put(w, symbol)
		w.write(extra, extraBits)
	})
}

// symbols turns texels into literals, and copies of the texel to the left.
func symbols(texels []texel, emit func(code, symbol, extra, extraBits int)) {
	const (
		shortestRun, longestRun = 4, 4096
		leftNeighbour           = 1 // the symbol for distance code 2
	)
	for i := 0; i < len(texels); {
		run := 0
		for i > 0 && run < longestRun && i+run < len(texels) && texels[i+run] == texels[i-1] {
			run++
		}
		if run < shortestRun {
			for c, v := range texels[i] {
				emit(c, int(v), 0, 0)
			}
			i++
			continue
		}
		// A length's symbol gives its top two bits, and the rest follow plainly.
		n := run - 1
		low := bits.Len(uint(n)) - 2
		emit(green, 256+2*low+n>>low, n&(1<<low-1), low)
		emit(distance, leftNeighbour, 0, 0)
		i += run
	}
}
