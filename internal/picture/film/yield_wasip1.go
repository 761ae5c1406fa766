package film

import "time"

var lastYield time.Time

// yield lets other goroutines run now and then, so that the lab's server
// answers during an export. In WebAssembly, Go never interrupts a goroutine,
// and looks for requests only while all of them wait.
func yield() {
	if time.Since(lastYield) > 20*time.Millisecond {
		time.Sleep(200 * time.Microsecond)
		lastYield = time.Now()
	}
}
