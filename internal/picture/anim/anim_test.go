package anim

import (
	"bytes"
	"image"
	"image/color"
	"image/draw"
	"image/gif"
	"image/png"
	"math"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"golang.org/x/image/vp8l"
)

// glows returns frames of a soft light of many hues that moves, and then is gone.
func glows(background color.RGBA) []*image.RGBA {
	var frames []*image.RGBA
	for _, centre := range []image.Point{{50, 50}, {101, 67}, {75, 41}, {-99, -99}, {-99, -99}, {60, 60}} {
		frame := image.NewRGBA(image.Rect(0, 0, 161, 121))
		for y := range 121 {
			for x := range 161 {
				a := max(0, 1-math.Hypot(float64(x-centre.X), float64(y-centre.Y))/40)
				over := func(light float64, back uint8) uint8 { return uint8(255*light*a + float64(back)*(1-a) + 0.5) }
				frame.SetRGBA(x, y, color.RGBA{
					over(1, background.R), over(float64(x)/161, background.G), over(float64(y)/121, background.B), over(1, background.A),
				})
			}
		}
		frames = append(frames, frame)
	}
	return frames
}

func encode(t *testing.T, e Encoder, frames []*image.RGBA) []byte {
	t.Helper()
	for _, frame := range frames {
		e.Add(frame)
	}
	file, err := e.Bytes()
	if err != nil {
		t.Fatal(err)
	}
	return file
}

func TestStraightAlphaLosesNoLight(t *testing.T) {
	frame := image.NewRGBA(image.Rect(0, 0, 256, 256))
	for a := range 256 {
		for light := range 256 {
			frame.SetRGBA(light, a, color.RGBA{R: uint8(light), A: uint8(a)})
		}
	}
	straight := Straight(frame, frame.Rect)
	for a := range 256 {
		for light := range 256 {
			p := straight.NRGBAAt(light, a)
			if back := (int(p.R)*int(p.A) + 127) / 255; back != light || int(p.A) != max(a, light) {
				t.Fatalf("red %d with alpha %d became %v", light, a, p)
			}
		}
	}
}

// A band is a patch whose mean colour is off, so the test compares means over small tiles.
func TestGIFPlaysItsFramesWithoutBands(t *testing.T) {
	for _, background := range []color.RGBA{{16, 18, 27, 255}, {255, 255, 255, 255}, {}} {
		frames := glows(background)
		file, err := gif.DecodeAll(bytes.NewReader(encode(t, NewGIF(30, background), frames)))
		if err != nil {
			t.Fatal(err)
		}
		tolerance := 1.0 / 3
		if background.A == 0 {
			tolerance = 4 // holes give levels of alpha that are 16 apart
		}
		screen, hundredths := image.NewRGBA(frames[0].Rect), 0
		for i, want := range frames {
			part := file.Image[i]
			draw.Draw(screen, part.Rect, part, part.Rect.Min, draw.Over)
			if miss := tileError(screen, want); miss > tolerance {
				t.Errorf("on %v, frame %d has tiles that are %.2f levels off", background, i, miss)
			}
			if drawn := DrawnBounds(screen, background); !drawn.In(DrawnBounds(want, background)) {
				t.Errorf("on %v, frame %d has specks on its background, in %v", background, i, drawn)
			}
			if file.Disposal[i] == gif.DisposalBackground {
				draw.Draw(screen, part.Rect, image.Transparent, image.Point{}, draw.Src)
			}
			hundredths += file.Delay[i]
		}
		if hundredths != 20 || file.LoopCount != 0 {
			t.Errorf("6 frames at 30 a second last %d hundredths with loop count %d, want 20 and 0", hundredths, file.LoopCount)
		}
	}
}

// tileError returns the root mean square of the differences between tiles' means.
func tileError(a, b *image.RGBA) float64 {
	const side = 6
	var squares, count float64
	for top := 0; top+side <= a.Rect.Dy(); top += side {
		for left := 0; left+side <= a.Rect.Dx(); left += side {
			for c := range 4 {
				sum := 0.0
				for i := range side * side {
					at := a.PixOffset(left+i%side, top+i/side) + c
					sum += float64(a.Pix[at]) - float64(b.Pix[at])
				}
				mean := sum / (side * side)
				squares += mean * mean
				count++
			}
		}
	}
	return math.Sqrt(squares / count)
}

func TestLosslessPicturesDecodeExactly(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	fills := map[string]func(previous uint8) uint8{
		"flat":  func(uint8) uint8 { return 7 },
		"noise": func(uint8) uint8 { return uint8(random.Uint32()) },
		// Steps whose odds fall like Fibonacci numbers make the deepest codes.
		"skewed": func(v uint8) uint8 { return v + uint8(1.7*random.ExpFloat64()) },
		"runs":   func(v uint8) uint8 { return v + uint8(random.IntN(300)/299) },
	}
	for name, fill := range fills {
		for _, size := range []image.Point{{1, 1}, {1, 70}, {5, 1}, {16000, 1}, {513, 130}} {
			want := image.NewNRGBA(image.Rectangle{Max: size})
			for i := range want.Pix {
				want.Pix[i] = fill(want.Pix[max(i-4, 0)])
			}
			got, err := vp8l.Decode(bytes.NewReader(lossless(want)))
			if err != nil || !bytes.Equal(got.(*image.NRGBA).Pix, want.Pix) {
				t.Errorf("%s at %v does not come back (error: %v)", name, size, err)
			}
		}
	}
}

func TestPrefixCodesStayCompleteWithinTheirLimit(t *testing.T) {
	counts := []int{1, 1}
	for len(counts) < 30 {
		counts = append(counts, counts[len(counts)-1]+counts[len(counts)-2])
	}
	kraft := 0.0
	for _, length := range newPrefixCode(counts, 15).lengths {
		if length > 15 {
			t.Errorf("a word has %d bits", length)
		}
		kraft += math.Ldexp(1, -length)
	}
	if kraft != 1 {
		t.Errorf("the words cover %v of the code space, want all of it", kraft)
	}
}

func TestLibwebpReadsTheAnimation(t *testing.T) {
	if _, err := exec.LookPath("webpinfo"); err != nil {
		t.Skip("needs libwebp's tools, from the package webp")
	}
	tool := func(name string, args ...string) []byte {
		out, err := exec.Command(name, args...).Output()
		if err != nil {
			t.Fatalf("%s: %v\n%s", name, err, out)
		}
		return out
	}
	placed := regexp.MustCompile(`Offset_X: (\d+)\s+Offset_Y: (\d+)\s+Width: \d+\s+Height: \d+\s+Duration: (\d+)\s+Dispose: 0\s+Blend: 1`)
	for _, background := range []color.RGBA{{}, {16, 18, 27, 255}} {
		frames := glows(background)
		path, still := filepath.Join(t.TempDir(), "glow.webp"), filepath.Join(t.TempDir(), "still.webp")
		if err := os.WriteFile(path, encode(t, NewWebP(30, background), frames), 0o666); err != nil {
			t.Fatal(err)
		}
		info := string(tool("webpinfo", "-diag", path))
		places := placed.FindAllStringSubmatch(info, -1)
		if len(places) != len(frames) || !strings.Contains(info, "No error detected") || strings.Contains(info, "arning") {
			t.Fatalf("webpinfo says:\n%s", info)
		}
		screen, milliseconds := image.NewNRGBA(frames[0].Rect), 0
		for i, place := range places {
			number := func(field int) int { n, _ := strconv.Atoi(place[field]); return n }
			tool("webpmux", "-get", "frame", strconv.Itoa(i+1), path, "-o", still)
			part, err := png.Decode(bytes.NewReader(tool("dwebp", still, "-o", "-")))
			if err != nil {
				t.Fatal(err)
			}
			for y := range part.Bounds().Dy() {
				for x := range part.Bounds().Dx() {
					screen.Set(number(1)+x, number(2)+y, part.At(x, y))
				}
			}
			if !bytes.Equal(screen.Pix, Straight(frames[i], frames[i].Rect).Pix) {
				t.Errorf("on %v, frame %d differs", background, i)
			}
			milliseconds += number(3)
		}
		if milliseconds != 200 {
			t.Errorf("6 frames at 30 a second last %d ms", milliseconds)
		}
	}
}

func TestGIFKeepsTheFaintestGlowFaint(t *testing.T) {
	frame := image.NewRGBA(image.Rect(0, 0, 60, 60))
	for i := range 60 * 60 {
		frame.SetRGBA(i%60, i/60, color.RGBA{R: uint8(1 + i/(30*60)*2), A: 255}) // half at level 1, half at 3
	}
	got, err := gif.Decode(bytes.NewReader(encode(t, NewGIF(30, color.RGBA{A: 255}), []*image.RGBA{frame})))
	if err != nil {
		t.Fatal(err)
	}
	mean := 0.0
	for i := range 30 * 60 {
		r, _, _, _ := got.At(i%60, i/60).RGBA()
		mean += float64(r>>8) / (30 * 60)
	}
	if math.Abs(mean-1) > 0.5 {
		t.Errorf("level 1 shows as %.2f", mean)
	}
}
