package soak

import (
	"flag"
	"runtime"
	"slices"
	"testing"
	"time"

	"github.com/motefx/mote"
	"github.com/motefx/mote/internal/dev/worldtest"
)

var (
	length = flag.Duration("length", 2*time.Minute, "the simulated time that each test plays for")
	seed   = flag.Uint64("seed", 1, "the seed of the random game")
)

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// session is one world under random calls.
type session struct {
	*worldtest.Game
	first    []*mote.Effect
	snapshot []byte
	frames   int
}

// play runs so many frames, with a check, a snapshot or a reload every few seconds.
func (s *session) play(t *testing.T, frames int) {
	for range frames {
		s.frames++
		err := s.Frame()
		switch {
		case err != nil:
		case s.frames%40 == 0:
			err = s.Check()
		case s.frames%601 == 0:
			err = s.Reload()
		case s.frames%499 == 0:
			s.rewind(t)
		}
		if err != nil {
			t.Fatalf("frame %d with seed %d: %v", s.frames, *seed, err)
		}
	}
}

// rewind plays a few frames twice from one snapshot.
func (s *session) rewind(t *testing.T) {
	s.snapshot = s.World.Snapshot(s.snapshot[:0])
	dice, settings := s.Dice, s.Settings
	var hashes [2]uint64
	for i := range hashes {
		s.Dice = dice
		if i > 0 {
			s.Apply(settings)
			check(t, s.World.Restore(s.snapshot))
		}
		for range 5 {
			check(t, s.Frame())
		}
		hashes[i] = s.World.Hash()
	}
	if hashes[0] != hashes[1] {
		t.Fatalf("frame %d with seed %d: a restored world went another way", s.frames, *seed)
	}
}

// weigh returns the heap with the first effects back in place, as other effects take other room.
func (s *session) weigh(t *testing.T) int {
	for i, fx := range s.first {
		again, err := mote.Compile(fx.Definition())
		check(t, err)
		check(t, s.World.Reload(s.Effects[i], again))
		s.Effects[i] = again
	}
	s.snapshot = nil
	var stats runtime.MemStats
	runtime.GC()
	runtime.ReadMemStats(&stats)
	return int(stats.HeapAlloc)
}

func TestARandomGameStaysSoundAndKeepsItsSize(t *testing.T) {
	const (
		laps      = 24
		meanFrame = 24 * time.Millisecond // of a Game, not counting its long pauses
		slack     = 1 << 20               // a day's reloads would pass it by leaking 200 bytes each
	)
	config := worldtest.RandomConfig(*seed)
	config.Capacity, config.MaxInstances = 300, 8
	game, err := worldtest.New(config)
	check(t, err)
	s := session{Game: game, first: slices.Clone(game.Effects)}
	var early int
	for lap := 1; lap <= laps; lap++ {
		s.play(t, int(*length/laps/meanFrame))
		heap, stats := s.weigh(t), s.World.Stats()
		t.Logf("%v: %d steps, %d births, heap %d kB", *length/laps*time.Duration(lap), stats.Steps, stats.Emitted, heap/1000)
		if lap <= laps/4 {
			early = max(early, heap)
		} else if heap > early+slack {
			t.Fatalf("the heap grew from %d to %d bytes", early, heap)
		}
	}
	if s.World.Stats().Emitted == 0 {
		t.Error("nothing was born")
	}
}
