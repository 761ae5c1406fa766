package ebitenfx

import (
	"flag"
	"fmt"
	"image"
	"image/color"
	"runtime"
	"strings"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/motefx/mote"
	"github.com/motefx/mote/atlas"
	"github.com/motefx/mote/effect"
	"github.com/motefx/mote/presets"
	"github.com/motefx/mote/render/raster"
)

// scatter is most of an emitter: overlapping sprites of many sizes, turns and colours.
const scatter = `"bursts": [{"time": 0, "count": 60}], "shape": {"type": "rect", "size": [240, 180]},
	"size": [2, 70], "rotation": [0, 360], "color": ["#ff402080", "#30c0ff"]`

func TestBlendsMatchTheSoftwareRenderer(t *testing.T) {
	for _, blend := range []string{"normal", "add", "screen", "multiply", "overlay"} {
		for _, opaque := range []bool{true, false} {
			for _, brightness := range []float64{1, 2.5} {
				t.Run(fmt.Sprintf("%s/opaque=%v/brightness=%v", blend, opaque, brightness), func(t *testing.T) {
					emitter := `{` + scatter + `, "sprite": "fire"`
					if blend == "overlay" { // exact only where they do not overlap
						emitter = `{"bursts": [{"time": 0, "count": 8}], "spread": 360, "evenSpread": true, "speed": 450,
							"size": 50, "color": ["#ff402080", "#30c0ff"], "sprite": "circle"`
					}
					fx := compile(2, fmt.Sprintf(`%s, "blend": %q, "brightness": %v}`, emitter, blend, brightness))
					compare(t, backdrop(opaque), play(fx, 10).Batches(camera(2)))
				})
			}
		}
	}
}

func TestOverlappingOverlayIsFlattenedFirst(t *testing.T) {
	emitter := `{` + scatter + `, "sprite": "circle", "blend": %q}`
	under := backdrop(true)
	flat := inSoftware(t, raster.Renderer{}, image.NewRGBA(under.Rect), play(compile(2, fmt.Sprintf(emitter, "normal")), 10).Batches(camera(2)))
	whole := compile(2, `{"bursts": [{"time": 0, "count": 1}], "size": "native", "sprite": {"name": "flat"}, "blend": "overlay"}`)
	want := inSoftware(t, raster.Renderer{Sprites: map[string]image.Image{"flat": flat}}, under, play(whole, 10).Batches(camera(2)))

	batches := play(compile(2, fmt.Sprintf(emitter, "overlay")), 10).Batches(camera(2))
	alike(t, under, onGPU(t, under, func(dst *ebiten.Image) { shared.Draw(dst, batches) }), want)
}

func TestBlendFactorsMatchTheSoftwareRenderer(t *testing.T) {
	for factor := range factors {
		for _, pair := range []effect.BlendFactors{{Source: factor, Destination: "src-alpha"}, {Source: "src-alpha", Destination: factor}} {
			t.Run(fmt.Sprint(pair), func(t *testing.T) {
				def := compile(2, `{"bursts": [{"time": 0, "count": 1}], "size": 150, "color": "#ff9040c0"}`).Definition()
				def.Emitters[0].BlendFactors = &pair
				batches, under := play(must(mote.Compile(def)), 10).Batches(camera(2)), backdrop(false)
				got := onGPU(t, under, func(dst *ebiten.Image) { shared.Draw(dst, batches) })
				for i := 0; i < len(got.Pix); i += 4 { // an image.RGBA has no more colour than alpha
					got.Pix[i+3] = max(got.Pix[i], got.Pix[i+1], got.Pix[i+2], got.Pix[i+3])
				}
				alike(t, under, got, inSoftware(t, raster.Renderer{}, under, batches))
			})
		}
	}
}

func TestPresetsMatchTheSoftwareRenderer(t *testing.T) {
	for _, name := range presets.Names() {
		t.Run(name, func(t *testing.T) {
			fx, steps := must(presets.Load(name)), 70
			if _, finite := fx.Duration(); finite {
				steps = 16
			}
			cam := camera(fx.Dimensions())
			cam.Zoom, cam.Rotation = 0.7, 10
			compare(t, backdrop(true), play(fx, steps).Batches(cam))
		})
	}
}

func TestGeometryMatchesTheSoftwareRenderer(t *testing.T) {
	const spray = `"bursts": [{"time": 0, "count": 20}], "spread": 360, "color": ["#ff402080", "#30c0ff"], `
	for name, fx := range map[string]*mote.Effect{
		"pixel art": compile(2, `{`+scatter+`, "sprite": {"builtin": "sparkle", "filter": "nearest", "anchor": [0, 1]}}`),
		"ribbons":   compile(2, `{`+spray+`"speed": 400, "gravity": [0, 900], "size": 14, "trail": {"length": 0.3}}`),
		"many bright ribbons that taper": compile(2, `{"bursts": [{"time": 0, "count": 200}], "spread": 360, "speed": [200, 500],
			"shape": {"type": "circle", "radius": 80}, "size": 30, "color": "#30609040", "brightness": 2, "sprite": "fire",
			"trail": {"length": 0.2, "points": 12, "widthOverLength": [[0, 1], [1, 0]]}}`),
		"decals": compile(2, `{`+spray+`"speed": 400, "colliders": [{"type": "sphere", "center": [60, 0], "radius": 40, "response": "die"}],
			"children": [{"on": "collision", "emitter": "1", "alignToSurface": true}]}, {"size": 30, "sprite": "missile"}`),
		"smooth blades":      compile(2, `{`+spray+`"speed": 400, "gravity": [0, 900], "size": 14, "trail": {"smooth": true, "axis": [1, 1]}}`),
		"flat ribbons in 3D": compile(3, `{`+spray+`"speed": 5, "gravity": [0, -9, 0], "size": 0.2, "trail": {"smooth": true, "facing": "plane"}}`),
		"beams textured by length": compile(2, `{"bursts": [{"count": 3}], "offset": [-100, 0], "size": 20, "trail": {"follow": "beam",
			"end": [100, 30], "curve": [0, -40], "jitter": 25, "branches": 2, "sprite": "energy", "textureLength": 50}}`),
		"links":       compile(2, `{`+spray+`"speed": [50, 400], "size": 1, "links": {"distance": 70}}`),
		"links in 3D": compile(3, `{`+spray+`"speed": [1, 4], "size": 0.01, "links": {"distance": 0.8, "width": 0.02}}`),
		"ribbons in 3D": compile(3, `{`+spray+`"speed": 5, "gravity": [0, -9, 0], "size": 0.1,
			"trail": {"length": 0.3}}`),
		"meshes": compile(3, `{`+spray+`"speed": 3, "size": 0.3, "spin": 300, "mesh": "cube"}`),
		"arcs": compile(2, `{`+spray+`"speed": 300, "size": 70, "spin": 300, "sprite": "ribbon",
			"mesh": {"type": "arc", "tilt": 40, "taper": [[0, 0], [1, 1]], "colorAround": [[0, "#fff0"], [1, "#fff"]]}}`),
		"spheres":                   compile(3, `{`+spray+`"speed": 4, "size": 0.6, "spin": 300, "sprite": "smoke", "mesh": {"type": "sphere", "outlineFade": 0.5}}`),
		"a cylinder around the eye": compile(3, `{"bursts": [{"time": 0, "count": 1}], "size": 12, "sprite": "snowflake", "mesh": "cylinder"}`),
		"rings that scroll and dissolve": compile(2, `{`+spray+`"speed": 300, "size": 90, "lifetime": [0.4, 1], "sprite": "noise", "mesh": "ring",
			"material": {"tiles": [3, 1], "scroll": [1, 0], "randomOffset": [1, 1], "dissolve": {"softness": 0.2}}}`),
		"a floor through the near plane": compile(3, `{"bursts": [{"time": 0, "count": 1}], "size": 5, "facing": "plane",
			"sprite": "snowflake"}`),
	} {
		t.Run(name, func(t *testing.T) { compare(t, backdrop(true), play(fx, 15).Batches(camera(fx.Dimensions()))) })
	}
}

func TestTheGamesSubImagesSnapToPixels(t *testing.T) {
	sheet, region := backdrop(true), image.Rect(40, 30, 51, 38)
	fx := compile(2, `{"bursts": [{"time": 0, "count": 40}], "shape": {"type": "rect", "size": [240, 180]},
		"size": "native", "sprite": {"name": "coin", "grid": [1, 2]}}`)
	batches, under := play(fx, 40).Batches(camera(2)), backdrop(false)
	want := inSoftware(t, raster.Renderer{Snap: true, Sprites: map[string]image.Image{"coin": sheet.SubImage(region)}}, under, batches)
	got := onGPU(t, under, func(dst *ebiten.Image) {
		coin := ebiten.NewImageFromImage(sheet).SubImage(region).(*ebiten.Image)
		r := Renderer{Snap: true, Sprites: map[string]*ebiten.Image{"coin": coin}}
		defer r.Release()
		r.Draw(dst, batches)
	})
	if n := differing(got, want, 0); n > 0 || differing(under, want, 0) == 0 {
		t.Errorf("%d pixels differ from the software renderer's", n)
	}
}

func TestSubImageTargetClips(t *testing.T) {
	fx := compile(2, `{`+scatter+`, "blend": "multiply"}, {"bursts": [{"time": 0, "count": 1}], "size": 250, "blend": "overlay"}`)
	batches, under, window := play(fx, 10).Batches(camera(2)), backdrop(false), image.Rect(70, 20, 200, 150)
	want := clone(under)
	if err := (raster.Renderer{}).Draw(want.SubImage(window).(*image.RGBA), batches); err != nil {
		t.Fatal(err)
	}
	alike(t, under, onGPU(t, under, func(dst *ebiten.Image) {
		var r Renderer
		defer r.Release()
		r.Draw(dst.SubImage(window).(*ebiten.Image), batches)
	}), want)
}

func TestMissingSpriteIsReportedAndTheRestIsDrawn(t *testing.T) {
	batches := play(compile(2, `{`+scatter+`, "sprite": {"name": "coin"}}, {`+scatter+`}`), 10).Batches(camera(2))
	under := backdrop(true)
	got := onGPU(t, under, func(dst *ebiten.Image) { shared.Draw(dst, batches) })
	if err := shared.Err(); err == nil || !strings.Contains(err.Error(), `"coin"`) {
		t.Errorf("got %v, want an error that names the sprite", err)
	}
	alike(t, under, got, inSoftware(t, raster.Renderer{}, under, batches[1:]))
}

func TestAllOfALargeBatchIsDrawn(t *testing.T) {
	const n = 100_000
	w := must(mote.NewWorld(mote.Config{Capacity: n}))
	w.Play(compile(2, `{"bursts": [{"time": 0, "count": 100000}], "shape": {"type": "rect", "size": [250, 190]},
		"size": 1, "color": "#ffffff01", "sprite": "square", "blend": "add"}`), mote.PlayOptions{})
	advance(w, 2)
	batches := w.Batches(camera(2))
	got := onGPU(t, image.NewRGBA(backdrop(true).Rect), func(dst *ebiten.Image) {
		r := Renderer{Snap: true}
		defer r.Release()
		r.Draw(dst, batches)
	})
	sum := 0
	for i := 3; i < len(got.Pix); i += 4 {
		sum += int(got.Pix[i])
	}
	if len(batches) != 1 || sum != n {
		t.Errorf("%d batches drew %d quads, want 1 and %d", len(batches), sum, n)
	}
}

func TestSmokeKeepsItsOrderAsParticlesDie(t *testing.T) {
	w := play(compile(2, `{"rate": 200, "lifetime": [0.2, 0.6], "shape": {"type": "circle", "radius": 50},
		"size": 50, "color": ["#f00", "#0ff"], "sprite": "circle"}`), 30)
	for range 5 {
		advance(w, 3)
		compare(t, backdrop(true), w.Batches(camera(2)))
	}
}

func TestTheGamesOwnDrawingGoesOnUnchanged(t *testing.T) {
	fx := compile(2, `{`+scatter+`, "blend": "multiply"}`)
	batches, under := play(fx, 10).Batches(camera(2)), backdrop(true)
	glass := func(dst *ebiten.Image) {
		pane := ebiten.NewImage(256, 100)
		pane.Fill(color.RGBA{0, 80, 0, 128})
		dst.DrawImage(pane, nil)
	}
	got := onGPU(t, under, func(dst *ebiten.Image) {
		glass(dst)
		shared.Draw(dst, batches)
		glass(dst)
	})
	alike(t, under, got, onGPU(t, inSoftware(t, raster.Renderer{}, onGPU(t, under, glass), batches), glass))
}

func gpuMemory() int64 {
	var info ebiten.DebugInfo
	ebiten.ReadDebugInfo(&info)
	return info.TotalGPUImageMemoryUsageInBytes
}

func glyphs(text string) *mote.Effect {
	def := compile(2, `{`+scatter+`, "blend": "overlay"}`).Definition()
	def.Emitters[0].Sprite.Builtin, def.Emitters[0].Sprite.Glyphs = "", text
	return must(mote.CompileWith(def, atlas.Files(nil, "")))
}

// Each release costs a compiling of shaders, so the full thousand are left to `make soak`.
var releases = flag.Int("releases", 20, "how many times the renderer is released")

func TestReleaseReturnsAllMemory(t *testing.T) {
	batches, under := play(glyphs("0123456789"), 10).Batches(camera(2)), backdrop(true)
	var r Renderer
	draw := func(dst *ebiten.Image) {
		r.Draw(dst, batches)
		r.Release()
	}
	first := onGPU(t, under, draw)
	// The cycles read no pixels back, since Ebitengine's own heap grows in frames that upload and read.
	var dst *ebiten.Image
	frame(t, func() { dst = ebiten.NewImage(256, 192) })
	defer dst.Deallocate()
	cycle := func(times int) (gpu, heap int64) {
		for range times {
			frame(t, func() { draw(dst) })
		}
		frame(t, func() { gpu = gpuMemory() })
		var stats runtime.MemStats
		runtime.GC()
		runtime.ReadMemStats(&stats)
		return gpu, int64(stats.HeapAlloc)
	}
	gpuBefore, heapBefore := cycle(4)
	gpu, heap := cycle(*releases)
	if gpu > gpuBefore || heap > heapBefore+2<<20 {
		t.Errorf("GPU memory went from %d to %d bytes, and the heap from %d to %d", gpuBefore, gpu, heapBefore, heap)
	}
	if n := differing(first, onGPU(t, under, draw), 1); n > 0 {
		t.Errorf("%d pixels differ after Release", n)
	}
}

func TestTexturesOfDroppedEffectsAreFreed(t *testing.T) {
	var r Renderer
	defer r.Release()
	for i := range 10 {
		batches := play(glyphs(fmt.Sprint(i)), 2).Batches(camera(2))
		runtime.GC()
		onGPU(t, backdrop(true), func(dst *ebiten.Image) { r.Draw(dst, batches) })
	}
	if n := len(r.textures); n > 2 {
		t.Errorf("it holds %d textures for one live effect", n)
	}
}
