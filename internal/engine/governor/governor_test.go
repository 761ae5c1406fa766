package governor

import (
	"testing"
	"time"
)

// With this budget, a window holds 50 frames that keep to it, or 25 slow ones.
const budget, slow, fast = 20 * time.Millisecond, 40 * time.Millisecond, 10 * time.Millisecond

// firstChange repeats some frames, and returns the first change and how many frames it took. It gives up with zeros.
func firstChange(g *Governor, frames ...time.Duration) (change, after int) {
	for i := range 20_000 {
		if change := g.Observe(frames[i%len(frames)], true, true); change != 0 {
			return change, i + 1
		}
	}
	return 0, 0
}

func TestFallsAfterThreeSlowSecondsAndRisesAfterTenFastOnes(t *testing.T) {
	for name, c := range map[string]struct {
		frames        []time.Duration
		change, after int
	}{
		"slow":                   {[]time.Duration{slow}, 1, 3 * 25},
		"very slow":              {[]time.Duration{time.Minute}, 1, 3 * 10},
		"fast":                   {[]time.Duration{fast}, -1, 10 * 50},
		"a little over":          {[]time.Duration{budget * 109 / 100}, 0, 0},
		"a little to spare":      {[]time.Duration{budget * 71 / 100}, 0, 0},
		"one long frame in four": {[]time.Duration{fast, fast, fast, time.Second}, 0, 0},
		"no time":                {[]time.Duration{0, -time.Second}, 0, 0},
	} {
		if change, after := firstChange(&Governor{Budget: budget}, c.frames...); change != c.change || after != c.after {
			t.Errorf("%s: changed by %d after %d frames, want %d after %d", name, change, after, c.change, c.after)
		}
	}
}

func TestRiseThatIsTakenBackMakesTheWaitTwelveTimesAsLong(t *testing.T) {
	g := &Governor{Budget: budget}
	firstChange(g, fast)
	firstChange(g, slow)
	if change, after := firstChange(g, fast); change != -1 || after != 12*10*50 {
		t.Errorf("changed by %d after %d frames, want -1 after %d", change, after, 12*10*50)
	}
}

func TestNothingChangesWithoutABudgetOrATierToGoTo(t *testing.T) {
	var none Governor
	lowest, highest := Governor{Budget: budget}, Governor{Budget: budget}
	for range 1000 {
		if none.Observe(slow, true, true) != 0 || lowest.Observe(slow, false, true) != 0 || highest.Observe(fast, true, false) != 0 {
			t.Fatal("the tier changed")
		}
	}
}
