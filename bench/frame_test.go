package main

import (
	"fmt"
	"slices"
	"testing"

	"github.com/motefx/mote/internal/dev/workload"
)

// BenchmarkFrame times the standard workloads one at a time, for profiling.
func BenchmarkFrame(b *testing.B) {
	for _, w := range workload.All {
		b.Run(w.Name, func(b *testing.B) { benchmarkFrame(b, w.New(), 1) })
		if slices.Contains([]string{"fountain-100k", "fountain-1m", "rich"}, w.Name) {
			b.Run(w.Name+"-2-threads", func(b *testing.B) { benchmarkFrame(b, w.New(), 2) })
		}
	}
}

func benchmarkFrame(b *testing.B, w workload.Workload, threads int) {
	w.Config.Threads = threads
	run, err := w.Settle()
	if err != nil {
		b.Fatal(err)
	}
	defer run.World.Close()
	b.ReportAllocs()
	particles := 0
	for b.Loop() {
		particles += run.Frame()
	}
	b.ReportMetric(float64(b.Elapsed())/float64(particles), "ns/particle")
	b.ReportMetric(float64(particles)/float64(b.N), "particles")
	if err := run.Check(); err != nil {
		b.Error(err)
	}
}

// BenchmarkGrowth times each case of the growth table at its two sizes, for profiling.
func BenchmarkGrowth(b *testing.B) {
	for _, g := range workload.Growths {
		for _, n := range []int{g.N, 10 * g.N} {
			b.Run(fmt.Sprintf("%s/%d", g.Name, n), func(b *testing.B) {
				task, live := g.New(n), 0
				for b.Loop() {
					b.StopTimer()
					task.Prepare()
					b.StartTimer()
					live = task.Run()
				}
				if err := task.Check(float64(live)); err != nil {
					b.Error(err)
				}
			})
		}
	}
}
