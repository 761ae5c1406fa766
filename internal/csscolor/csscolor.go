// Package csscolor reads the sRGB colours of CSS Color 4: hex digits, names,
// rgb(), hsl() and hwb(). The WebAssembly core links it, so it uses neither
// regular expressions nor Unicode's tables.
package csscolor

import (
	"image/color"
	"math"
	"strconv"
	"strings"

	"github.com/motefx/mote/internal/decimal"
)

// Forms describes what [Parse] reads, for messages.
const Forms = "a CSS colour (#rrggbb, a name, rgb() or hsl())"

// Parse reads a colour, in any letter case. As in CSS, a number outside its
// range is cut to it. It allocates only for text with capital letters.
func Parse(text string) (c color.NRGBA, ok bool) {
	text = trim(lower(text))
	if digits, isHex := strings.CutPrefix(text, "#"); isHex {
		return parseHex(digits)
	}
	if name, arguments, isFunction := strings.Cut(text, "("); isFunction {
		return parseFunction(name, arguments)
	}
	return parseHex(digitsOf(text))
}

// HasAlpha reports whether a colour that [Parse] reads states its alpha.
func HasAlpha(text string) bool {
	text = trim(lower(text))
	if digits, isHex := strings.CutPrefix(text, "#"); isHex {
		return len(digits) == 4 || len(digits) == 8
	}
	return text == "transparent" || strings.Count(text, ",") == 3 || strings.Contains(text, "/")
}

func parseHex(digits string) (color.NRGBA, bool) {
	v, err := strconv.ParseUint(digits, 16, 32)
	switch len(digits) {
	case 3:
		v = v<<4 | 0xf
		fallthrough
	case 4:
		v = (v&0xf000<<12 | v&0xf00<<8 | v&0xf0<<4 | v&0xf) * 0x11
	case 6:
		v = v<<8 | 0xff
	case 8:
	default:
		return color.NRGBA{}, false
	}
	return color.NRGBA{R: uint8(v >> 24), G: uint8(v >> 16), B: uint8(v >> 8), A: uint8(v)}, err == nil
}

// parseFunction reads a function, given what stands before and after its opening bracket.
func parseFunction(name, rest string) (color.NRGBA, bool) {
	rest, closed := strings.CutSuffix(rest, ")")
	commas := strings.Contains(rest, ",")
	args, ok := parseArguments(rest, commas)
	if !closed || !ok || args[1].isAngle() || args[2].isAngle() || args[3].isAngle() {
		return color.NRGBA{}, false
	}
	hue, second, third := args[0].value, args[1].fraction(100), args[2].fraction(100)
	var rgb [3]float64
	switch name {
	case "rgb", "rgba":
		ok = !args[0].isAngle() && (!commas || args[0].unit == args[1].unit && args[1].unit == args[2].unit)
		rgb = [3]float64{args[0].fraction(255), args[1].fraction(255), args[2].fraction(255)}
	case "hsl", "hsla":
		ok = args[0].unit != "%" && (!commas || args[1].unit == "%" && args[2].unit == "%")
		chroma := float64(second * min(third, 1-third)) // the conversions keep the result the same on every CPU
		rgb = onWheel(hue, third-chroma, third+chroma)
	case "hwb":
		ok = args[0].unit != "%" && !commas
		total := max(second+third, 1) // more white and black than that make a grey
		rgb = onWheel(hue, second/total, 1-third/total)
	default:
		ok = false
	}
	return color.NRGBA{R: toByte(rgb[0]), G: toByte(rgb[1]), B: toByte(rgb[2]), A: toByte(args[3].fraction(1))}, ok
}

// onWheel returns the red, green and blue of a hue in degrees, given the least and the greatest of them.
func onWheel(hue, least, greatest float64) (rgb [3]float64) {
	for i := range rgb {
		turns := (hue - float64(120*i)) / 360
		away := math.Abs(turns - math.Floor(turns+0.5)) // from this channel's own hue
		rgb[i] = least + float64((greatest-least)*min(max(2-float64(6*away), 0), 1))
	}
	return rgb
}

// toByte rounds a fraction to 8 bits, and halves upwards. The margin is far
// above rounding error, so a half rounds the same way on every CPU.
func toByte(fraction float64) uint8 { return uint8(float64(fraction*255) + 0.5 + 1e-9) }

// argument is one number of a function. The value of an angle is in degrees.
type argument struct {
	value float64
	unit  string
}

func (a argument) isAngle() bool { return a.unit != "" && a.unit != "%" }

// fraction returns a percentage, or a number's share of whole, from 0 to 1.
func (a argument) fraction(whole float64) float64 {
	if a.unit == "%" {
		whole = 100
	}
	return min(max(a.value/whole, 0), 1)
}

// parseArguments reads "a, b, c, alpha" or "a b c / alpha". A missing alpha is 1.
func parseArguments(text string, commas bool) (args [4]argument, ok bool) {
	args[3].value = 1
	for i := range args {
		text = trim(text)
		if i == 3 && text == "" {
			break
		}
		separator := ""
		if commas && i > 0 {
			separator = ","
		} else if i == 3 {
			separator = "/"
		}
		text, ok = strings.CutPrefix(text, separator)
		text = trim(text)
		end := 0
		for end < len(text) && text[end] != ',' && text[end] != '/' && !isSpace(text[end]) {
			end++
		}
		word := text[:end]
		if word == "none" && !commas {
			word = "0"
		}
		arg, isNumber := parseNumber(word)
		if !ok || !isNumber {
			return args, false
		}
		args[i], text = arg, text[end:]
	}
	return args, trim(text) == ""
}

func parseNumber(word string) (argument, bool) {
	end := len(word)
	for end > 0 && !isDigit(word[end-1]) {
		end--
	}
	number, unit := word[:end], word[end:]
	v := decimal.Parse(number)
	ok := math.Abs(v) <= math.MaxFloat64 && !strings.Contains(number, ".e") // CSS needs a digit after a point
	v = min(max(v, -1e9), 1e9)                                              // so that a hue stays finite in degrees
	switch unit {
	case "", "%", "deg":
	case "grad":
		v *= 0.9
	case "rad":
		v *= 180 / math.Pi
	case "turn":
		v *= 360
	default:
		ok = false
	}
	return argument{v, unit}, ok
}

func isDigit(c byte) bool { return '0' <= c && c <= '9' }

func isSpace(c byte) bool { return c == ' ' || c == '\t' || c == '\n' || c == '\r' || c == '\f' }

func trim(text string) string {
	for text != "" && isSpace(text[0]) {
		text = text[1:]
	}
	for text != "" && isSpace(text[len(text)-1]) {
		text = text[:len(text)-1]
	}
	return text
}

func lower(text string) string {
	var changed []byte
	for i := range len(text) {
		if c := text[i]; 'A' <= c && c <= 'Z' {
			if changed == nil {
				changed = []byte(text)
			}
			changed[i] = c + 'a' - 'A'
		}
	}
	if changed == nil {
		return text
	}
	return string(changed)
}
