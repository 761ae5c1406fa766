package workers

import (
	"slices"
	"sync/atomic"
	"testing"
)

func TestEachPartRunsOnceAndAWorkerDoesOneAtATime(t *testing.T) {
	for _, n := range []int{1, 2, 5} {
		g := New(n)
		busy := make([]atomic.Bool, g.Len())
		for _, parts := range []int{0, 1, 3, 100, 7} {
			runs := make([]int, parts)
			g.Run(func(worker, part int) {
				if busy[worker].Swap(true) {
					t.Errorf("worker %d has two parts at once", worker)
				}
				runs[part]++
				busy[worker].Store(false)
			}, parts, false)
			if !slices.Equal(runs, slices.Repeat([]int{1}, parts)) {
				t.Errorf("%d workers ran the parts %v times, want once each", n, runs)
			}
		}
		g.Close()
	}
}

func TestPartsThatWaitForTheirTurnActInOrder(t *testing.T) {
	g := New(3)
	defer g.Close()
	for range 10 {
		var got, want []int
		g.Run(func(_, part int) {
			if part%3 != 1 { // some parts have nothing to share, and never wait
				g.WaitForTurn(part)
				got = append(got, part)
			}
		}, 60, true)
		for part := range 60 {
			if part%3 != 1 {
				want = append(want, part)
			}
		}
		if !slices.Equal(got, want) {
			t.Fatalf("the parts acted in the order %v", got)
		}
	}
}

func TestRunDoesNotAllocate(t *testing.T) {
	g := New(2)
	defer g.Close()
	job := func(int, int) {}
	if n := testing.AllocsPerRun(20, func() { g.Run(job, 8, false) }); n != 0 {
		t.Errorf("a run allocated %v times, want 0", n)
	}
}

func TestCallerDoesEveryPartAfterClose(t *testing.T) {
	g := New(3)
	g.Close()
	g.Close()
	done := 0
	g.Run(func(worker, _ int) { done += 1 - worker }, 9, false)
	if done != 9 || (*Group)(nil).Len() != 1 {
		t.Errorf("the caller did %d of 9 parts, and a nil group has %d workers", done, (*Group)(nil).Len())
	}
}
