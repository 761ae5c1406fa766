package mote

import (
	"reflect"
	"testing"

	"github.com/motefx/mote/internal/engine/draw"
	"github.com/motefx/mote/internal/engine/events"
	"github.com/motefx/mote/internal/engine/program"
	"github.com/motefx/mote/internal/engine/save"
	"github.com/motefx/mote/internal/engine/scene"
	"github.com/motefx/mote/internal/engine/sim"
)

// sameLayout reports whether two types hold the same kinds of value in the same places, under names that differ at most in case.
func sameLayout(a, b reflect.Type) bool {
	switch {
	case a == b:
		return true
	case a.Kind() != b.Kind() || a.Size() != b.Size():
		return false
	case a.Kind() == reflect.Pointer || a.Kind() == reflect.Slice:
		return sameLayout(a.Elem(), b.Elem())
	case a.Kind() != reflect.Struct:
		return a.ConvertibleTo(b)
	}
	for i := range a.NumField() {
		x, y := a.Field(i), b.Field(min(i, b.NumField()-1))
		if x.Name[1:] != y.Name[1:] || x.Offset != y.Offset || !sameLayout(x.Type, y.Type) {
			return false
		}
	}
	return a.NumField() == b.NumField()
}

func TestPublicStructsHaveTheLayoutOfTheEngines(t *testing.T) {
	for _, pair := range [][2]any{
		{Batch{}, draw.Batch{}}, {Camera{}, scene.Camera{}}, {Line{}, draw.Line{}}, {Loss{}, save.Loss{}},
		{Tiles{}, scene.Tiles{}}, {Effect{}.compiled, program.Source{}},
	} {
		if !sameLayout(reflect.TypeOf(pair[0]), reflect.TypeOf(pair[1])) {
			t.Errorf("%T and %T differ", pair[0], pair[1])
		}
	}
	if sameLayout(reflect.TypeFor[Camera](), reflect.TypeFor[scene.Tiles]()) || reflect.TypeFor[Effect]().NumField() != 1 {
		t.Error("the comparison finds no difference, or an Effect is more than its source")
	}
}

func TestPublicConstantsHaveTheValuesOfTheEngines(t *testing.T) {
	public := [...]uint8{uint8(Collision), uint8(Death), uint8(Arrival), uint8(Finished), uint8(Cue), uint8(Skip), uint8(FastForward), uint8(Restart), uint8(Sprites), uint8(Ribbons), uint8(Meshes), uint8(Low)}
	engine := [...]uint8{
		uint8(events.Collision), uint8(events.Death), uint8(events.Arrival), uint8(events.Finished), uint8(events.Cue),
		uint8(sim.Skip), uint8(sim.FastForward), uint8(sim.Restart), program.Sprites, program.Ribbons, program.Meshes, uint8(len(sim.Tiers) - 1),
	}
	if public != engine || DefaultLayer != scene.DefaultLayer {
		t.Errorf("got %v, and the engine has %v", public, engine)
	}
}
