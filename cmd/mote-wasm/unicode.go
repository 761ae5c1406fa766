//go:build motecore

package main

import "unicode"

// The JSON reader asks whether a character is printable only to choose the quotation marks
// around a bad escape sequence. Saying yes to all beyond Latin-1 leaves out 6 kB of tables.
func init() {
	unicode.PrintRanges = []*unicode.RangeTable{{R32: []unicode.Range32{{Lo: 0x100, Hi: unicode.MaxRune, Stride: 1}}}}
}
