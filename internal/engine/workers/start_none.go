//go:build scheduler.none

package workers

// start does nothing where TinyGo builds without goroutines. The caller of [Group.Run] then does every part.
func start(func()) {}
