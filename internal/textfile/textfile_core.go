//go:build wasip1 && !motedecoders

package textfile

import "bytes"

// UTF8 returns a file's text without its byte-order mark. The web package
// converts UTF-16 in JavaScript, which keeps the decoder out of its download.
func UTF8(data []byte) []byte { return bytes.TrimPrefix(data, []byte("\ufeff")) }
