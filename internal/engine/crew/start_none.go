//go:build scheduler.none

package crew

// start does nothing where TinyGo builds without goroutines. The caller of [Crew.Run] then does every part.
func start(func()) {}
