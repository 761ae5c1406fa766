package spawn

import "github.com/motefx/mote/internal/engine/store"

// A wait between two bursts is a pause if it is over pauseRatio times the wait
// before it, and over shortestPause seconds, so that a slow frame is none.
const pauseRatio, shortestPause = 3, 0.1

// hasStream reports whether an emitter has births between its bursts.
func hasStream(e *store.Emitter) bool {
	return e.Rate > 0 || e.RatePerDistance > 0 || e.MinParticles > 0 || e.Pointer != nil && e.Pointer.Rate > 0
}

// breakAfterPause notes a burst of a ribbon's points, at a time on the instance's clock.
// It starts a new ribbon if the caller knows of a pause, or if the bursts so far show one.
func (s *Spawner) breakAfterPause(e *store.Emitter, track *store.Track, at float64, paused bool) {
	if gap := at - track.BurstAt; gap > 0 {
		if track.BurstGap > 0 && !hasStream(e) {
			paused = paused || gap > max(pauseRatio*float64(track.BurstGap), shortestPause*s.StepRate)
		}
		track.BurstAt = at
		if track.Ordinal > 0 {
			track.BurstGap = float32(gap)
		}
	}
	if paused {
		track.Strand++
	}
}
