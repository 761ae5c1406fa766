package anim

import (
	"encoding/binary"
	"image"
	"image/color"
)

// MaxWebPRate is the most frames a second that browsers play a WebP at. They show
// a frame of 10 milliseconds or less for 100, and at this rate none is under 11.
const MaxWebPRate = 90

type webpEncoder struct {
	sequence
	size   image.Point
	chunks []byte
}

// NewWebP returns an encoder of lossless animated WebP with alpha, in the
// extended container of RFC 9649. fps is at most [MaxWebPRate].
func NewWebP(fps float64, background color.RGBA) Encoder {
	return &webpEncoder{sequence: sequence{fps: fps, background: background}}
}

func (e *webpEncoder) Add(frame *image.RGBA) {
	const replace = 0b10 // neither blend with the frame before, nor dispose of this one
	e.size = frame.Rect.Size()
	part, milliseconds := e.next(frame, 1000)
	part.Min = part.Min.Div(2).Mul(2) // the container stores half the offset
	header := append(triples(part.Min.X/2, part.Min.Y/2, part.Dx()-1, part.Dy()-1, milliseconds), replace)
	e.chunks = appendChunk(e.chunks, "ANMF", appendChunk(header, "VP8L", lossless(Straight(frame, part))))
}

func (e *webpEncoder) Bytes() ([]byte, error) {
	const animated, alpha = 0x02, 0x10
	flags := byte(animated)
	if e.background.A != 255 {
		flags |= alpha
	}
	back := color.NRGBAModel.Convert(e.background).(color.NRGBA)
	body := appendChunk([]byte("WEBP"), "VP8X", append([]byte{flags, 0, 0, 0}, triples(e.size.X-1, e.size.Y-1)...))
	body = appendChunk(body, "ANIM", []byte{back.B, back.G, back.R, back.A, 0, 0}) // a loop count of 0 is for ever
	return appendChunk(nil, "RIFF", append(body, e.chunks...)), nil
}

// triples returns the values as 24-bit little-endian numbers.
func triples(values ...int) (out []byte) {
	for _, v := range values {
		out = append(out, byte(v), byte(v>>8), byte(v>>16))
	}
	return out
}

func appendChunk(dst []byte, name string, payload []byte) []byte {
	dst = binary.LittleEndian.AppendUint32(append(dst, name...), uint32(len(payload)))
	dst = append(dst, payload...)
	if len(payload)%2 == 1 {
		dst = append(dst, 0)
	}
	return dst
}
