// Package pages allocates the memory that a frame streams through.
package pages

// Floats returns n zeros. On Linux a large run asks for huge pages, as the CPU
// stops fetching ahead, and must look up an address, at the end of each page.
func Floats(n int) []float32 {
	floats := make([]float32, n)
	advise(floats)
	return floats
}
