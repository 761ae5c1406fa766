//go:build motecore

package decimal

//go:wasmimport host parseNumber
func parse(text string) float64

// formatInto writes the text, and returns its length.
//
//go:wasmimport host formatNumber
//go:noescape
func formatInto(text *[32]byte, v float64) int32

func format(v float64) string {
	var text [32]byte
	return string(text[:formatInto(&text, v)])
}
