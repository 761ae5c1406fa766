package enginetest

import (
	"fmt"
	"slices"
	"testing"

	"github.com/motefx/mote"
)

// Under "add" the last particle fills each gap, and under "normal" they keep their order.
func TestEventsOweNothingToHowParticlesAreStored(t *testing.T) {
	heard := func(config mote.Config, blend string) (list []string) {
		fx := fx2D(t, burstOf(300)+`"spread": 360, "speed": [0, 900], "lifetime": [0.05, 0.3], "events": ["death", "collision"],
			"colliders": [`+ground+`}], "blend": "`+blend+`"`)
		w := newWorld(t, config, fx)
		for range 4 {
			w.Play(fx, mote.PlayOptions{})
		}
		for range 12 {
			w.Update(2 * frame)
			for _, e := range w.Events() {
				list = append(list, fmt.Sprint(e.Kind, e.Instance.ID(), e.Position))
			}
		}
		return list
	}
	for _, config := range []mote.Config{{}, {MaxEvents: 20}, {MaxEvents: 20, Policy: mote.Replace}, {MaxEvents: 5, Policy: mote.Grow}} {
		packed, ordered := heard(config, "add"), heard(config, "normal")
		if len(packed) < 150 || !slices.Equal(packed, ordered) {
			t.Errorf("with room for %d and policy %d, the %d events differ from the %d", config.MaxEvents, config.Policy, len(packed), len(ordered))
		}
	}
}

func TestAStepsEventsGoByKindAndThenByInstance(t *testing.T) {
	fx := fx2D(t, burstOf(2)+`"lifetime": 0.001, "events": ["death"], "essential": true`)
	w := newWorld(t, mote.Config{}, fx)
	a, b := w.Play(fx, mote.PlayOptions{}), w.Play(fx, mote.PlayOptions{})
	w.Step()
	kinds := []mote.EventKind{mote.Cue, mote.Cue, mote.Death, mote.Death, mote.Death, mote.Death, mote.Finished, mote.Finished}
	owners := []mote.Instance{a, b, a, a, b, b, a, b}
	equal(t, "events", len(w.Events()), len(kinds))
	for i, e := range w.Events() {
		equal(t, fmt.Sprint("kind of event ", i), e.Kind, kinds[i])
		equal(t, fmt.Sprint("instance of event ", i), e.Instance, owners[i])
	}
}

func TestAFloodOfEventsNeverCostsACue(t *testing.T) {
	flood := fx2D(t, `"rate": 6000, "lifetime": 0.001, "events": ["death"], "priority": 100`)
	warning := fx2D(t, `"bursts": [{"time": 0.04, "count": 1}], "essential": true, "priority": 0`)
	for _, policy := range []mote.Policy{mote.Drop, mote.Replace, mote.Grow} {
		w := newWorld(t, mote.Config{MaxEvents: 8, Policy: policy}, flood, warning)
		w.Play(flood, mote.PlayOptions{})
		w.Play(warning, mote.PlayOptions{})
		w.Update(5 * frame)
		equal(t, fmt.Sprint("cues under policy ", policy), len(ofKind(w.Events(), mote.Cue)), 1)
	}
}

func TestALaterStepsEventsReplaceAnEarlierOnesOnlyUnderReplace(t *testing.T) {
	const dying = `"events": ["death"], "rate": 0.001, `
	fx := fx2D(t, `"name": "early", `+burstOf(6)+dying+`"lifetime": 0.02`, `"name": "late", `+burstOf(6)+dying+`"lifetime": 0.04`)
	for policy, want := range map[mote.Policy][2]int{mote.Drop: {6, 1}, mote.Replace: {1, 6}} {
		w := newWorld(t, mote.Config{MaxEvents: 7, Policy: policy}, fx)
		w.Play(fx, mote.PlayOptions{})
		w.Update(5 * frame)
		heard := map[string]int{}
		for _, e := range w.Events() {
			heard[e.Emitter]++
		}
		equal(t, fmt.Sprint("early and late under policy ", policy), [2]int{heard["early"], heard["late"]}, want)
	}
}
