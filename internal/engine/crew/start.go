//go:build !scheduler.none

package crew

func start(worker func()) { go worker() }
