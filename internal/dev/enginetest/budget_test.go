package enginetest

import (
	"fmt"
	"testing"

	"github.com/motefx/mote"
)

// lasting starts the fields of an emitter whose one burst outlives a test.
func lasting(count int) string { return burstOf(count) + `"lifetime": 1000` }

func TestReplaceTakesOnlyWhatYields(t *testing.T) {
	for _, c := range []struct {
		held, newcomer string
		admitted       int
	}{
		{`"priority": 49`, `"priority": 50`, 4},
		{`"priority": 50`, `"priority": 50`, 4},
		{`"priority": 51`, `"priority": 50`, 0},
		{`"priority": 0, "essential": true`, `"priority": 100`, 0},
		{`"priority": 0, "essential": true`, `"priority": 1, "essential": true`, 4},
	} {
		held, newcomer := fx2D(t, c.held+", "+lasting(10)), fx2D(t, c.newcomer+", "+lasting(4))
		w := newWorld(t, mote.Config{Capacity: 10, Policy: mote.Replace}, held, newcomer)
		w.Play(held, mote.PlayOptions{})
		steps(w, 2)
		in := w.Play(newcomer, mote.PlayOptions{})
		steps(w, 1)
		what := c.newcomer + " against " + c.held
		equal(t, what, in.Active(), c.admitted)
		equal(t, what+": dropped", w.Stats().Dropped, 4-c.admitted)
		equal(t, what+": live", w.Stats().Active, 10)
	}
}

func TestReplaceEmptiesTheLowestPriorityFirst(t *testing.T) {
	old, young := fx2D(t, `"priority": 30, `+lasting(10)), fx2D(t, `"priority": 20, `+lasting(10))
	newcomer := fx2D(t, lasting(13))
	w := newWorld(t, mote.Config{Capacity: 20, Policy: mote.Replace}, old, young, newcomer)
	for _, fx := range []*mote.Effect{old, young, newcomer} {
		w.Play(fx, mote.PlayOptions{})
		steps(w, 5)
	}
	equal(t, "priority 20", w.EffectStats(young).Active, 0)
	equal(t, "priority 30", w.EffectStats(old).Active, 7)
}

func TestContestedBirthsGoByPriority(t *testing.T) {
	low, high := fx2D(t, `"priority": 10, `+lasting(10)), fx2D(t, `"priority": 90, `+lasting(10))
	w := newWorld(t, mote.Config{Capacity: 14}, low, high)
	first, second := w.Play(low, mote.PlayOptions{}), w.Play(high, mote.PlayOptions{})
	steps(w, 1)
	equal(t, "low, played first", first.Active(), 4)
	equal(t, "high", second.Active(), 10)
}

func TestAFullPoolKeepsItsYoungest(t *testing.T) {
	fx := fx2D(t, `"rate": 6000, "lifetime": 10, "blend": "add"`)
	w := newWorld(t, mote.Config{Capacity: 3000, Policy: mote.Replace}, fx)
	w.Play(fx, mote.PlayOptions{})
	steps(w, 120)
	near(t, "the oldest age", particles(w)[0].Age, 2999.0/6000, 1e-4)
	s := w.Stats()
	equal(t, "live, born, replaced", [3]int{s.Active, s.Emitted, s.Replaced}, [3]int{3000, 12000, 9000})
	equal(t, "allocations", testing.AllocsPerRun(1, func() { steps(w, 60) }), 0)
}

func TestGrowStopsAtTheHardLimit(t *testing.T) {
	fx := fx2D(t, `"rate": 6000, "lifetime": 100, "speed": [10, 50], "spread": 360`)
	grown := newWorld(t, mote.Config{Capacity: 100, MaxCapacity: 2500, Policy: mote.Grow}, fx)
	roomy := newWorld(t, mote.Config{Capacity: 2500}, fx)
	for _, w := range []*mote.World{grown, roomy} {
		w.Play(fx, mote.PlayOptions{})
		steps(w, 60)
	}
	s := grown.Stats()
	equal(t, "live, capacity, dropped", [3]int{s.Active, s.Capacity, s.Dropped}, [3]int{2500, 2500, 3500})
	equal(t, "the hash, against a world that began large", grown.Hash(), roomy.Hash())
	equal(t, "allocations at the limit", testing.AllocsPerRun(1, func() { steps(grown, 10) }), 0)
}

func TestTheLimitOnInstancesFollowsPriorityAndThenThePolicy(t *testing.T) {
	low, high := fx2D(t, `"rate": 60, "priority": 10`), fx2D(t, `"rate": 60, "priority": 90`)
	for policy, want := range map[mote.Policy]string{mote.Drop: "001100", mote.Replace: "000101", mote.Grow: "011101"} {
		w := newWorld(t, mote.Config{Capacity: 100, MaxCapacity: 200, MaxInstances: 2, Policy: policy}, low, high)
		var played []mote.Instance
		for _, fx := range []*mote.Effect{low, low, high, high, low, high} {
			played = append(played, w.Play(fx, mote.PlayOptions{}))
			steps(w, 1)
		}
		alive := ""
		for _, in := range played {
			alive += map[bool]string{true: "1", false: "0"}[in.Alive()]
		}
		equal(t, fmt.Sprint("alive under policy ", policy), alive, want)
		equal(t, fmt.Sprint("refused under policy ", policy), w.Stats().Refused, map[mote.Policy]int{mote.Drop: 2, mote.Replace: 1, mote.Grow: 1}[policy])
	}
}

func TestTheLimitOnEventsFollowsThePolicy(t *testing.T) {
	const dying = `"lifetime": 0.04, "events": ["death"], "rate": 0.001, `
	fx := fx2D(t, `"name": "low", `+burstOf(10)+dying+`"priority": 10`, `"name": "high", `+burstOf(6)+dying+`"priority": 90`)
	for policy, want := range map[mote.Policy][3]int{mote.Drop: {1, 6, 9}, mote.Replace: {1, 6, 9}, mote.Grow: {8, 6, 2}} {
		w := newWorld(t, mote.Config{Capacity: 100, MaxCapacity: 200, MaxEvents: 7, Policy: policy}, fx)
		w.Play(fx, mote.PlayOptions{})
		heard := map[string]int{}
		for _, e := range run(w, 0.1) {
			heard[e.Emitter]++
		}
		equal(t, fmt.Sprint("low, high, dropped under policy ", policy), [3]int{heard["low"], heard["high"], w.Stats().DroppedEvents}, want)
	}
}

func TestALayerKeepsItsOwnBudget(t *testing.T) {
	hud, dust := fx2D(t, `"layer": "hud", "rate": 600, "lifetime": 100`), fx2D(t, `"priority": 0, `+lasting(50))
	for _, policy := range []mote.Policy{mote.Drop, mote.Replace, mote.Grow} {
		w := newWorld(t, mote.Config{Capacity: 100, Policy: policy, Layers: []mote.Layer{{Name: "hud", Capacity: 20}}}, hud, dust)
		w.Play(dust, mote.PlayOptions{})
		w.Play(hud, mote.PlayOptions{})
		steps(w, 60)
		s := w.LayerStats("hud")
		equal(t, "on the layer", [2]int{s.Active, s.Capacity}, [2]int{20, 20})
		equal(t, "dropped or replaced", s.Dropped+s.Replaced, 580)
		equal(t, "on the other layer", w.LayerStats(mote.DefaultLayer).Active, 50)
	}
}
