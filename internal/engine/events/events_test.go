package events

import (
	"cmp"
	"math/rand/v2"
	"slices"
	"testing"
)

// sample is an event as the test's model sees it. Its serial is its own.
type sample struct {
	step, serial uint64
	kind         Kind
	rank         uint8
}

func inReadingOrder(a, b sample) int {
	order := []Kind{Cue, Collision, Arrival, Death, Finished}
	return cmp.Or(cmp.Compare(a.step, b.step), slices.Index(order, a.kind)-slices.Index(order, b.kind), cmp.Compare(a.serial, b.serial))
}

// mostImportant sorts all the events, and returns the first n.
func mostImportant(all []sample, n int, keepsNewest bool) []sample {
	all = slices.SortedFunc(slices.Values(all), func(a, b sample) int {
		byStep := cmp.Compare(a.step, b.step)
		if keepsNewest {
			byStep = -byStep
		}
		cuesFirst := int(b.kind/Cue) - int(a.kind/Cue)
		return cmp.Or(cuesFirst, cmp.Compare(b.rank, a.rank), byStep, cmp.Compare(b.kind, a.kind), cmp.Compare(a.serial, b.serial))
	})
	return all[:min(n, len(all))]
}

func read(q *Queue) (list []sample) {
	events, order := q.Published()
	for _, i := range order {
		list = append(list, sample{events[i].Step, events[i].Serial, events[i].Kind, events[i].Rank})
	}
	return list
}

func TestQueueKeepsAndOrdersWhatASortWould(t *testing.T) {
	for seed := range uint64(100) {
		r := rand.New(rand.NewPCG(seed, 0))
		limit := 1 + r.IntN(20)
		hardLimit := limit * (1 + r.IntN(3))
		q := &Queue{KeepsNewest: seed%2 == 0, OnGrow: func() {}}
		q.SetLimit(limit, hardLimit)
		step, dropped := uint64(0), 0
		for range 4 {
			q.Forget()
			var all []sample
			for range 3 {
				step++
				q.BeginStep()
				for _, serial := range r.Perm(r.IntN(20)) {
					s := sample{step, uint64(serial), Kind(1 + r.IntN(5)), uint8(r.IntN(3))}
					q.Raise(&Key{Kind: s.kind, Serial: s.serial, Rank: s.rank})
					all = append(all, s)
				}
				q.EndStep(step)
			}
			q.Publish()
			want := mostImportant(all, hardLimit, q.KeepsNewest)
			slices.SortFunc(want, inReadingOrder)
			dropped += len(all) - len(want)
			if got := read(q); !slices.Equal(got, want) || q.Dropped != int64(dropped) {
				t.Fatalf("seed %d: got %v with %d dropped, want %v with %d", seed, got, q.Dropped, want, dropped)
			}
		}
	}
}

func TestEventsRaisedWhileTheGameReadsComeNextInTheOrderOfTheCalls(t *testing.T) {
	var q Queue
	q.SetLimit(2, 2)
	q.Raise(&Key{Kind: Death, Serial: 1})
	q.Raise(&Key{Kind: Death, Serial: 2})
	q.Publish()
	q.Raise(&Key{Kind: Finished, Serial: 9})
	q.Raise(&Key{Kind: Cue, Serial: 3})
	if got, want := read(&q), []sample{{1, 1, Death, 0}, {1, 2, Death, 0}}; !slices.Equal(got, want) {
		t.Errorf("before the next update: got %v, want %v", got, want)
	}
	q.Forget()
	q.Publish()
	if got, want := read(&q), []sample{{1, 9, Finished, 0}, {1, 3, Cue, 0}}; !slices.Equal(got, want) {
		t.Errorf("after it: got %v, want %v", got, want)
	}
}

func TestMutedQueueKeepsAndCountsNothing(t *testing.T) {
	q := Queue{Muted: true}
	q.SetLimit(1, 1)
	for range 3 {
		q.Raise(&Key{Kind: Cue})
	}
	q.Publish()
	if got := read(&q); len(got) != 0 || q.Dropped != 0 || q.Version != 0 {
		t.Errorf("got %v with %d dropped, at version %d", got, q.Dropped, q.Version)
	}
}
