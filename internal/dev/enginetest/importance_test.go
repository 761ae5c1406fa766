package enginetest

import (
	"fmt"
	"slices"
	"testing"

	"github.com/motefx/mote"
)

// underEachPolicy runs a test with each policy, in a config whose limits cannot grow.
func underEachPolicy(t *testing.T, capacity int, test func(t *testing.T, config mote.Config)) {
	for policy, name := range []string{mote.Drop: "Drop", mote.Replace: "Replace", mote.Grow: "Grow"} {
		t.Run(name, func(t *testing.T) {
			test(t, mote.Config{Policy: mote.Policy(policy), Capacity: capacity, MaxCapacity: capacity, Seed: 1})
		})
	}
}

// contest is the importance of what fills a limit, and of what then asks for room.
type contest struct {
	held, newcomer string
	order          int // 1 if the newcomer is more important, -1 if less
}

var contests = []contest{
	{`"priority": 50`, `"priority": 51`, 1},
	{`"priority": 50`, `"essential": true`, 1},
	{`"priority": 100`, `"essential": true, "priority": 0`, 1},
	{`"essential": true, "priority": 10`, `"essential": true, "priority": 11`, 1},
	{`"priority": 50`, `"priority": 50`, 0},
	{`"essential": true`, `"essential": true`, 0},
	{`"priority": 50`, `"priority": 49`, -1},
	{`"essential": true, "priority": 0`, `"priority": 100`, -1},
}

func (c contest) String() string { return c.newcomer + " against " + c.held }

// admitted returns how many of n newcomers get room.
func (c contest) admitted(policy mote.Policy, n int) int {
	if c.order > 0 || c.order == 0 && policy == mote.Replace {
		return n
	}
	return 0
}

func TestABirthDisplacesWhatIsLessImportant(t *testing.T) {
	const newcomer = `"name": "new", "lifetime": 9, `
	ways := map[string]func(t *testing.T, w *mote.World, fields string){
		"burst": func(t *testing.T, w *mote.World, fields string) {
			w.Play(fx2D(t, burstOf(10)+newcomer+fields), mote.PlayOptions{})
		},
		"Burst": func(t *testing.T, w *mote.World, fields string) {
			w.Play(fx2D(t, newcomer+fields), mote.PlayOptions{}).Burst("", 10)
		},
		"prewarm": func(t *testing.T, w *mote.World, fields string) {
			w.Play(fxWith(t, `"prewarm": 1`, burstOf(10)+newcomer+fields), mote.PlayOptions{})
		},
	}
	underEachPolicy(t, 100, func(t *testing.T, config mote.Config) {
		for way, start := range ways {
			for _, limit := range []string{"world", "layer"} {
				for _, c := range contests {
					config := config
					if limit == "layer" {
						config.Capacity, config.MaxCapacity = 500, 500
						config.Layers = []mote.Layer{{Name: mote.DefaultLayer, Capacity: 100}}
					}
					w := newWorld(t, config)
					w.Play(fx2D(t, burstOf(100)+`"lifetime": 9, `+c.held), mote.PlayOptions{})
					steps(w, 90) // so that it is older than what is prewarmed
					start(t, w, c.newcomer)
					steps(w, 2)
					what := fmt.Sprintf("%s in a full %s, %v", way, limit, c)
					equal(t, what+": newcomers", len(particlesOf(w, "new")), c.admitted(config.Policy, 10))
					equal(t, what+": particles", w.Stats().Active, 100)
				}
			}
		}
	})
}

func TestAChildDisplacesWhatIsLessImportant(t *testing.T) {
	underEachPolicy(t, 100, func(t *testing.T, config mote.Config) {
		for _, c := range contests {
			w := newWorld(t, config)
			w.Play(fx2D(t, burstOf(99)+`"lifetime": 9, `+c.held), mote.PlayOptions{})
			steps(w, 2)
			w.Play(fx2D(t, single+`"lifetime": 9, "essential": true, "priority": 100, "children": [{"on": "birth", "emitter": "new", "count": 10}]`,
				`"name": "new", "lifetime": 9, `+c.newcomer), mote.PlayOptions{})
			steps(w, 3)
			equal(t, c.String(), len(particlesOf(w, "new")), c.admitted(config.Policy, 10))
		}
	})
}

func TestTheLeastImportantParticlesGoFirst(t *testing.T) {
	underEachPolicy(t, 30, func(t *testing.T, config mote.Config) {
		w := newWorld(t, config)
		for _, fields := range []string{`"name": "cue", "essential": true, "priority": 0`, `"name": "high", "priority": 90`, `"name": "low", "priority": 10`} {
			w.Play(fx2D(t, burstOf(10)+`"lifetime": 9, `+fields), mote.PlayOptions{})
			steps(w, 1)
		}
		w.Play(fx2D(t, burstOf(14)+`"name": "new", "lifetime": 9, "essential": true, "priority": 5`), mote.PlayOptions{})
		steps(w, 1)
		for emitter, want := range map[string]int{"cue": 10, "high": 6, "low": 0, "new": 14} {
			equal(t, emitter, len(particlesOf(w, emitter)), want)
		}
		equal(t, "replaced", w.Stats().Replaced, 14)
	})
}

func TestAnInstanceDisplacesOneThatIsLessImportant(t *testing.T) {
	underEachPolicy(t, 100, func(t *testing.T, config mote.Config) {
		config.MaxInstances = 2
		for _, c := range contests {
			held, newcomer := fx2D(t, `"rate": 5, `+c.held), fx2D(t, `"rate": 6, `+c.newcomer)
			w := newWorld(t, config, held, newcomer)
			oldest := w.Play(held, mote.PlayOptions{})
			steps(w, 2)
			second := w.Play(held, mote.PlayOptions{})
			steps(w, 2)
			wins := c.admitted(config.Policy, 1) == 1
			equal(t, c.String()+": it plays", w.Play(newcomer, mote.PlayOptions{}).Alive(), wins)
			equal(t, c.String()+": the oldest plays", oldest.Alive(), !wins)
			equal(t, c.String()+": the second plays", second.Alive(), true)
		}
	})
}

func TestAnEventDisplacesOneThatIsLessImportant(t *testing.T) {
	underEachPolicy(t, 100, func(t *testing.T, config mote.Config) {
		config.MaxEvents = 8
		// A second emitter keeps each instance alive, so that deaths are the only events.
		const dies, stays = `"events": ["death"], `, single + `"lifetime": 9`
		for _, c := range contests {
			w := newWorld(t, config)
			w.Play(fx2D(t, burstOf(8)+dies+`"lifetime": 0.1, `+c.held, stays), mote.PlayOptions{})
			w.Play(fx2D(t, burstOf(3)+dies+`"name": "new", "lifetime": 0.15, `+c.newcomer, stays), mote.PlayOptions{})
			steps(w, 2)
			w.Update(12 * w.StepDuration())
			equal(t, c.String()+": events", len(w.Events()), 8)
			late := slices.DeleteFunc(slices.Clone(w.Events()), func(e mote.Event) bool { return e.Emitter != "new" })
			equal(t, c.String()+": later events", len(late), c.admitted(config.Policy, 3))
		}
	})
}

func TestAnEssentialEffectRaisesOneCue(t *testing.T) {
	underEachPolicy(t, 100, func(t *testing.T, config mote.Config) {
		config.MaxInstances = 1
		for _, held := range []string{"", `"rate": 1`, `"rate": 1, "essential": true, "priority": 100`} {
			for _, prewarm := range []string{`"prewarm": 0`, `"prewarm": 2`} {
				for _, emission := range []string{`"rate": 10, `, burstOf(3)} {
					w := newWorld(t, config)
					if held != "" {
						w.Play(fx2D(t, held), mote.PlayOptions{})
					}
					steps(w, 2)
					w.Play(fxWith(t, prewarm, emission+`"name": "alarm", "lifetime": 9, "essential": true`), mote.PlayOptions{Position: xy(30, 40)})
					cues := ofKind(run(w, 0.5), mote.Cue)
					if len(cues) != 1 || cues[0].Emitter != "alarm" || cues[0].Position != xy(30, 40) {
						t.Errorf("%s%s beside {%s}: got cues %v, want one of alarm at 30, 40", emission, prewarm, held, cues)
					}
				}
			}
		}
	})
}

func TestEventsRepeatTheirStepsAfterARollback(t *testing.T) {
	w, _ := play(t, fx2D(t, `"essential": true, "lifetime": 9, "bursts": [{"time": 0.105, "count": 1, "repeat": 2, "interval": 0.05}]`), mote.PlayOptions{})
	steps(w, 3)
	saved := w.Snapshot(nil)
	first := run(w, 0.25)
	if len(first) != 3 {
		t.Fatalf("got %v, want three cues", first)
	}
	near(t, "step of the first cue", float64(first[0].Step), 6.5, 0.5)
	equal(t, "steps to the second", first[1].Step-first[0].Step, 3)
	equal(t, "steps to the third", first[2].Step-first[0].Step, 6)
	must(t, w.Restore(saved))
	w.Update(14 * w.StepDuration())
	if !slices.Equal(w.Events(), first) {
		t.Errorf("after the rollback: got %v, want %v", w.Events(), first)
	}
}

func TestAPrewarmOfAnyLengthRaisesOneCue(t *testing.T) {
	for _, prewarm := range []string{"0.5", "3", "500"} {
		for _, emission := range []string{`"bursts": [{"count": 2}]`, `"bursts": [{"count": 2, "repeat": "forever", "interval": 7}]`, `"rate": 5, "duration": 1`} {
			w, _ := play(t, fxWith(t, `"prewarm": `+prewarm, emission+`, "lifetime": 0.3, "essential": true`), mote.PlayOptions{})
			equal(t, emission+" prewarmed for "+prewarm, len(ofKind(run(w, 0.5), mote.Cue)), 1)
		}
	}
}

func TestARefusedPlayRaisesTheCueOfAnEmitterThatWaits(t *testing.T) {
	const alarm = `"name": "alarm", "essential": true`
	for _, emitters := range [][]string{{alarm}, {single + `"children": [{"on": "birth", "emitter": "alarm"}]`, alarm}} {
		w := newWorld(t, mote.Config{MaxInstances: 1})
		w.Play(fx2D(t, `"rate": 1, "essential": true`), mote.PlayOptions{})
		run(w, 1.5)
		equal(t, "it plays", w.Play(fx2D(t, emitters...), mote.PlayOptions{}).Alive(), false)
		equal(t, fmt.Sprint("cues of ", emitters), len(ofKind(run(w, 0.1), mote.Cue)), 1)
	}
}

func TestTheCueOfABurstIsWhereItsParticlesAre(t *testing.T) {
	w, in := play(t, fx2D(t, `"essential": true`), mote.PlayOptions{})
	steps(w, 1)
	in.MoveTo(xy(70, 20))
	in.Burst("", 1)
	cues := ofKind(run(w, 0.1), mote.Cue)
	if len(cues) != 1 || cues[0].Position != only(t, w).Position {
		t.Errorf("got %v, want one cue at %v", cues, only(t, w).Position)
	}
}
