package libgdx

import (
	"math"

	"github.com/motefx/mote/effect"
	"github.com/motefx/mote/importer/internal/convert"
)

// tick is one frame of an emitter's cycle.
type tick struct {
	millis  float64
	percent float64 // how far through the duration the frame ends; it may pass 1
}

// maxTicks is five minutes, which is enough to know how a longer cycle goes.
const maxTicks = 18_000

// clock returns the whole milliseconds after some frames. Their sum is taken to
// fall a hair short, so a duration of exactly some frames gets one more.
func clock(frames float64) float64 { return max(math.Ceil(frames*1000/60)-1, 0) }

// ticks returns the frames in which libGDX emits, in whole milliseconds: one
// cycle of an emitter that ends, or several of one whose cycle is brief.
func ticks(duration float64, repeats bool) []tick {
	const enough = 120
	var out []tick
	for timer := 0.0; len(out) < maxTicks; {
		n := float64(len(out))
		millis := clock(n+1) - clock(n)
		switch {
		case timer < duration:
			timer += millis
		case !repeats || len(out) >= enough:
			return out
		default:
			timer -= duration
		}
		percent := 1.0
		if duration > 0 {
			percent = timer / duration
		}
		out = append(out, tick{millis, percent})
	}
	return out
}

// yield runs libGDX's emission timer. It returns the share of the nominal rate
// that comes out, since the timer drops fractions of a millisecond, and the
// bursts that come of its running on while the rate is 0.
func yield(rate scaled, cycle []tick, repeats bool) (share float64, bursts []effect.Burst) {
	const maxBursts = 64
	var timer float32
	run := func() {
		var elapsed, nominal, made float64
		bursts = nil
		for _, frame := range cycle {
			timer += float32(frame.millis)
			perSecond := rate.mean(frame.percent)
			if perSecond > 0 {
				interval := 1000 / float32(perSecond)
				count, due := math.Floor(float64(timer/interval)), perSecond*frame.millis/1000
				if count > 0 {
					left := math.Trunc(float64(timer - float32(float32(count)*interval)))
					timer = float32(math.Trunc(math.Mod(left, float64(interval))))
				}
				if extra := math.Floor(count - due); extra >= 2 && len(bursts) < maxBursts {
					bursts = append(bursts, effect.Burst{Time: convert.Round(elapsed), Count: int(min(extra, math.MaxInt32))})
					count -= extra
				}
				nominal, made = nominal+due, made+count
			}
			elapsed += frame.millis / 1000
		}
		// Too few births say more about where the cycle ends than about the timer.
		share = 1
		if nominal >= 20 {
			share = (made + min(float64(timer)*max(rate.mean(1), 0)/1000, 1)) / nominal
		}
	}
	if run(); repeats {
		run() // with what the first cycle left on the timer
	}
	return share, bursts
}
