package soak

import (
	"bytes"
	"flag"
	"fmt"
	"image"
	"image/png"
	"runtime/debug"
	"strings"
	"testing"
	"testing/fstest"
	"time"

	"github.com/motefx/mote"
	"github.com/motefx/mote/effect"
)

// The reader's own limits are tested in package effect. These play what is at a limit.

var heavy = flag.Bool("heavy", false, "also try the limits that take gigabytes")

func needsRoom(t *testing.T) {
	if !*heavy {
		t.Skip("it takes gigabytes; `make soak` runs it")
	}
	debug.FreeOSMemory()
}

func refused(t *testing.T, err error, cause string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), cause) {
		t.Errorf("got %v, want an error with %q", err, cause)
	}
}

func worldOf(t *testing.T, config mote.Config) *mote.World {
	t.Helper()
	world, err := mote.NewWorld(config)
	check(t, err)
	t.Cleanup(world.Close)
	return world
}

// frame plays and draws one frame, and returns the entries drawn.
func frame(world *mote.World) (drawn int) {
	world.Step()
	for _, b := range world.Batches(mote.Camera{}) {
		drawn += b.Len()
	}
	return drawn
}

func TestAWorldPlaysAtEachLimitOfItsConfigAndIsRefusedPastIt(t *testing.T) {
	layers := func(n int) (all []mote.Layer) {
		for i := range n {
			all = append(all, mote.Layer{Name: fmt.Sprint(i)})
		}
		return all
	}
	for field, c := range map[string]struct {
		most int
		set  func(*mote.Config, int)
	}{
		"MaxCapacity":  {1 << 24, func(c *mote.Config, n int) { c.Policy, c.MaxCapacity = mote.Grow, n }},
		"MaxInstances": {1_000_000, func(c *mote.Config, n int) { c.MaxInstances = n }},
		"MaxEvents":    {1 << 20, func(c *mote.Config, n int) { c.MaxEvents = n }},
		"MaxTargets":   {1 << 20, func(c *mote.Config, n int) { c.MaxTargets = n }},
		"StepRate":     {10_000, func(c *mote.Config, n int) { c.StepRate = n }},
		"Threads":      {256, func(c *mote.Config, n int) { c.Threads = n }},
		"Layers":       {64, func(c *mote.Config, n int) { c.Layers = layers(n) }},
		"MaxCatchUp":   {3600, func(c *mote.Config, n int) { c.MaxCatchUp = time.Duration(n) * time.Second }},
	} {
		t.Run(field, func(t *testing.T) {
			var config mote.Config
			c.set(&config, c.most+1)
			_, err := mote.NewWorld(config)
			refused(t, err, field)
			c.set(&config, c.most)
			world := worldOf(t, config)
			world.Play(compile(t, `{"bursts": [{"count": 5}]}`), mote.PlayOptions{})
			if drawn := frame(world); drawn != 5 {
				t.Errorf("it drew %d particles, want 5", drawn)
			}
		})
	}
}

func TestTheLargestRatesAndBurstsCostASmallWorldOnlyItsCapacity(t *testing.T) {
	const emitter = `{"rate": 10000000, "bursts": [{"count": 10000000}]}`
	world := worldOf(t, mote.Config{Capacity: 1000, StepRate: 100})
	world.Play(compile(t, strings.Repeat(emitter+",", 255)+emitter), mote.PlayOptions{})
	drawn := frame(world)
	if s := world.Stats(); drawn != 1000 || s.Dropped != 256*10_100_000-1000 {
		t.Errorf("it drew %d particles and dropped %d", drawn, s.Dropped)
	}
}

func TestAGridTakesItsMostCellsAndNoMore(t *testing.T) {
	world := worldOf(t, mote.Config{})
	check(t, world.SetTiles("map", mote.Tiles{CellSize: 1, Columns: 2048, Rows: 2048}))
	refused(t, world.SetTiles("map", mote.Tiles{CellSize: 1, Columns: 1<<22 + 1, Rows: 1}), "4194304")
	if !world.SetTile("map", 2047, 2047, 0, true) {
		t.Error("the last cell is missing")
	}
}

func TestACoordinatePastABillionIsRefused(t *testing.T) {
	world, fx := worldOf(t, mote.Config{}), compile(t, `{"rate": 1}`)
	if !world.Play(fx, mote.PlayOptions{Position: mote.Vec3{X: 1e9}}).Alive() || world.Play(fx, mote.PlayOptions{Position: mote.Vec3{X: 1e9 + 1}}).Alive() {
		t.Error("the limit is not at a billion")
	}
}

func TestAWorldOverTwoGibibytesIsRefusedBeforeItAllocates(t *testing.T) {
	_, err := mote.NewWorld(mote.Config{Capacity: 1<<24 + 1})
	refused(t, err, "Capacity")
	refused(t, worldOf(t, mote.Config{Capacity: 1 << 24}).Preload(compile(t, `{"trail": {"points": 64}}`)), "2 GiB")
}

func TestTheLargestWorldFills(t *testing.T) {
	needsRoom(t)
	world := worldOf(t, mote.Config{Capacity: 1 << 24})
	fx := compile(t, `{"bursts": [{"count": 10000000}, {"count": 6777217}]}`)
	check(t, world.Preload(fx))
	world.Play(fx, mote.PlayOptions{})
	if drawn := frame(world); drawn != 1<<24 || world.Stats().Dropped != 1 {
		t.Errorf("it drew %d particles and dropped %d", drawn, world.Stats().Dropped)
	}
}

func TestAMillionInstancesPlay(t *testing.T) {
	needsRoom(t)
	const most = 1_000_000
	world, fx := worldOf(t, mote.Config{Capacity: most, MaxInstances: most}), compile(t, `{"bursts": [{"count": 1}]}`)
	for i := range most + 1 {
		if world.Play(fx, mote.PlayOptions{}); i%100_000 == 0 {
			world.Step() // a step has room for 262,144 runs of births
		}
	}
	if drawn := frame(world); drawn != most || world.Stats().Refused != 1 {
		t.Errorf("it drew %d particles, with %+v", drawn, world.Stats())
	}
}

func TestTheLargestImageLoads(t *testing.T) {
	needsRoom(t)
	load := func(width, height int) error {
		var file bytes.Buffer
		check(t, (&png.Encoder{CompressionLevel: png.BestSpeed}).Encode(&file, image.NewGray(image.Rect(0, 0, width, height))))
		_, err := mote.Load(fstest.MapFS{
			"fx":    {Data: []byte(`{"version": 1, "emitters": [{"sprite": {"image": "a.png"}}]}`)},
			"a.png": {Data: file.Bytes()},
		}, "fx")
		return err
	}
	check(t, load(8192, 8192))
	refused(t, load(1, 8193), "limit of 8,192")
}

func compile(t *testing.T, emitters string) *mote.Effect {
	t.Helper()
	def, err := effect.Parse("soak", []byte(`{"version": 1, "emitters": [`+emitters+`]}`))
	check(t, err)
	fx, err := mote.Compile(def)
	check(t, err)
	return fx
}
