package godot

import (
	"encoding/base64"
	"encoding/binary"
	"image"
	"image/color"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/motefx/mote/importer/internal/convert"
	"github.com/motefx/mote/importer/internal/picture"
	"github.com/motefx/mote/internal/geom"
)

// rawImage is an Image resource: a picture saved inside a scene.
type rawImage struct {
	format        string
	width, height int
	data          []byte
}

func readRawImage(o *object) rawImage {
	p := o.get("data")
	if p == nil {
		return rawImage{}
	}
	raw := rawImage{format: p.Member("format").Name()}
	raw.width, raw.height = int(p.part(p.Member("width")).number()), int(p.part(p.Member("height")).number())
	for item := range p.Member("data").Items() {
		if strings.HasPrefix(item.Text, `"`) { // from Godot 4.3 on
			data, err := base64.StdEncoding.DecodeString(item.Name())
			if err != nil {
				p.fail("its pixels are not base64")
			}
			raw.data = data
			break
		}
		b, err := strconv.ParseUint(item.Text, 10, 8)
		if err != nil {
			p.part(item).mustBe("a byte")
			break
		}
		raw.data = append(raw.data, byte(b))
	}
	return raw
}

// readFloats returns the first count vectors of an image, and how many numbers each has. That is 0 for any other image.
// Godot's editor leaves the rest of the image as it found that memory.
func readFloats(o *object, count int) (numbers []float64, size int) {
	raw := readRawImage(o)
	size = map[string]int{"RGFloat": 2, "RGBFloat": 3}[raw.format]
	words := len(raw.data) / 4
	for word := range slices.Chunk(raw.data[:4*min(words, size*min(count, words))], 4) {
		v := float64(math.Float32frombits(binary.LittleEndian.Uint32(word)))
		if !(math.Abs(v) < 1e9) {
			return nil, 0
		}
		numbers = append(numbers, v)
	}
	return numbers, size
}

// readPixels returns an image with eight bits a channel, or nil for any other.
func readPixels(o *object) image.Image {
	raw := readRawImage(o)
	size := map[string]int{"Lum8": 1, "LumAlpha8": 2, "RGB8": 3, "RGBA8": 4}[raw.format]
	if size == 0 || picture.CheckSize(raw.width, raw.height) != nil || len(raw.data) < raw.width*raw.height*size {
		return nil
	}
	img := image.NewNRGBA(image.Rect(0, 0, raw.width, raw.height))
	for i := range raw.width * raw.height {
		from := raw.data[i*size : (i+1)*size]
		pixel := [4]byte{from[0], from[0], from[0], 255}
		if size >= 3 {
			copy(pixel[:], from)
		} else if size == 2 {
			pixel[3] = from[1]
		}
		copy(img.Pix[4*i:], pixel[:])
	}
	return img
}

// paintGradient returns a gradient's texture, and the size that Godot gives it. The picture may have fewer pixels.
func paintGradient(o *object) (image.Image, geom.Vec) {
	size := geom.Vec{X: 256, Y: 1}
	switch {
	case o.is("GradientTexture2D"):
		size = geom.Vec{X: 64, Y: 64}
	case o.file.isGodot3:
		size.X = 2048
	}
	size = geom.Vec{X: max(o.number("width", size.X), 1), Y: max(o.number("height", size.Y), 1)}
	const mostPixels = 256
	width, height := int(min(size.X, mostPixels)), int(min(size.Y, mostPixels))
	at, _ := readGradientTexture(o)
	img := image.NewNRGBA(image.Rect(0, 0, width, height))
	for y := range height {
		for x := range width {
			place := geom.Vec{X: float64(x) / float64(max(width-1, 1)), Y: float64(y) / float64(max(height-1, 1))}
			img.SetNRGBA(x, y, color.NRGBA(convert.RGBA.Color(at(place))))
		}
	}
	return img, size
}
