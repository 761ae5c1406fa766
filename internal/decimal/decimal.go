// Package decimal turns numbers into text and back. The web core has JavaScript
// do it, as the tables of package strconv would add 15 kB to the download.
package decimal

import (
	"math"
	"strings"
)

// Parse returns the number nearest to a text such as "-1.5e3". It returns an
// infinity if the number is too large, and NaN if the text is not a decimal number.
func Parse(text string) float64 {
	if text == "" || strings.TrimLeft(text, "0123456789+-.eE") != "" {
		return math.NaN()
	}
	return parse(text)
}

// Format returns the shortest text that reads back as v. It has an exponent, of
// two digits at least, only below 1e-6 and from 1e21.
func Format(v float64) string {
	switch {
	case v == 0:
		return "0"
	case math.IsInf(v, 1):
		return "+Inf"
	case math.IsInf(v, -1):
		return "-Inf"
	}
	return format(v)
}
