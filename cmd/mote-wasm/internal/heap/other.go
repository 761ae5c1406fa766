//go:build !tinygo

package heap

// CollectSoon does nothing under Go's own runtime.
func CollectSoon() {}
