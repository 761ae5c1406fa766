//go:build !wasip1 || motedecoders

// Package textfile turns the bytes of a text file into UTF-8.
package textfile

import (
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// UTF8 returns a file's text without its byte-order mark, and converted from
// UTF-16 if the mark says so. Any other bytes stay as they are, valid or not.
func UTF8(data []byte) []byte {
	// The decoder replaces what it cannot read, and so never fails.
	text, _, _ := transform.Bytes(unicode.BOMOverride(transform.Nop), data)
	return text
}
