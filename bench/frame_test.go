package main

import (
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
	if dropped := run.World.Stats().Dropped; dropped > 0 {
		b.Errorf("%d births were dropped", dropped)
	}
}
