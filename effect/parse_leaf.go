package effect

import (
	"math"
	"slices"

	"github.com/motefx/mote/internal/csscolor"
)

const outward = "outward"

// directionAngle and directionVector are the two forms of a [Direction].
var (
	directionAngle  = field{kind: kindNumber, unit: unitDegrees}
	directionVector = field{kind: kindAxis}
)

// leaf reads a value that has no fields or items of its own. If n is of the
// wrong form, it reports that and returns false.
func (r *reader) leaf(f *field, p any, n node) bool {
	kind := r.doc.kind(n)
	target := f
	if d, ok := p.(*Direction); ok {
		if kind == '"' && r.doc.string(n) == outward {
			d.Outward = true
			return true
		}
		target, p = d.form(r.dimensions)
	}
	parts, count := target.parts(p, r.dimensions)
	switch {
	case count == 0:
		return r.scalar(f, p, n)
	case kind == '[':
		return r.tuple(f, parts, count, n)
	case f.kind == kindRange || f.kind == kindColorRange:
		return r.scalar(f, parts[0], n) && r.scalar(f, parts[1], n)
	case f.kind == kindLength:
		return r.scalar(f, parts[0], n)
	}
	r.mismatch(f, n)
	return false
}

// form returns the part of d that an effect of the given dimensions uses.
func (d *Direction) form(dimensions int) (*field, any) {
	if dimensions == 3 {
		return &directionVector, &d.Vector
	}
	return &directionAngle, &d.Angle
}

// tuple reads a short list into count parts.
func (r *reader) tuple(f *field, parts [3]any, count int, n node) bool {
	var items [4]node
	given := 0
	r.doc.each(n, func(_, item node) bool {
		items[given] = item
		given++
		return given < len(items)
	})
	// A 2D vector may have a z, which is then checked to be 0.
	withZ := given == 3 && parts[2] != nil && r.dimensions == 2
	if given != count && !withZ {
		r.mismatch(f, n)
		return false
	}
	for i, item := range items[:given] {
		if !r.scalar(f, parts[i], item) {
			return false
		}
	}
	return true
}

// scalar reads a number, a string, a colour or a boolean: f's value, or a part of it.
func (r *reader) scalar(f *field, p any, n node) bool {
	kind, ok := r.doc.kind(n), false
	switch p := p.(type) {
	case *float64:
		ok = kind == '0'
		if ok {
			*p = r.doc.number(n)
		}
	case *int:
		if v := r.doc.number(n); kind == '0' && v == math.Floor(v) {
			ok = r.checkNumber(f, v, "")
			if ok { // before it can overflow
				*p = int(v)
			}
			return ok
		}
	case *bool:
		*p, ok = kind == 't', kind == 't' || kind == 'f'
	case *Color:
		if kind == '"' {
			text := r.doc.string(n)
			*p, ok = csscolor.Parse(text)
			ok = ok && (f.kind != kindVariance || csscolor.HasAlpha(text))
		}
	case *string:
		ok = kind == '"'
		if ok {
			*p = r.doc.string(n)
			if f.kind == kindChoice && !slices.Contains(f.choices, *p) {
				r.fail(notAChoice(f, *p))
				return false
			}
			if *p == f.zero {
				*p = ""
			}
		}
	}
	if !ok {
		r.mismatch(f, n)
	}
	return ok
}
