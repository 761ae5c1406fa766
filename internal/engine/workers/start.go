//go:build !scheduler.none

package workers

func start(worker func()) { go worker() }
