package effect

import (
	"math"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/motefx/mote/internal/picture/builtin"
)

// minAxisLength keeps a direction long enough to normalise in float32.
const minAxisLength = 1e-9

// checkLeaf checks a value that has no fields or items of its own. Its larger
// cases are not inlined, for the reason given at [reachSlice].
func (c *checker) checkLeaf(f *field, p any) {
	switch v := p.(type) {
	case *float64:
		c.checkNumber(f, *v, "")
	case *int:
		c.checkNumber(f, float64(*v), "")
	case *string:
		if cause := c.stringFault(f, *v); cause != "" {
			c.fail(cause)
		}
	case *Range:
		if c.checkNumber(f, v.Min, "") && c.checkNumber(f, v.Max, "") && v.Min > v.Max {
			c.fail("must be [min, max] with the smaller first, got [" + formatNumber(v.Min) + ", " + formatNumber(v.Max) + "]")
		}
	case *Vec3:
		c.checkVector(f, *v)
	case *Direction:
		c.checkDirection(v)
	case *Key:
		_ = c.checkNumber(&keyTime, v.T, "its time ") && c.checkNumber(f, v.Value, "its value ")
	case *Stop:
		c.checkNumber(&keyTime, v.T, "its time ")
	case *[2]float64:
		_ = c.checkNumber(f, v[0], "") && c.checkNumber(f, v[1], "")
	case *[2]int:
		_ = c.checkNumber(f, float64(v[0]), "") && c.checkNumber(f, float64(v[1]), "")
	}
}

// checkNumber reports whether v is within the field's limits. The subject
// starts the message if it is not.
func (c *checker) checkNumber(f *field, v float64, subject string) bool {
	var rule string
	switch l := f.limits(); {
	case !c.checkFinite(subject, v):
		return false
	case l.above && v <= l.min:
		rule = "above " + formatNumber(l.min)
	case v < l.min:
		rule = "at least " + formatNumber(l.min)
	case v > l.max && l.max == maxCount:
		rule = "at most the limit of 10 million"
	case v > l.max:
		rule = "at most " + formatNumber(l.max)
	default:
		return true
	}
	if f.unit != unitNone {
		rule += " " + f.unit.name(c.dimensions)
	}
	c.fail(subject + "must be " + rule + ", got " + formatNumber(v))
	return false
}

func (c *checker) checkFinite(subject string, numbers ...float64) bool {
	for _, v := range numbers {
		if math.IsNaN(v) || math.IsInf(v, 0) {
			c.fail(subject + "must be a finite number, got " + formatNumber(v))
			return false
		}
	}
	return true
}

//go:noinline
func (c *checker) checkDirection(d *Direction) {
	switch {
	case !c.checkFinite("", d.Angle) || !c.checkFinite("x ", d.Vector.X) || !c.checkFinite("y ", d.Vector.Y) ||
		!c.checkFinite("z ", d.Vector.Z) || d.Outward:
	case c.dimensions == 2 && d.Vector != (Vec3{}):
		c.fail("a vector " + onlyIn(3))
	case c.dimensions == 3 && d.Vector == (Vec3{}) && d.Angle != 0:
		c.fail("must be a vector in 3D, not an angle; start from DefaultEmitter3D")
	default:
		c.checkLeaf(d.form(c.dimensions))
	}
}

//go:noinline
func (c *checker) checkVector(f *field, v Vec3) {
	switch {
	case !c.checkNumber(f, v.X, "x ") || !c.checkNumber(f, v.Y, "y ") || !c.checkNumber(f, v.Z, "z "):
	case f.kind == kindLength && (v.Y != 0 || v.Z != 0):
		c.fail("a line lies along x, so its size is one number")
	case f.kind == kindArea && c.dimensions == 3 && v.Y != 0:
		c.fail("a rect lies across x and z, so y must be 0")
	case c.dimensions == 2 && v.Z != 0:
		c.fail("z " + onlyIn(3))
	case f.kind == kindAxis && max(math.Abs(v.X), math.Abs(v.Y), math.Abs(v.Z)) < minAxisLength:
		c.fail("must point somewhere, but its length is 0")
	}
}

// stringFault returns what is wrong with a string, or "".
//
//go:noinline
func (c *checker) stringFault(f *field, s string) string {
	switch f.kind {
	case kindChoice:
		switch {
		case s == "" && f.zero != "":
		case s == f.zero && s != "":
			return "must be the empty string in Go, where a file has " + quote(s)
		case !slices.Contains(f.choices, s):
			return notAChoice(f, s)
		case s == f.flat && c.dimensions == 3:
			return quote(s) + " " + onlyIn(2)
		case c.dimensions != 3 && slices.Contains(f.only3D, s):
			return quote(s) + " " + onlyIn(3)
		}
		return ""
	case kindBuiltin:
		if s == "" || builtinFrames(s) > 0 {
			return ""
		}
		hint := suggest(s, builtinNames())
		if strings.ContainsAny(s, "./") {
			hint = `; for a file, write {"image": ` + quote(s) + "}"
		} else if hint == "" {
			hint = "; there are " + alternatives(builtinNames())
		}
		return "no built-in sprite is called " + quote(s) + hint
	case kindPath:
		return pathFault(s)
	default:
		return textFault(f, s)
	}
}

func notAChoice(f *field, s string) string {
	return "must be " + alternatives(f.choices) + ", got " + quote(s) + suggest(s, f.choices)
}

const notUTF8 = "must be valid UTF-8"

func textFault(f *field, s string) string {
	switch length := utf8.RuneCountInString(s); {
	case length < f.least:
		return "must not be empty"
	case length > f.most:
		return "has more than the limit of " + strconv.Itoa(f.most) + " characters"
	case !utf8.ValidString(s):
		return notUTF8
	}
	return ""
}

func pathFault(s string) string {
	switch {
	case !utf8.ValidString(s):
		return notUTF8
	case strings.HasPrefix(s, "data:"):
	case strings.HasPrefix(s, "/") || strings.Contains(s, ":") || strings.ContainsFunc(s, func(r rune) bool { return r < ' ' }):
		return "must be " + forms[kindPath] + ", got " + quote(s)
	case strings.Contains(s, `\`):
		return "must have / between folders, not a backslash, got " + quote(s)
	}
	return ""
}

// builtinFrames returns how many frames a built-in sprite has, or 0 if there is none of that name.
func builtinFrames(name string) int {
	for _, sprite := range builtin.Sprites {
		if sprite.Name == name {
			return sprite.Count
		}
	}
	return 0
}

func builtinNames() []string {
	names := make([]string, len(builtin.Sprites))
	for i, sprite := range builtin.Sprites {
		names[i] = sprite.Name
	}
	return names
}
