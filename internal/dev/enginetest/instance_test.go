package enginetest

import (
	"bytes"
	"encoding/base64"
	"fmt"
	"image"
	"image/color"
	"image/png"
	"math"
	"runtime"
	"slices"
	"strings"
	"testing"
	"testing/fstest"
	"time"
	"weak"

	"github.com/motefx/mote"
	"github.com/motefx/mote/atlas"
)

const spray = `"rate": 90, "bursts": [{"count": 9}], "shape": {"type": "circle"}, "spread": 360, "speed": [20, 80], "lifetime": [0.5, 1], "gravity": [0, 30], "drag": 0.3, "size": [4, 9]`

// ownParticles returns an instance's particles without their handle, so that worlds can be compared.
func ownParticles(w *mote.World, instance mote.Instance) (list []mote.Particle) {
	for _, p := range particles(w) {
		if p.Instance == instance {
			p.Instance = mote.Instance{}
			list = append(list, p)
		}
	}
	return list
}

func sameParticles(t *testing.T, got, want []mote.Particle) {
	t.Helper()
	if len(want) == 0 || !slices.Equal(got, want) {
		t.Errorf("%d particles differ from the %d wanted", len(got), len(want))
	}
}

// meddle changes everything about an instance that leaves it playing.
func meddle(i mote.Instance) {
	i.Teleport(xy(-40, 7))
	i.MoveTo(xy(300, 200))
	i.SetRotation(33)
	i.SetOrientation(mote.AxisAngle(xyz(1, 2, 3), 50))
	i.SetScale(3)
	i.SetMirror(true)
	i.SetTint(color.NRGBA{R: 200, A: 100})
	i.SetSortKey(5)
	i.SetApart(true)
	i.SetParameter("power", 4)
	i.SetTargets([]mote.Target{{Position: xy(9, 9)}})
	i.Seek(time.Second)
	i.SetTimeScale(1.7)
	i.Burst("", 5)
}

func TestNothingCarriesOverInAReusedSlot(t *testing.T) {
	before := fxWith(t, `"parameters": {"power": 1}`, spray+`, "color": "#f00", "sprite": "star", "ratePerDistance": 1, "targets": {}, "trail": {}`)
	next := fxWith(t, `"parameters": {"power": 1}`, spray+`, "scaleBy": {"rate": "power"}`)
	for _, fx := range []*mote.Effect{next, before} {
		clean, want := play(t, fx, mote.PlayOptions{Seed: 5})
		run(clean, 0.5)

		w := newWorld(t, mote.Config{MaxInstances: 1}, before, next)
		old := w.Play(before, mote.PlayOptions{})
		meddle(old)
		run(w, 0.3)
		old.Pause()
		old.Kill()
		steps(w, 1)
		got := w.Play(fx, mote.PlayOptions{Seed: 5})
		run(w, 0.5)
		sameParticles(t, ownParticles(w, got), ownParticles(clean, want))
		equal(t, "hash", w.Hash(), clean.Hash())
		equal(t, "frame", w.Batches(mote.Camera{})[0].FirstFrame(), clean.Batches(mote.Camera{})[0].FirstFrame())
	}
}

func TestEndedInstanceLeavesItsSuccessorAlone(t *testing.T) {
	fx := fxWith(t, `"parameters": {"power": 1}`, spray+`, "scaleBy": {"rate": "power"}, "targets": {"points": [[50, 50]]}`)
	clean, want := play(t, fx, mote.PlayOptions{Seed: 5})
	w := newWorld(t, mote.Config{MaxInstances: 1})
	old := w.Play(fx, mote.PlayOptions{})
	old.Kill()
	steps(w, 1)
	got := w.Play(fx, mote.PlayOptions{Seed: 5})
	refused := w.Play(fx, mote.PlayOptions{})
	for _, stale := range []mote.Instance{old, refused, {}, w.Instance(old.ID()), w.Instance(math.MaxUint64)} {
		steps(w, 5)
		steps(clean, 5)
		meddle(stale)
		stale.ReleaseTargets()
		stale.Resume()
		stale.Pause()
		stale.Stop()
		stale.Kill()
		low, high := stale.Bounds()
		if stale.Alive() || stale.Active() != 0 || stale.Effect() != nil || stale.Seed() != 0 || low != high || stale.Position() != low {
			t.Errorf("the ended instance %x still answers", stale.ID())
		}
	}
	sameParticles(t, ownParticles(w, got), ownParticles(clean, want))
	equal(t, "found by its ID", w.Instance(got.ID()), got)
	equal(t, "the world's instances", slices.Equal(slices.Collect(w.Instances()), []mote.Instance{got}), true)
}

func TestSeeds(t *testing.T) {
	fx := fx2D(t, spray)
	w, first := play(t, fx, mote.PlayOptions{})
	second, replay := w.Play(fx, mote.PlayOptions{}), w.Play(fx, mote.PlayOptions{Seed: first.Seed()})
	run(w, 0.4)
	sameParticles(t, ownParticles(w, replay), ownParticles(w, first))
	for _, p := range ownParticles(w, second) {
		if slices.ContainsFunc(ownParticles(w, first), func(q mote.Particle) bool { return q.Velocity == p.Velocity }) {
			t.Fatal("two plays with no seed share a particle")
		}
	}
	hashes := map[uint64]bool{}
	for _, seed := range []uint64{0, 1, 2, 1 << 32, math.MaxUint64} {
		w := newWorld(t, mote.Config{Seed: seed})
		w.Play(fx, mote.PlayOptions{})
		steps(w, 1)
		hashes[w.Hash()] = true
	}
	equal(t, "patterns from five world seeds", len(hashes), 5)
}

func TestNeighboursDoNotChangeASeededInstance(t *testing.T) {
	for _, extra := range []string{``, `, "space": "local"`, `, "blend": "add"`, `, "noise": {}, "colliders": [{"type": "plane", "point": [0, 20]}]`} {
		a, b := fx2D(t, spray+extra), fx2D(t, spray+`, "trail": {}`)
		alone, want := play(t, a, mote.PlayOptions{Seed: 7})
		w := newWorld(t, mote.Config{Seed: 99})
		w.Play(b, mote.PlayOptions{})
		sibling := w.Play(a, mote.PlayOptions{})
		got := w.Play(a, mote.PlayOptions{Seed: 7})
		for _, change := range []func(mote.Instance){meddle, mote.Instance.Pause, mote.Instance.Kill} {
			change(sibling)
			run(w, 0.5)
			run(alone, 0.5)
			sameParticles(t, ownParticles(w, got), ownParticles(alone, want))
		}
	}
}

func TestPlaceInABlockChangesNoBit(t *testing.T) {
	fx := fx2D(t, `"rate": 50000, "duration": 0.05, "noise": {"speed": 7}, "evenSpread": true, "spread": 90, "speed": [1, 9], "groups": {"count": 7}`)
	alone, want := play(t, fx, mote.PlayOptions{Seed: 7})
	w, _ := play(t, fx, mote.PlayOptions{})
	got := w.Play(fx, mote.PlayOptions{Seed: 7})
	run(w, 0.1)
	run(alone, 0.1)
	sameParticles(t, ownParticles(w, got), ownParticles(alone, want))
}

func TestDroppedBirthsDoNotChangeLaterOnes(t *testing.T) {
	fx := fx2D(t, `"rate": 60, "speed": [0, 99], "spread": 360, "lifetime": 0.5`)
	roomy, want := play(t, fx, mote.PlayOptions{Seed: 3})
	w := newWorld(t, mote.Config{Capacity: 40})
	w.Play(fx2D(t, burstOf(40)+`"lifetime": 0.5`), mote.PlayOptions{})
	steps(w, 1)
	got := w.Play(fx, mote.PlayOptions{Seed: 3})
	run(w, 1.5)
	run(roomy, 1.5)
	equal(t, "some were dropped", w.Stats().Dropped > 0, true)
	sameParticles(t, ownParticles(w, got), ownParticles(roomy, want))
}

func TestOneShotFinishesOnceAfterItsLastChild(t *testing.T) {
	fx := fx2D(t, single+`"lifetime": 0.5, "children": [{"on": "death", "emitter": "1", "count": 3}]`, `"lifetime": 1`)
	w := newWorld(t, mote.Config{MaxInstances: 1})
	for range 2 {
		instance := w.Play(fx, mote.PlayOptions{Position: xy(3, 4)})
		equal(t, "events before its end", len(run(w, 89.0/60)), 0)
		equal(t, "children", instance.Active(), 3)
		steps(w, 1)
		equal(t, "alive", instance.Alive(), false)
		if want := []mote.Event{{Kind: mote.Finished, Step: uint64(w.Stats().Steps), Instance: instance, Position: xy(3, 4)}}; !slices.Equal(w.Events(), want) {
			t.Errorf("events: got %v, want %v", w.Events(), want)
		}
		equal(t, "events after its end", len(run(w, 1)), 0)
	}
}

func TestStopLetsParticlesLiveOn(t *testing.T) {
	w, instance := play(t, fx2D(t, `"rate": 10, "children": [{"on": "death", "emitter": "1"}]`, `"lifetime": 1`), mote.PlayOptions{})
	run(w, 0.5)
	instance.Stop()
	run(w, 1.25)
	equal(t, "children", len(particlesOf(w, "1")), 5)
	equal(t, "alive", instance.Alive(), true)
	equal(t, "finished", len(ofKind(run(w, 1), mote.Finished)), 1)
	equal(t, "births", w.Stats().Emitted, 10)
}

func TestKillReturnsEveryParticleAndBlock(t *testing.T) {
	fx := fx2D(t,
		`"rate": 900, "speed": 90, "lifetime": 0.7, "trail": {}, "events": ["death"], "children": [{"on": "death", "emitter": "1", "count": 2}, {"on": "path", "spacing": 30, "emitter": "2"}]`,
		`"blend": "add"`, `"trail": {"follow": "instance"}`)
	w, instance := play(t, fx, mote.PlayOptions{})
	run(w, 1)
	equal(t, "blocks are in use", blocksInUse(w) >= 5, true)
	births := w.Stats().Emitted
	instance.Kill()
	equal(t, "active", w.Stats().Active, 0)
	equal(t, "batches", len(w.Batches(mote.Camera{})), 0)
	equal(t, "blocks in use", blocksInUse(w), 0)
	events := run(w, 1)
	equal(t, "events", len(events), 1)
	equal(t, "finished", len(ofKind(events, mote.Finished)), 1)
	equal(t, "births", w.Stats().Emitted, births)
}

func TestPauseAndTimeScale(t *testing.T) {
	fx := fx2D(t, `"rate": 10, "speed": 60, "direction": 0, "lifetime": 9`)
	w, instance := play(t, fx, mote.PlayOptions{})
	clock := 0.0
	for _, c := range []struct {
		change func()
		pace   float64
	}{
		{instance.Pause, 0}, {instance.Resume, 1}, {func() { instance.SetTimeScale(0.5) }, 0.5},
		{instance.Pause, 0}, {instance.Resume, 0.5}, {func() { instance.SetTimeScale(3) }, 3},
	} {
		c.change()
		run(w, 1)
		clock += c.pace
		list := particles(w)
		equal(t, "particles", len(list), int(10*clock))
		for k, p := range list {
			age := clock - float64(k+1)/10
			near(t, "age", p.Age, age, 1e-4)
			nearVec(t, "position", p.Position, xy(60*age, 0), 0.01)
		}
	}
	instance.Pause()
	w.Update(frame * 3 / 2)
	nearVec(t, "a paused particle is drawn", drawnAt(soleBatch(t, w), 0), particles(w)[0].Position, 0)
}

func TestBurstOnDemand(t *testing.T) {
	fx := fx2D(t, `"name": "a", "speed": [1, 99], "children": [{"on": "death", "emitter": "child"}]`, `"name": "b"`, `"name": "child"`)
	w, instance := play(t, fx, mote.PlayOptions{})
	run(w, 3)
	instance.MoveTo(xy(50, 60))
	instance.Burst("", 2)
	instance.Burst("a", 2)
	instance.Burst("none such", 2)
	instance.Burst("b", -1)
	speeds := map[mote.Vec3]bool{}
	for _, p := range particlesOf(w, "a") {
		nearVec(t, "position", p.Position, xy(50, 60), 0)
		speeds[p.Velocity] = true
	}
	equal(t, "different particles of a", len(speeds), 4)
	equal(t, "all particles", instance.Active(), 6)
	run(w, 3)
	equal(t, "it waits for more", instance.Alive(), true)
	instance.Stop()
	equal(t, "once stopped", instance.Alive(), false)
}

func TestOneShotOffScreenDoesNotPlayLate(t *testing.T) {
	w, instance := play(t, fx2D(t, `"bursts": [{"time": 1, "count": 50}], "pauseDistance": 10`), mote.PlayOptions{Position: xy(9000, 0)})
	camera := mote.Camera{Width: 800, Height: 600}
	w.SetView(camera)
	run(w, 5)
	camera.Position = xy(9000, 0)
	w.SetView(camera)
	for range 120 {
		steps(w, 1)
		equal(t, "batches", len(w.Batches(camera)), 0)
	}
	equal(t, "alive", instance.Alive(), false)
}

func TestSparkTakesThePlaceOfTheOldestDust(t *testing.T) {
	w := newWorld(t, mote.Config{Capacity: 120, Policy: mote.Replace})
	w.Play(fx2D(t, `"name": "dust", "rate": 120, "duration": 1, "lifetime": 9, "priority": 10`), mote.PlayOptions{})
	run(w, 1)
	spark := w.Play(fx2D(t, burstOf(25)+`"priority": 80`), mote.PlayOptions{})
	run(w, 0.5)
	equal(t, "the spark", spark.Active(), 25)
	dust := particlesOf(w, "dust")
	equal(t, "dust", len(dust), 95)
	near(t, "birth of the oldest left", 1.5-dust[0].Age, 26.0/120, 1e-4)
}

// pngURI returns a blank picture as a data: URI.
func pngURI(t *testing.T, width, height int) string {
	t.Helper()
	var file bytes.Buffer
	must(t, png.Encode(&file, image.NewGray(image.Rect(0, 0, width, height))))
	return "data:image/png;base64," + base64.StdEncoding.EncodeToString(file.Bytes())
}

func TestUnloadLetsGoOfEffectsAndTheirImages(t *testing.T) {
	count, picture := 1000, pngURI(t, 2, 2)
	if testing.Short() {
		count = 50
	}
	w := newWorld(t, mote.Config{Capacity: 500, MaxInstances: 8, MaxEvents: 8}, fx2D(t, spray))
	room := engineOf(w).Store.Arena.Floats()
	var effects []weak.Pointer[mote.Effect]
	var sheets []weak.Pointer[atlas.Sheet]
	for i := range count {
		fx := fx2D(t, fmt.Sprintf(`"rate": %d, "noise": {}, "sprite": {"image": %q}`, 100+i, picture))
		w.Play(fx, mote.PlayOptions{})
		steps(w, 2)
		effects, sheets = append(effects, weak.Make(fx)), append(sheets, weak.Make(soleBatch(t, w).Material().Sheet))
		w.Unload(fx)
	}
	runtime.GC()
	for i := range count {
		if effects[i].Value() != nil || sheets[i].Value() != nil {
			t.Fatalf("effect %d of %d, or its sheet, is still held", i+1, count)
		}
	}
	equal(t, "floats in the arena", engineOf(w).Store.Arena.Floats(), room)
	equal(t, "active", w.Stats().Active, 0)
}

func TestWhatCannotPlayIsRefusedWithAReason(t *testing.T) {
	w := newWorld(t, mote.Config{})
	for cause, fx := range map[string]*mote.Effect{"is 3D": fx3D(t, `"rate": 1`), "is nil": nil, "Load or Compile": {}} {
		if err := w.Preload(fx); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("Preload: got %v, want an error with %q", err, cause)
		}
		equal(t, "alive", w.Play(fx, mote.PlayOptions{}).Alive(), false)
	}
	equal(t, "refused", w.Stats().Refused, 3)
}

func TestPlayingAndKillingNeverRunsOutOfSlots(t *testing.T) {
	fx := fx2D(t, `"rate": 0`)
	w := newWorld(t, mote.Config{MaxInstances: 2})
	kept := w.Play(fx, mote.PlayOptions{})
	kept.Burst("", 3)
	for range 1000 {
		w.Play(fx, mote.PlayOptions{}).Kill()
	}
	steps(w, 1)
	equal(t, "refused", w.Stats().Refused, 0)
	equal(t, "the particles of the one kept", kept.Active(), 3)
}

func TestLoadSaysWhereAnEffectIsFaulty(t *testing.T) {
	files := fstest.MapFS{
		"fx/word.mote.json":  {Data: []byte("{\"version\": 1, \"emitters\": [{\n\"sped\": 1}]}")},
		"fx/image.mote.json": {Data: []byte("{\"version\": 1, \"emitters\": [{\n\"sprite\": {\"image\": \"lost.png\"}}]}")},
	}
	for name, want := range map[string][]string{
		"fx/word.mote.json":  {"fx/word.mote.json:2:1: emitters[0].sped", `"speed"`},
		"fx/image.mote.json": {"fx/image.mote.json:2:", "emitters[0].sprite", "lost.png"},
		"fx/none.mote.json":  {"fx/none.mote.json"},
	} {
		_, err := mote.Load(files, name)
		for _, words := range want {
			if err == nil || !strings.Contains(err.Error(), words) {
				t.Errorf("got %v, want an error with %q", err, words)
			}
		}
	}
}
