package godot

import (
	"cmp"
	"strconv"
	"strings"

	"github.com/motefx/mote/importer/internal/convert"
	"github.com/motefx/mote/importer/internal/tscn"
	"github.com/motefx/mote/internal/geom"
)

// object is a node or a resource. Its methods return a property or else its
// default, which Godot does not save. A nil object has only defaults.
type object struct {
	c          *converter
	class      string
	file       *file
	path       string // of an external resource, which has no properties here
	properties map[string]*property
}

// property is a value and the file that wrote it. An instanced node has properties from several files.
type property struct {
	tscn.Entry
	c    *converter
	file *file
	read bool
}

func (c *converter) newObject(f *file, class string, entries []tscn.Entry) *object {
	o := &object{c: c, class: class, file: f, properties: make(map[string]*property, len(entries))}
	o.set(f, entries)
	return o
}

func (o *object) set(f *file, entries []tscn.Entry) {
	for _, entry := range entries {
		o.properties[entry.Key] = &property{Entry: entry, c: o.c, file: f}
	}
}

func (o *object) is(classes ...string) bool {
	for _, class := range classes {
		if o != nil && o.class == class {
			return true
		}
	}
	return false
}

// get returns a property, or nil. A key may list several spellings, with "|" between them.
func (o *object) get(key string) (found *property) {
	if o == nil {
		return nil
	}
	for spelling := range strings.SplitSeq(key, "|") {
		if p := o.properties[spelling]; p != nil {
			p.read = true
			o.c.spend(len(p.Text))
			if found == nil && !p.IsNull() {
				found = p
			}
		}
	}
	return found
}

// part returns a value inside a property, as a property of its own.
func (p *property) part(v tscn.Value) *property {
	return &property{Entry: tscn.Entry{Key: p.Key, Value: v}, c: p.c, file: p.file}
}

func (p *property) fail(cause string) {
	if p.c.err == nil {
		p.c.err = p.file.error(p.Line, p.Key, cause)
	}
}

func (p *property) mustBe(kind string) { p.fail("must be " + kind + ", got " + convert.Quote(p.Text)) }

func (p *property) number() float64 {
	text := p.Text
	if text == "inf_neg" || text == "-nan" { // Godot's spellings
		text = "-inf"
	}
	v, err := p.c.Number(p.Line, p.Key, text)
	if err != nil {
		p.mustBe("a number")
	}
	return v
}

// numbers returns the numbers in a list, or in a value such as a Vector2.
func (p *property) numbers(most int) []float64 {
	var list []float64
	if !strings.ContainsAny(p.Text[max(len(p.Text)-1, 0):], ")]") {
		p.mustBe("a list of numbers")
	}
	for item := range p.Items() {
		if len(list) == most {
			p.fail("must have at most " + strconv.Itoa(most) + " numbers")
			break
		}
		list = append(list, p.part(item).number())
	}
	return list
}

// tuple returns the numbers of a value whose type starts with kind, and that has from least to most of them.
func (p *property) tuple(kind string, least, most int) []float64 {
	var list []float64
	if strings.HasPrefix(p.Type(), kind) {
		list = p.numbers(most)
	}
	if len(list) < least {
		p.mustBe("a " + kind + " of " + strconv.Itoa(least) + " numbers")
	}
	return append(list, make([]float64, most-len(list))...)
}

// resource returns what a property refers to. An external one is not yet loaded.
func (p *property) resource() *object {
	var o *object
	switch p.Type() {
	case "SubResource":
		o = p.file.internal[p.Name()]
	case "ExtResource":
		o = p.file.external[p.Name()]
	case "Resource":
		o = &object{c: p.c, file: p.file, path: cmp.Or(p.Name(), ".")}
	default:
		p.mustBe("a resource")
	}
	if o == nil {
		p.fail(convert.Shorten(p.Text) + " is not in the file")
	}
	return o
}

// loadedResource is resource that reads an external one. One that cannot be read is a warning, and nil.
func (p *property) loadedResource() *object {
	o := p.resource()
	if o == nil || o.path == "" {
		return o
	}
	f, err := p.c.load(o.file, o.path)
	if err != nil {
		p.c.Warn(convert.Shorten(p.Key), unreadable(o.path, err)+"; it is left out")
		return nil
	}
	return f.main
}

func (o *object) resource(key string) *object {
	if p := o.get(key); p != nil {
		return p.loadedResource()
	}
	return nil
}

func (o *object) number(key string, usual float64) float64 {
	if p := o.get(key); p != nil {
		return p.number()
	}
	return usual
}

func (o *object) integer(key string, usual int) int { return int(o.number(key, float64(usual))) }

// share returns a number from 0 to 1.
func (o *object) share(key string, usual float64) float64 { return clamp(o.number(key, usual), 0, 1) }

func (o *object) flag(key string, usual bool) bool {
	p := o.get(key)
	if p == nil {
		return usual
	}
	if p.Text != "true" && p.Text != "false" && p.Text != "0" && p.Text != "1" {
		p.mustBe("true or false")
	}
	return p.Text == "true" || p.Text == "1"
}

func (o *object) text(key string) string {
	if p := o.get(key); p != nil {
		return p.Name()
	}
	return ""
}

// vector reads a Vector2 or a Vector3.
func (o *object) vector(key string, usual geom.Vec) geom.Vec {
	if p := o.get(key); p != nil {
		v := p.tuple("Vector", 2, 3)
		return geom.Vec{X: v[0], Y: v[1], Z: v[2]}
	}
	return usual
}

func (o *object) color(key string, usual convert.RGBA) convert.RGBA {
	if p := o.get(key); p != nil {
		return convert.RGBA(p.tuple("Color", 4, 4))
	}
	return usual
}

func (o *object) numbers(key string, most int, usual ...float64) []float64 {
	if p := o.get(key); p != nil {
		return p.numbers(most)
	}
	return usual
}

func clamp(v, low, high float64) float64 { return min(max(v, low), high) }

func lerp(a, b, t float64) float64 { return a + (b-a)*t }
