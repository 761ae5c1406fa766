// Command native prints, as JSON, what the engine gives outside WebAssembly, for
// parity.test.ts to compare with.
package main

import (
	"encoding/json"
	"fmt"
	"log"
	"math"
	"os"
	"reflect"
	"time"

	"github.com/motefx/mote"
	"github.com/motefx/mote/effect"
	"github.com/motefx/mote/internal/dev/effecttest"
	"github.com/motefx/mote/presets"
)

// run is an effect after it has played for a second.
type run struct {
	Name       string
	Text       string // empty for a preset
	Dimensions int
	Hash       string
	Drawn      uint32
}

func must[T any](v T, err error) T {
	check(err)
	return v
}

func check(err error) {
	if err != nil {
		log.Fatal(err)
	}
}

func main() {
	var runs []run
	for _, name := range presets.Names() {
		runs = append(runs, play(name, "", must(presets.Load(name))))
	}
	for seed := range uint64(60) {
		random := effecttest.Random
		if seed%4 == 0 {
			random = effecttest.RandomHosted
		}
		def := random(seed, 2+int(seed%3%2))
		runs = append(runs, play(fmt.Sprint("seed ", seed), string(must(effect.Marshal(def))), must(mote.Compile(def))))
	}
	_, fault := effect.Parse("bad.mote.json", []byte(badEffect))
	check(json.NewEncoder(os.Stdout).Encode(map[string]any{
		"Runs": runs, "Tour": tour(), "BadEffect": badEffect, "Fault": fault.Error(),
		"WorldMethods": methods[*mote.World](), "InstanceMethods": methods[mote.Instance](), "EffectMethods": methods[*mote.Effect](),
	}))
}

func methods[T any]() (names []string) {
	for method := range reflect.TypeFor[T]().Methods() {
		names = append(names, method.Name)
	}
	return names
}

const badEffect = "{\"version\": 1,\n \"emitters\": [{\"rat\": 5, \"lifetime\": -2}]}"

func play(name, text string, fx *mote.Effect) run {
	world := must(mote.NewWorld(mote.Config{Capacity: 5000, Seed: 1, Dimensions: fx.Dimensions()}))
	instance := world.Play(fx, mote.PlayOptions{})
	for i := range 40 {
		instance.MoveTo(mote.Vec3{X: float64(i) / 8})
		world.Update(25 * time.Millisecond)
	}
	return run{name, text, fx.Dimensions(), fmt.Sprintf("%016x", world.Hash()), sum(world.Batches(mote.Camera{}))}
}

// sum is a checksum of every column, in the order of the web's Columns.
func sum(batches []mote.Batch) (total uint32) {
	words := func(column []uint32) {
		for _, v := range column {
			total = total*31 + v
		}
	}
	floats := func(columns ...[]float32) {
		for _, column := range columns {
			for _, v := range column {
				total = total*31 + math.Float32bits(v)
			}
		}
	}
	for _, b := range batches {
		along, joined := b.Ribbon()
		floats(b.Position())
		floats(b.Width(), b.Height(), b.Depth(), b.Rotation())
		if b.Len() <= 256 { // beyond that WebAssembly may look colours up
			words(b.Color())
		}
		words(b.Frame())
		floats(b.Orientation())
		floats(along)
		words(joined)
		floats(b.TextureU())
		floats(b.Shading())
		words([]uint32{uint32(b.FirstFrame())})
	}
	return total
}
