package effect

import (
	"slices"

	"github.com/motefx/mote/internal/csscolor"
)

// The limits of the format.
const (
	maxFileSize   = 32 << 20
	maxNesting    = 32
	maxEmitters   = 256
	maxKeys       = 256
	maxImageSide  = 8192
	maxCount      = 10_000_000
	maxMagnitude  = 1e6
	maxFrames     = 4096
	maxPoints     = 65536
	maxGroups     = 64
	maxNameLength = 256
	minPeriod     = 0.001 // of anything that repeats, so that a step has a bounded number of repeats
)

// kind is the form that a value takes in a file. Each comment gives the type
// of the pointer that a field of the kind yields.
type kind uint8

const (
	kindNumber     kind = iota // *float64
	kindInteger                // *int
	kindBoolean                // *bool
	kindText                   // *string
	kindPath                   // *string: a relative path or a data: URI
	kindChoice                 // *string
	kindBuiltin                // *string: a built-in sprite's name
	kindColor                  // *Color
	kindVariance               // *Color, with all four channels spelt out
	kindRange                  // *Range
	kindColorRange             // *ColorRange
	kindVector                 // *Vec3
	kindAxis                   // *Vec3, of any length but 0
	kindLength                 // *Vec3, of which only X is used
	kindArea                   // *Vec3: X and Y in 2D, X and Z in 3D
	kindAnchor                 // *[2]float64
	kindGrid                   // *[2]int
	kindKey                    // *Key
	kindStop                   // *Stop
	kindDirection              // *Direction
	kindObject                 // a pointer to the struct that field.object describes
	kindList                   // a pointer to a slice
	kindTable                  // *[][]float64; one number stands for a 1 x 1 table
	kindParameters             // *[]Parameter
)

// field is one row of the table.
type field struct {
	name string
	kind kind
	// at finds the value, given a pointer to the struct that holds it. For a
	// list's item it is given a pointer to the item, and may be nil.
	at func(owner any) any

	optional bool // at yields a pointer to a pointer, which may be nil
	required bool // a file must give it
	explicit bool // written even at its default, which a reader could not guess

	// The default as [Marshal] would write it. Empty means Go's zero value.
	// In 3D, default3D takes its place if set. An optional or a required field
	// has no default, and this is only what an editor starts it from.
	fallback, default3D string
	// Where the sibling impliedBy is written, the default is implied.
	impliedBy, implied string

	unit   unit
	within *limits // of each number; nil means ±maxMagnitude
	least  int     // items in a list, or characters in a text
	most   int

	choices []string
	zero    string   // the choice that Go holds as ""
	flat    string   // a choice that only 2D has
	only3D  []string // choices that only 3D has

	word string                // may stand in the value's place; an integer holds it as -1
	flag func(owner any) *bool // where a range records its word

	object *object
	item   *field
	noun   string // a list's items, for messages

	dimensions int      // 2 or 3 if only that kind of effect has it
	when       []string // the variants of its object that have it; nil means all

	// For people and editors.
	group  string  // starts a section, which runs until the next
	help   string  // one line
	slider float64 // where a slider ends in 2D, if its unit's usual end does not suit
	refers string  // what a text or a path names
}

// object is the table of one struct.
type object struct {
	name   string
	fields []field // rows may share a name, if no variant has two of them
	short  string  // the field that a value which is not an object stands for
	tall   bool    // written with a line for each field

	// variant tells which of variants a struct is, from fields that come
	// before any that depend on it. Anything else means that those are wrong.
	variant  func(p any) string
	variants []string
	selector string // the field that holds the variant; if empty, variants are named after fields
	// keepsDefaults gives the fields that do not apply their defaults, not zeros.
	keepsDefaults bool

	rules func(c *checker, p any) // what involves more than one field
}

// limits are the least and the greatest that a number may be.
type limits struct {
	min, max float64
	above    bool // min itself is out
}

var (
	signed      = limits{min: -maxMagnitude, max: maxMagnitude}
	notNegative = limits{max: maxMagnitude}
	positive    = limits{max: maxMagnitude, above: true}
	divisor     = limits{min: 1e-6, max: maxMagnitude} // its cube is still a normal float32
	share       = limits{max: 1}
	counts      = limits{max: maxCount}
	strengths   = limits{min: -1e9, max: 1e9}
)

// unit is what a number measures.
type unit uint8

const (
	unitNone unit = iota
	unitSeconds
	unitDegrees
	unitDegreesPerSecond
	unitPerSecond
	unitTexels
	unitLength
	unitSpeed
	unitAcceleration
)

func (u unit) name(dimensions int) string {
	length := "pixels"
	if dimensions == 3 && u >= unitLength {
		length = "metres"
	}
	switch u {
	case unitSeconds:
		return "seconds"
	case unitDegrees:
		return "degrees"
	case unitDegreesPerSecond:
		return "degrees a second"
	case unitPerSecond:
		return "a second"
	case unitTexels, unitLength:
		return length
	case unitSpeed:
		return length + " a second"
	case unitAcceleration:
		return length + " a second squared"
	default:
		return ""
	}
}

func (f *field) limits() *limits {
	if f.within == nil {
		return &signed
	}
	return f.within
}

func (f *field) defaultIn(dimensions int) string {
	if dimensions == 3 && f.default3D != "" {
		return f.default3D
	}
	return f.fallback
}

func (f *field) existsIn(dimensions int) bool {
	return f.dimensions == 0 || f.dimensions == dimensions
}

// element returns the i-th item of a list, as the list's item field takes it.
func (f *field) element(list container, i int) any {
	if f.item.at == nil {
		return list.item(i)
	}
	return f.item.at(list.item(i))
}

// applies reports whether the struct at p uses the field f.
func (o *object) applies(f *field, p any, dimensions int) bool {
	return f.existsIn(dimensions) && (f.when == nil || slices.Contains(f.when, o.variant(p)))
}

// uses reports whether any row called name applies to the struct at p.
func (o *object) uses(name string, p any, dimensions int) bool {
	for i := range o.fields {
		if f := &o.fields[i]; f.name == name && o.applies(f, p, dimensions) {
			return true
		}
	}
	return false
}

// index returns the first row called name, or -1.
func (o *object) index(name string) int {
	for i := range o.fields {
		if o.fields[i].name == name {
			return i
		}
	}
	return -1
}

// parts returns pointers to the n values that a file writes as a short list.
// For any other value, n is 0.
func (f *field) parts(p any, dimensions int) (parts [3]any, n int) {
	switch v := p.(type) {
	case *Range:
		return [3]any{&v.Min, &v.Max}, 2
	case *ColorRange:
		return [3]any{&v.From, &v.To}, 2
	case *Key:
		return [3]any{&v.T, &v.Value}, 2
	case *Stop:
		return [3]any{&v.T, &v.Color}, 2
	case *[2]float64:
		return [3]any{&v[0], &v[1]}, 2
	case *[2]int:
		return [3]any{&v[0], &v[1]}, 2
	case *Vec3:
		if f.kind == kindArea && dimensions == 3 {
			return [3]any{&v.X, &v.Z, &v.Y}, 2
		}
		return [3]any{&v.X, &v.Y, &v.Z}, dimensions
	}
	return parts, 0
}

// form describes in words how a value of the field is written.
func (f *field) form(dimensions int) string {
	form := forms[f.kind]
	switch {
	case dimensions == 3 && (f.kind == kindVector || f.kind == kindAxis):
		form = "[x, y, z]"
	case dimensions == 3 && f.kind == kindArea:
		form = "[x, z]"
	case dimensions == 3 && f.kind == kindDirection:
		form = `[x, y, z] or "outward"`
	case f.kind == kindChoice:
		form = alternatives(f.choices)
	case f.kind == kindList:
		form += " of " + f.noun
	case f.kind == kindObject && f.object.short != "":
		form = f.object.fields[f.object.index(f.object.short)].form(dimensions) + " or " + form
	}
	if f.word != "" {
		form += " or " + quote(f.word)
	}
	return form
}

var forms = [...]string{
	kindNumber:     "a number",
	kindInteger:    "a whole number",
	kindBoolean:    "true or false",
	kindText:       "a string",
	kindPath:       "a relative path or a data: URI",
	kindBuiltin:    "a built-in sprite's name",
	kindColor:      csscolor.Forms,
	kindVariance:   "#rrggbbaa or rgba(), with all four channels",
	kindRange:      "a number or [min, max]",
	kindColorRange: csscolor.Forms + " or a list of two",
	kindVector:     "[x, y]",
	kindAxis:       "[x, y]",
	kindLength:     "a number",
	kindArea:       "[x, y]",
	kindAnchor:     "[x, y]",
	kindGrid:       "[columns, rows]",
	kindKey:        "[t, value]",
	kindStop:       "[t, colour]",
	kindDirection:  `a number of degrees or "outward"`,
	kindObject:     "an object",
	kindList:       "a list",
	kindTable:      "a number or a list of rows",
	kindParameters: "an object of names and numbers",
}
