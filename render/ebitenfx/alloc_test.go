package ebitenfx

import (
	"maps"
	"runtime"
	"strings"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/motefx/mote"
)

// ownAllocations counts, by function, what this module's own code has allocated.
// Ebitengine allocates for its command queue, so a plain count would not do.
func ownAllocations() map[string]int64 {
	runtime.GC()
	runtime.GC()
	n, _ := runtime.MemProfile(nil, true)
	records := make([]runtime.MemProfileRecord, n+1000)
	n, _ = runtime.MemProfile(records, true)
	counts := map[string]int64{}
	for _, record := range records[:n] {
		for frames, more := runtime.CallersFrames(record.Stack()), true; more; {
			var f runtime.Frame
			if f, more = frames.Next(); strings.HasPrefix(f.Function, "github.com/") {
				if strings.Contains(f.Function, "motefx") && !strings.HasSuffix(f.File, "_test.go") {
					counts[f.Function] += record.AllocObjects
				}
				break
			}
		}
	}
	return counts
}

func TestAFrameAllocatesNothingOfItsOwn(t *testing.T) {
	w := play(compile(3, `
		{"rate": 900, "speed": 1, "spread": 360, "blend": "add"},
		{"rate": 50, "speed": 1, "trail": {"length": 0.2}, "blend": "multiply"},
		{"rate": 50, "speed": 1, "mesh": "shard"},
		{"rate": 5, "speed": 1, "mesh": {"type": "cone", "segments": 8}},
		{"rate": 50, "sprite": "fire", "material": {"mask": "glow", "dissolve": {}, "gradient": [[0, "#f00"]], "shader": "haze"}},
		{"rate": 50, "facing": "plane", "size": 1, "blend": "overlay"}`), 70)
	w.Play(compile(2, `{"rate": 900, "space": "screen", "size": 9, "sprite": {"name": "coin"}}`), mote.PlayOptions{})
	advance(w, 70)
	var (
		r   Renderer
		dst *ebiten.Image
	)
	defer r.Release()
	frame(t, func() {
		dst, r.Sprites = ebiten.NewImage(256, 192), map[string]*ebiten.Image{"coin": ebiten.NewImage(4, 4)}
		haze := shaderOf("var Shift vec2", "behind(pixel+Shift) * imageAt(0, uv)")
		haze.Uniforms, haze.Images[0] = map[string]any{"Shift": []float32{1, 2}}, r.Sprites["coin"]
		r.Shaders = map[string]*Shader{"haze": haze}
	})
	lines := w.DebugLines(nil, camera(3))
	draw := func() {
		r.DrawLines(dst, lines)
		r.Draw(dst, w.Batches(camera(3)))
		r.DrawHUD(dst, w.Stats(), 0, 0)
	}
	defer func(rate int) { runtime.MemProfileRate = rate }(runtime.MemProfileRate)
	runtime.MemProfileRate = 1
	cold := ownAllocations()
	frame(t, draw)
	warm := ownAllocations()
	if maps.Equal(cold, warm) {
		t.Fatal("the first frame's allocations went unseen")
	}
	for range 5 {
		frame(t, draw)
	}
	for function, n := range ownAllocations() {
		if n > warm[function] {
			t.Errorf("%s allocated %d times in 5 frames", function, n-warm[function])
		}
	}
}
