package ebitenfx

import (
	"fmt"
	"image"
	"image/color"
	"math"
	"strings"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/motefx/mote"
	"github.com/motefx/mote/render/raster"
)

const everyStep = `{"tiles": [2, 1.5], "scroll": [0.7, -0.4], "randomOffset": [1, 1], "mask": "circle",
	"gradient": [[0, "#200060"], [0.5, "#ff4000"], [1, "#ffff80"]],
	"dissolve": {"tiles": [1, 2], "scroll": [-1, 0], "randomOffset": [0.5, 1], "edgeColor": "#40ffff"}}`

func TestMaterialsMatchTheSoftwareRenderer(t *testing.T) {
	const (
		sprites = scatter + `, "lifetime": [0.4, 1], `
		spray   = `"bursts": [{"time": 0, "count": 12}], "spread": 360, "lifetime": [0.5, 1], `
		ribbon  = `"sprite": "streaks", "material": ` + everyStep
	)
	scenes := map[string]*mote.Effect{
		"a sprite that has a seam": compile(2, `{`+sprites+`"sprite": "wipe", "material": {"tiles": [3, 1], "scroll": [-2, 0]}}`),
		"many frames and levels":   compile(2, `{`+sprites+`"sprite": {"builtin": "fire", "play": "random"}, "material": {"mask": "noise"}}`),
		"pixel art": compile(2, `{`+sprites+`"sprite": {"builtin": "chip", "filter": "nearest"},
			"material": {"tiles": [2, 2], "dissolve": {"mask": {"builtin": "cells", "filter": "nearest"}}}}`),
		"a gradient that starts clear": compile(2, `{`+sprites+`"material": {"gradient": [[0.1, "#ff000000"], [0.3, "#f00"], [1, "#ff0"]]}}`),
		"by brightness":                compile(2, `{`+sprites+`"sprite": "smoke", "material": {"dissolve": {"by": "brightness"}}}`),
		"trails":                       compile(2, `{`+spray+`"speed": 400, "gravity": [0, 900], "size": 24, "trail": {`+ribbon+`}}`),
		"a ribbon that dissolves from its tail": compile(2, `{"rate": 60, "lifetime": 0.3, "speed": 400, "size": 60,
			"trail": {"follow": "instance", `+ribbon+`}}`),
		"sprites in 3D": compile(3, `{`+spray+`"speed": 2, "size": 0.4, "sprite": "noise", "material": `+everyStep+`}`),
		"trails in 3D":  compile(3, `{`+spray+`"speed": 4, "gravity": [0, -9, 0], "size": 0.2, "trail": {`+ribbon+`}}`),
		"a beam textured by length": compile(2, `{"bursts": [{"time": 0, "count": 1}], "offset": [-120, 50], "size": 50,
			"trail": {"follow": "beam", "curve": [0, -60], "textureLength": 120, `+ribbon+`}}`),
		"trails textured by length in 3D": compile(3, `{`+spray+`"speed": 4, "gravity": [0, -9, 0], "size": 0.2,
			"trail": {"textureLength": 0.8, "sprite": "streaks", "material": {"scroll": [1, 0], "mask": "band"}}}`),
		"a cylinder": compile(3, `{"bursts": [{"time": 0, "count": 1}], "size": 1, "mesh": "cylinder", `+ribbon+`}`),
		"a floor through the near plane": compile(3, `{"bursts": [{"time": 0, "count": 1}], "size": 5, "facing": "plane",
			"sprite": "noise", "material": {"tiles": [2, 2], "mask": "glow"}}`),
		"overlay": compile(2, `{"bursts": [{"time": 0, "count": 1}], "size": 180, "blend": "overlay", "sprite": "noise", "material": `+everyStep+`}`),
	}
	for _, blend := range []string{"normal", "add", "screen", "multiply"} {
		scenes[blend] = compile(2, fmt.Sprintf(`{%s "blend": %q, "brightness": 1.5, "sprite": "noise", "material": %s}`, sprites, blend, everyStep))
	}
	for name, fx := range scenes {
		t.Run(name, func(t *testing.T) { compare(t, backdrop(true), play(fx, 15).Batches(camera(fx.Dimensions()))) })
	}
}

func TestMasksCanBeTheGamesImages(t *testing.T) {
	fx := compile(2, `{`+scatter+`, "sprite": {"name": "a"}, "material": {"mask": {"name": "b", "grid": [2, 1], "frames": [1]},
		"dissolve": {"mask": {"name": "c"}, "tiles": [2, 2], "softness": 0.3}}}`)
	batches, under, sheet := play(fx, 25).Batches(camera(2)), backdrop(true), backdrop(true)
	parts := map[string]image.Rectangle{"a": image.Rect(0, 0, 64, 32), "b": image.Rect(100, 60, 256, 192), "c": image.Rect(30, 20, 60, 190)}
	software := raster.Renderer{Sprites: map[string]image.Image{}}
	r := Renderer{Sprites: map[string]*ebiten.Image{}}
	defer r.Release()
	got := onGPU(t, under, func(dst *ebiten.Image) {
		for _, name := range []string{"a", "b", "c"} {
			r.Draw(dst, batches)
			if err := r.Err(); err == nil || !strings.Contains(err.Error(), `"`+name+`"`) {
				t.Errorf("got %v, want an error that names %s", err, name)
			}
			software.Sprites[name] = sheet.SubImage(parts[name])
			r.Sprites[name] = ebiten.NewImageFromImage(sheet).SubImage(parts[name]).(*ebiten.Image)
		}
		r.Draw(dst, batches)
	})
	alike(t, under, got, inSoftware(t, software, under, batches))
}

// shaderOf returns a game's shader that has some declarations, and returns one expression.
func shaderOf(declarations, result string) *Shader {
	return must(NewShader([]byte("package main\n" + declarations + "\nfunc " + shadeSignature + " { return " + result + " }")))
}

// square is one particle, half a second old, that covers the pixels from 78, 46 up to 178, 146.
func square(material string) []mote.Batch {
	return play(compile(2, `{"bursts": [{"time": 0, "count": 1}], "lifetime": 2, "size": 100, "sprite": "square", "color": "#336699",
		"material": {"shader": "mine", `+material+`}}`), 31).Batches(camera(2))
}

func TestAGamesShaderGetsItsInputs(t *testing.T) {
	batches := square(`"gradient": [[0, "#ff8000"]], "custom": [[0, -1], [1, 3]]`)
	age, random, custom, _ := batches[0].Shading()
	under, window := backdrop(true), image.Rect(60, 20, 200, 150)
	rgb := func(c color.RGBA) [3]float32 {
		return [3]float32{float32(c.R) / 255, float32(c.G) / 255, float32(c.B) / 255}
	}
	cases := []struct {
		result string
		want   [3]float32 // at the pixel 100, 120
	}{
		{"result", [3]float32{0.2, 0.2, 0}},
		{"texel", [3]float32{1, 0.5, 0}},
		{"color", [3]float32{0.2, 0.4, 0.6}},
		{"vec4(uv, 0, 1)", [3]float32{0.225, 0.745, 0}},
		{"vec4(pixel/255, 0, 1)", [3]float32{100.5 / 255, 120.5 / 255, 0}},
		{"vec4(age, random, custom+0.5, 1)", [3]float32{age[0], random[0], custom[0] + 0.5}},
		{"behind(pixel + vec2(30, -40))", rgb(under.RGBAAt(130, 80))},
		{"behind(pixel + vec2(300, -400))", rgb(under.RGBAAt(199, 20))},
		{"imageAt(1, vec2(1.25, -0.25))", [3]float32{63.5 / 255, 143.5 / 255, 191.5 / 255}},
	}
	source := "package main\nvar Case int\nfunc " + shadeSignature + " {\n"
	for i, c := range cases {
		source += fmt.Sprintf("if Case == %d { return %s }\n", i, c.result)
	}
	mine := must(NewShader([]byte(source + "return vec4(0) }")))
	defer mine.Release()
	r := Renderer{Shaders: map[string]*Shader{"mine": mine}}
	defer r.Release()
	for i, c := range cases {
		got := rgb(onGPU(t, under, func(dst *ebiten.Image) {
			mine.Uniforms = map[string]any{"Case": i}
			mine.Images = [2]*ebiten.Image{ebiten.NewImage(3, 3), ebiten.NewImageFromImage(under)}
			r.Draw(dst.SubImage(window).(*ebiten.Image), batches)
		}).RGBAAt(100, 120))
		for channel := range got {
			if math.Abs(float64(got[channel]-c.want[channel])) > 1.5/255 {
				t.Errorf("%s: got %v, want %v", c.result, got, c.want)
				break
			}
		}
	}
}

func TestAMissingOrReleasedShaderIsLeftOut(t *testing.T) {
	batches, under := square(`"mask": "glow"`), backdrop(true)
	compare(t, under, batches)
	mine := shaderOf("", "vec4(1)")
	mine.Release()
	shared.Shaders = map[string]*Shader{"mine": mine}
	defer clear(shared.Shaders)
	compare(t, under, batches)
}

func TestMoreThanFourImagesAreReported(t *testing.T) {
	batches, under := square(`"mask": {"name": "mask"}`), backdrop(true)
	got := onGPU(t, under, func(dst *ebiten.Image) {
		mine := shaderOf("", "behind(pixel).bgra")
		mine.Images = [2]*ebiten.Image{ebiten.NewImage(1, 1), ebiten.NewImage(1, 1)}
		r := Renderer{Shaders: map[string]*Shader{"mine": mine}, Sprites: map[string]*ebiten.Image{"mask": ebiten.NewImage(1, 1)}}
		defer r.Release()
		r.Draw(dst, batches)
		if err := r.Err(); err == nil || !strings.Contains(err.Error(), `"mine" reads more than`) {
			t.Errorf("got %v, want an error that names the shader", err)
		}
	})
	if differing(got, under, 0) > 0 {
		t.Error("the batch was drawn")
	}
}

func TestAShadersErrorsSayWhereTheyAre(t *testing.T) {
	for source, want := range map[string]string{
		"package main\n\nfunc " + shadeSignature + " {\n\treturn colour\n}":                 "4:9",
		"package main\nfunc Fragment(dst vec4, src vec2, color vec4) vec4 { return color }": "must have the function Shade(",
		"package main\nfunc Shade(color vec4) vec4 { return color }":                        shadeSignature,
		"//kage:unit texels\npackage main\nfunc " + shadeSignature + " { return color }":    "must be in pixels",
	} {
		if _, err := NewShader([]byte(source)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s\ngot %v, want %q", source, err, want)
		}
	}
}
