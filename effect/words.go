package effect

import (
	"math"
	"strconv"
	"strings"

	"github.com/motefx/mote/internal/decimal"
)

// clip shortens users' text for a message.
func clip(s string) string {
	const most = 48
	count := 0
	for i := range s {
		count++
		if count > most {
			return s[:i] + "..."
		}
	}
	return s
}

// quote makes users' text short and safe to print.
func quote(s string) string { return strconv.Quote(clip(s)) }

// alternatives returns `"a", "b" or "c"`.
func alternatives(names []string) string {
	text := ""
	for i, name := range names {
		switch {
		case i == 0:
		case i == len(names)-1:
			text += " or "
		default:
			text += ", "
		}
		text += quote(name)
	}
	return text
}

// formatNumber returns the shortest text that reads back as v.
func formatNumber(v float64) string { return decimal.Format(v) }

// suggest returns `; did you mean "name"?` for the known name that is nearest
// to a misspelling, or nothing if none is near.
func suggest(wrong string, known []string) string {
	wrong = lowerASCII(clip(wrong))
	best, least := "", math.MaxInt
	for _, name := range known {
		lower := lowerASCII(clip(name))
		d := editDistance(wrong, lower)
		near := d <= max(1, (len(wrong)+1)/3) ||
			min(len(wrong), len(lower)) >= 3 && (strings.Contains(lower, wrong) || strings.Contains(wrong, lower))
		if near && d < least {
			best, least = name, d
		}
	}
	if best == "" {
		return ""
	}
	return "; did you mean " + quote(best) + "?"
}

// lowerASCII is strings.ToLower without Unicode's tables.
func lowerASCII(s string) string {
	text := []byte(s)
	for i, c := range text {
		if 'A' <= c && c <= 'Z' {
			text[i] += 'a' - 'A'
		}
	}
	return string(text)
}

// editDistance counts the insertions, deletions, changes and swaps of
// neighbouring bytes that turn a into b.
func editDistance(a, b string) int {
	width := len(b) + 1
	d := make([]int, (len(a)+1)*width)
	for i := 0; i <= len(a); i++ {
		for j := 0; j <= len(b); j++ {
			at := i*width + j
			switch {
			case i == 0 || j == 0:
				d[at] = i + j
			case a[i-1] == b[j-1]:
				d[at] = d[at-width-1]
			default:
				d[at] = 1 + min(d[at-1], d[at-width], d[at-width-1])
				if i > 1 && j > 1 && a[i-1] == b[j-2] && a[i-2] == b[j-1] {
					d[at] = min(d[at], 1+d[at-2*width-2])
				}
			}
		}
	}
	return d[len(d)-1]
}
