package workload

import (
	"runtime"
	"time"
)

// Memory is the heap that a workload's world takes.
type Memory struct {
	// Bytes is what each place of capacity adds, and FixedBytes is the world at a capacity of 1.
	Bytes, FixedBytes float64
}

// SettleAndWeigh is [Workload.Settle], and also measures the heap. Nothing else may allocate meanwhile.
func (w Workload) SettleAndWeigh() (*Run, Memory, error) {
	time.Sleep(20 * time.Millisecond) // the threads of a world that was just closed hold it until they end
	least := w
	least.Config.Capacity = 1
	before := heap()
	small, err := least.Settle()
	if err != nil {
		return nil, Memory{}, err
	}
	fixed := heap() - before
	small.World.Close()

	before = heap()
	run, err := w.Settle()
	whole := heap() - before
	runtime.KeepAlive(small)
	return run, Memory{Bytes: (whole - fixed) / float64(w.Config.Capacity), FixedBytes: fixed}, err
}

// heap returns the bytes that are reachable.
func heap() float64 {
	var stats runtime.MemStats
	runtime.GC()
	runtime.ReadMemStats(&stats)
	return float64(stats.HeapAlloc)
}
