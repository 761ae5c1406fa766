package decode

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"image/png"
	"math/rand/v2"
	"os/exec"
	"testing"
)

// through passes data through one of libwebp's programs.
func through(t *testing.T, data []byte, program string, args ...string) []byte {
	t.Helper()
	if _, err := exec.LookPath(program); err != nil {
		t.Skip("needs " + program + ", of Debian's package webp")
	}
	command := exec.Command(program, append(args, "-quiet", "-o", "-", "--", "-")...)
	command.Stdin = bytes.NewReader(data)
	out, err := command.Output()
	if err != nil {
		t.Fatalf("%s: %v", program, err)
	}
	return out
}

func TestWebPHasLibwebpsValues(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for _, size := range []image.Point{{1, 1}, {2, 2}, {1, 7}, {33, 18}, {48, 37}} {
		for _, flags := range [][]string{{"-noalpha"}, {"-q", "20"}, {"-q", "100", "-alpha_q", "50"}, {"-lossless"}} {
			t.Run(fmt.Sprint(size, flags), func(t *testing.T) {
				// Channels at their ends, and between, give sharp edges of colour.
				source := image.NewNRGBA(image.Rectangle{Max: size})
				for i := range source.Pix {
					source.Pix[i] = []uint8{0, 255, uint8(random.Uint32())}[random.IntN(3)]
				}
				var file bytes.Buffer
				if err := png.Encode(&file, source); err != nil {
					t.Fatal(err)
				}
				data := through(t, file.Bytes(), "cwebp", flags...)
				want, err := png.Decode(bytes.NewReader(through(t, data, "dwebp")))
				if err != nil {
					t.Fatal(err)
				}
				got, err := Image(data)
				if err != nil || got.Bounds() != want.Bounds() {
					t.Fatalf("got the error %v, or another size", err)
				}
				for y := range size.Y {
					for x := range size.X {
						if a, b := color.NRGBAModel.Convert(got.At(x, y)), color.NRGBAModel.Convert(want.At(x, y)); a != b {
							t.Fatalf("at %d,%d: got %v, want %v", x, y, a, b)
						}
					}
				}
			})
		}
	}
}
