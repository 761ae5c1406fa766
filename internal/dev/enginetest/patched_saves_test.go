package enginetest

import (
	"encoding/json"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/motefx/mote"
	"github.com/motefx/mote/effect"
)

const (
	savedSparks = `"name": "sparks", "bursts": [{"count": 7}], "spread": 360, "speed": [10, 50], "lifetime": 9`
	savedSmoke  = `"name": "smoke", "bursts": [{"count": 4}], "spread": 360, "speed": 5, "lifetime": 9`
)

func lostParticles(w *mote.World) (n int) {
	for _, loss := range w.Lost() {
		n += loss.Particles
	}
	return n
}

func TestARestoreCarriesParticlesIntoAnEditedEffect(t *testing.T) {
	const name = `"name": "fire"`
	for _, c := range []struct {
		edit, fields string
		emitters     []string
		losesSmoke   bool
	}{
		{"description", name + `, "description": "new"`, []string{savedSparks, savedSmoke}, false},
		{"tuning", name, []string{savedSparks + `, "drag": 2, "spin": [1, 90]`, savedSmoke + `, "trail": {}`}, false},
		{"parameter", name + `, "parameters": {"heat": 2}`, []string{savedSparks, savedSmoke}, false},
		{"added", name, []string{`"name": "glow"`, savedSparks, savedSmoke}, false},
		{"reordered", name, []string{savedSmoke, savedSparks}, false},
		{"removed", name, []string{savedSparks}, true},
		{"renamed", name, []string{savedSparks, strings.Replace(savedSmoke, "smoke", "soot", 1)}, true},
		{"space", name, []string{savedSparks, savedSmoke + `, "space": "local"`}, true},
	} {
		for _, way := range []string{"another world", "Reload"} {
			t.Run(c.edit+" in "+way, func(t *testing.T) {
				old, edited := fxWith(t, name, savedSparks, savedSmoke), fxWith(t, c.fields, c.emitters...)
				w, in := play(t, old, mote.PlayOptions{Position: xy(20, 30)})
				run(w, 0.5)
				saved, want := w.Snapshot(nil), emitterSums(w)
				if way == "Reload" {
					must(t, w.Reload(old, edited))
					run(w, 0.2)
				} else {
					w = newWorld(t, mote.Config{}, fxWith(t, `"name": "other"`, savedSmoke), edited)
				}
				must(t, w.Restore(saved))
				if c.losesSmoke {
					delete(want, "smoke")
					lost := w.Lost()
					if len(lost) != 1 || lost[0].Effect != "fire" || lost[0].Emitter != "smoke" || lost[0].Particles != 4 || lost[0].Cause == "" {
						t.Errorf("got losses %+v, want the 4 particles of smoke in fire, with a cause", lost)
					}
				} else {
					equal(t, "losses", len(w.Lost()), 0)
				}
				compareSums(t, emitterSums(w), want, 1e-3)
				equal(t, "the instance's effect", w.Instance(in.ID()).Effect(), edited)
				run(w, 0.5)
				equal(t, "sparks, whose burst is over", len(particlesOf(w, "sparks")), 7)
			})
		}
	}
}

func compareSums(t *testing.T, got, want map[string]emitterSum, within float64) {
	t.Helper()
	equal(t, "emitters with particles", len(got), len(want))
	for name, s := range want {
		g := got[name]
		equal(t, name+": particles", g.Count, s.Count)
		near(t, name+": ages", g.Age, s.Age, within)
		near(t, name+": sizes", g.Size, s.Size, within)
		nearVec(t, name+": positions", g.Position, s.Position, within)
		nearVec(t, name+": velocities", g.Velocity, s.Velocity, within)
	}
}

func TestARestoreMatchesParametersByName(t *testing.T) {
	const emitter = `"name": "e", "size": 10, "speed": 10, "scaleBy": `
	w, in := play(t, fxWith(t, `"name": "jet", "parameters": {"gone": 1, "width": 1}`, emitter+`{"size": "width"}`), mote.PlayOptions{})
	in.SetParameter("gone", 7)
	in.SetParameter("width", 3)
	steps(w, 1)
	other := newWorld(t, mote.Config{}, fxWith(t, `"name": "jet", "parameters": {"width": 1, "zest": 2}`, emitter+`{"size": "width", "speed": "zest"}`))
	must(t, other.Restore(w.Snapshot(nil)))
	other.Instance(in.ID()).Burst("", 1)
	steps(other, 1)
	near(t, "size, by the saved value", only(t, other).Size, 30, 1e-4)
	near(t, "speed, by the new default", length(only(t, other).Velocity), 20, 1e-3)
}

func TestARestoreReportsAnEffectThatIsNotLoaded(t *testing.T) {
	kept, gone := fxWith(t, `"name": "kept"`, savedSparks), fxWith(t, `"name": "gone"`, savedSmoke)
	w := newWorld(t, mote.Config{}, gone, kept)
	a, b := w.Play(gone, mote.PlayOptions{}), w.Play(kept, mote.PlayOptions{})
	w.Play(gone, mote.PlayOptions{})
	steps(w, 5)
	other := newWorld(t, mote.Config{}, kept)
	must(t, other.Restore(w.Snapshot(nil)))
	instances := 0
	for _, loss := range other.Lost() {
		equal(t, "the lost effect", loss.Effect, "gone")
		instances += loss.Instances
	}
	equal(t, "lost instances", instances, 2)
	equal(t, "lost particles", lostParticles(other), 8)
	equal(t, "the lost instance is alive", other.Instance(a.ID()).Alive(), false)
	equal(t, "particles of the kept one", other.Instance(b.ID()).Active(), 7)
	must(t, other.Restore(other.Snapshot(nil)))
	equal(t, "losses of the next restore", len(other.Lost()), 0)
}

func TestAHandleFromAnAbandonedTimelineControlsNothing(t *testing.T) {
	fx := fx2D(t, `"rate": 60`)
	w, before := play(t, fx, mote.PlayOptions{})
	steps(w, 2)
	saved := w.Snapshot(nil)
	abandoned := w.Play(fx, mote.PlayOptions{})
	must(t, w.Restore(saved))
	newer := w.Play(fx, mote.PlayOptions{})
	equal(t, "the ID repeats", newer.ID(), abandoned.ID())
	equal(t, "the abandoned handle is alive", abandoned.Alive(), false)
	abandoned.Teleport(xy(9, 9))
	equal(t, "the newer instance's position", newer.Position(), mote.Vec3{})
	abandoned.Kill()
	equal(t, "the newer instance is alive", newer.Alive(), true)
	equal(t, "the handle from before the snapshot is alive", before.Alive(), true)
}

func TestAHandleDoesNotControlAnotherWorldsInstance(t *testing.T) {
	fx := fx2D(t, `"rate": 60`)
	source, theirs := play(t, fx, mote.PlayOptions{Position: xy(5, 5)})
	w, ours := play(t, fx, mote.PlayOptions{Position: xy(70, 0)})
	steps(source, 2)
	must(t, w.Restore(source.Snapshot(nil)))
	ours.Kill()
	equal(t, "the restored instance is alive", w.Instance(theirs.ID()).Alive(), true)
}

// testdata/format1/games holds worlds saved by the first release, the effects that
// they played, and sums of their particles. Never rewrite those files.
func TestFormat1GamesOpenWholeAfterAPatch(t *testing.T) {
	folder := os.DirFS("testdata/format1/games")
	extra := func(def *effect.Definition) effect.Emitter {
		return fxIn(t, max(def.Dimensions, 2), `"name": "extra"`).Definition().Emitters[0]
	}
	edits := map[string]func(def *effect.Definition){
		"unchanged":   func(*effect.Definition) {},
		"description": func(def *effect.Definition) { def.Description = "patched" },
		"retuned": func(def *effect.Definition) {
			for i := range def.Emitters {
				def.Emitters[i].Rate *= 2
				def.Emitters[i].Spread /= 2
			}
		},
		"appended": func(def *effect.Definition) { def.Emitters = append(def.Emitters, extra(def)) },
		"inserted": func(def *effect.Definition) { def.Emitters = slices.Insert(def.Emitters, 0, extra(def)) },
		"parameter": func(def *effect.Definition) {
			def.Parameters = append(def.Parameters, effect.Parameter{Name: "zest"})
		},
	}
	for game, files := range map[string][]string{"presets-2d": {"missile", "firework"}, "presets-3d": {"impact-3d", "trail-3d"}, "level": {"level"}} {
		saved, err := os.ReadFile("testdata/format1/games/" + game + ".snapshot")
		must(t, err)
		text, err := os.ReadFile("testdata/format1/games/" + game + ".sums.json")
		must(t, err)
		var want struct {
			IDs          []uint64
			Saved, Later map[string]emitterSum // Later is six steps on
		}
		must(t, json.Unmarshal(text, &want))
		for name, edit := range edits {
			t.Run(game+" "+name, func(t *testing.T) {
				var effects []*mote.Effect
				for _, file := range files {
					def, _, err := effect.Read(folder, file+".mote.json")
					must(t, err)
					edit(&def)
					fx, err := mote.Compile(def)
					must(t, err)
					effects = append(effects, fx)
				}
				w := newWorld(t, mote.Config{Dimensions: effects[0].Dimensions()}, effects...)
				must(t, w.Restore(saved))
				equal(t, "losses", len(w.Lost()), 0)
				compareSums(t, sumsByEffect(w), want.Saved, 0.01)
				for _, id := range want.IDs {
					equal(t, "a saved instance is alive", w.Instance(id).Alive(), true)
				}
				steps(w, 6)
				if want.Later != nil && name != "retuned" {
					compareSums(t, sumsByEffect(w), want.Later, 1)
				}
			})
		}
	}
}

// sumsByEffect is emitterSums, with keys of the form "effect/emitter".
func sumsByEffect(w *mote.World) map[string]emitterSum {
	sums := map[string]emitterSum{}
	for p := range w.Particles() {
		key := p.Instance.Effect().Name() + "/" + p.Emitter
		s := sums[key]
		sums[key] = emitterSum{s.Count + 1, s.Age + p.Age, s.Size + p.Size, add(s.Position, p.Position), add(s.Velocity, p.Velocity)}
	}
	return sums
}
