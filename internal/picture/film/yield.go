//go:build !wasip1

package film

// yield is needed only where Go cannot interrupt a goroutine.
func yield() {}
