package csscolor

import "strings"

// Pattern returns a regular expression, for a JSON Schema, that matches what
// [Parse] reads. With alphaRequired it matches only where [HasAlpha] holds too.
func Pattern(alphaRequired bool) string {
	const (
		space  = `[ \t\n\r\f]`
		gap    = space + "*"
		comma  = gap + "," + gap
		number = `[+-]?([0-9]+|[0-9]*\.[0-9]+)([eE][+-]?[0-9]+)?`
	)
	hex, named, optional := "#(([0-9a-fA-F]{3}){1,2}|([0-9a-fA-F]{4}){1,2})", Names(), "?"
	if alphaRequired {
		hex, named, optional = "#([0-9a-fA-F]{4}){1,2}", []string{"transparent"}, ""
	}
	hue := number + anyCase("deg", "grad", "rad", "turn") + "?"
	orNone := func(value string) string { return "(" + value + "|" + anyCase("none") + ")" }
	withCommas := func(first, others string) string {
		return first + "(" + comma + others + "){2}(" + comma + number + "%?)" + optional
	}
	withSpaces := func(first string) string {
		other := orNone(number + "%?")
		return orNone(first) + "(" + space + "+" + other + "){2}(" + gap + "/" + gap + other + ")" + optional
	}
	function := func(name string, forms ...string) string { return name + `\(` + gap + oneOf(forms...) + gap + `\)` }
	return "^" + gap + oneOf(
		hex,
		anyCase(named...),
		function(anyCase("rgb", "rgba"), withCommas(number, number), withCommas(number+"%", number+"%"), withSpaces(number+"%?")),
		function(anyCase("hsl", "hsla"), withCommas(hue, number+"%"), withSpaces(hue)),
		function(anyCase("hwb"), withSpaces(hue)),
	) + gap + "$"
}

func oneOf(patterns ...string) string { return "(" + strings.Join(patterns, "|") + ")" }

// anyCase matches one of some words in any letter case. A schema's patterns have no flag for that.
func anyCase(words ...string) string {
	patterns := make([]string, len(words))
	for i, word := range words {
		for _, letter := range []byte(word) {
			patterns[i] += string([]byte{'[', letter, letter - 'a' + 'A', ']'})
		}
	}
	return oneOf(patterns...)
}
