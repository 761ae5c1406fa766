// Package governor picks a quality tier from the times that frames take.
package governor

import "time"

// Governor cuts time into windows of about a second. It judges each window by
// the share of its frames that were slow or fast, so one long frame counts only once.
type Governor struct {
	Budget time.Duration

	elapsed                  time.Duration
	frames, slow, fast       int
	slowWindows, fastWindows int  // in a row
	failures                 int  // rises that had to be taken back
	rose                     bool // the last change was a rise
}

const (
	fallAfter = 3  // windows
	riseAfter = 10 // windows, times backoff for each failure
	backoff   = 12
)

// Observe takes a frame's time, and returns 1 to lower the quality, -1 to raise it, or 0.
func (g *Governor) Observe(frame time.Duration, canFall, canRise bool) int {
	if g.Budget <= 0 || frame <= 0 {
		return 0
	}
	g.frames++
	switch load := float64(frame) / float64(g.Budget); {
	case load > 1.1:
		g.slow++
	case load < 0.7:
		g.fast++
	}
	g.elapsed += min(max(frame, g.Budget), time.Second/10)
	if g.elapsed < time.Second {
		return 0
	}
	g.slowWindows, g.fastWindows = g.slowWindows+1, g.fastWindows+1
	if g.slow*2 <= g.frames {
		g.slowWindows = 0
	}
	if g.fast*10 < g.frames*9 {
		g.fastWindows = 0
	}
	g.elapsed, g.frames, g.slow, g.fast = 0, 0, 0, 0
	wait := riseAfter
	for range min(g.failures, 5) {
		wait *= backoff
	}
	switch {
	case g.slowWindows >= fallAfter && canFall:
		if g.rose {
			g.failures++
		}
		g.slowWindows, g.rose = 0, false
		return 1
	case g.fastWindows >= wait && canRise:
		g.fastWindows, g.rose = 0, true
		return -1
	}
	return 0
}
