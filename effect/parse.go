package effect

import (
	"io"
	"io/fs"
	"math"
	"strconv"

	"github.com/motefx/mote/internal/csscolor"
	"github.com/motefx/mote/internal/textfile"
)

const tooLarge = "is larger than the limit of 32 MiB"

// Read reads and parses the effect file called name. It also returns the
// file's bytes, for [Errors.Locate]. A file that cannot be read gives the file
// system's own error.
func Read(fsys fs.FS, name string) (Definition, []byte, error) {
	file, err := fsys.Open(name)
	if err != nil {
		return Definition{}, nil, err
	}
	defer func() { _ = file.Close() }() // it was only read
	if info, err := file.Stat(); err == nil && info.Size() > maxFileSize {
		return Definition{}, nil, Errors{{File: name, Cause: tooLarge}}
	}
	data, err := io.ReadAll(io.LimitReader(file, maxFileSize+1))
	if err != nil {
		return Definition{}, nil, err
	}
	def, err := Parse(name, data)
	return def, data, err
}

// Parse reads the text of an effect file, and fills in the defaults. The text
// is UTF-8, or UTF-16 with a byte-order mark. What it returns passes [Check].
// Its error is an [Errors], which calls the file name. It opens none of the
// images and fonts that the effect refers to.
func Parse(name string, data []byte) (Definition, error) {
	if len(data) > maxFileSize {
		return Definition{}, Errors{{File: name, Cause: tooLarge}}
	}
	doc := document{textfile.UTF8(data)}
	r := reader{&checker{dimensions: 2}, doc}
	var def Definition
	if offset, cause := doc.validate(); cause != "" {
		r.failAt(offset, cause)
	} else if r.header(doc.top()) {
		r.value(&root, &def, doc.top())
	}
	if err := r.err(name, doc.text); err != nil {
		return Definition{}, err
	}
	return def, nil
}

// reader fills a Definition from a document, and checks each part once it is filled.
type reader struct {
	*checker
	doc document
}

// header finds the two fields that decide how the others are read, wherever
// they stand. It reports whether the file is of a version that it can read.
func (r *reader) header(top node) bool {
	readable := true
	r.doc.each(top, func(key, value node) bool {
		if key == (node{}) || r.doc.kind(value) != '0' {
			return key != node{}
		}
		switch name, v := r.doc.string(key), r.doc.number(value); {
		case name == "dimensions" && v == 3:
			r.dimensions = 3
		case name == "version" && v > Version && v == math.Floor(v):
			r.enter(name)
			r.failAt(value.start, "the file is version "+r.doc.describe(value)+
				", and this mote reads up to version "+strconv.Itoa(Version)+"; upgrade mote")
			readable = false
		}
		return readable
	})
	return readable
}

// value reads n into p.
func (r *reader) value(f *field, p any, n node) {
	switch f.kind {
	case kindObject:
		r.object(f, p, n)
	case kindList, kindTable:
		r.list(f, container{p}, n)
	case kindParameters:
		r.parameters(f, p.(*[]Parameter), n)
	default:
		if r.leaf(f, p, n) {
			r.checkLeaf(f, p)
		}
	}
}

// mismatch reports that n is not of the field's form.
func (r *reader) mismatch(f *field, n node) {
	cause := "must be " + f.form(r.dimensions) + ", got " + r.doc.describe(n)
	if r.doc.kind(n) == '"' {
		switch {
		case f.kind == kindDirection:
			cause += suggest(r.doc.string(n), []string{outward})
		case f.kind == kindColor || f.kind == kindColorRange || f.kind == kindStop:
			cause += suggest(r.doc.string(n), csscolor.Names())
		case f.word != "":
			cause += suggest(r.doc.string(n), []string{f.word})
		}
	}
	r.failAt(n.start, cause)
}

// canStartWith reports whether a kind of JSON value may be an object's short field.
func (f *field) canStartWith(kind byte) bool {
	switch f.kind {
	case kindList:
		return kind == '['
	case kindRange:
		return kind != '"'
	default:
		return kind == '"'
	}
}

func (r *reader) object(f *field, p any, n node) {
	o := f.object
	given := make([]node, len(o.fields)) // by the first row of each name
	short := -1
	switch kind := r.doc.kind(n); {
	case kind == '{':
		r.members(o, n, given)
	case o.short != "" && o.fields[o.index(o.short)].canStartWith(byte(kind)):
		short = o.index(o.short)
		given[short] = n
	default:
		r.mismatch(f, n)
		return
	}
	for i := range o.fields {
		row := &o.fields[i]
		first := o.index(row.name)
		if i == short {
			r.member(row, p, n)
			continue
		}
		r.enter(row.name)
		switch value := given[first]; {
		case !o.applies(row, p, r.dimensions):
			if o.keepsDefaults {
				r.fill(row, p, row.defaultIn(r.dimensions))
			}
			if value != (node{}) && i == first && !o.uses(row.name, p, r.dimensions) {
				r.misplaced(o, row.name, p)
			}
		case value != node{}:
			r.member(row, p, value)
		case row.required:
			r.failAt(n.start, "is missing; it must be "+requirement(row, r.dimensions))
		case row.impliedBy != "" && given[o.index(row.impliedBy)] != node{}:
			r.fill(row, p, row.implied)
		default:
			r.fill(row, p, row.defaultIn(r.dimensions))
		}
		r.leave()
	}
	if o.rules != nil {
		o.rules(r.checker, p)
	}
}

// requirement says what a missing field should have been.
func requirement(f *field, dimensions int) string {
	if l := f.limits(); l.min == l.max {
		return formatNumber(l.min)
	}
	return f.form(dimensions)
}

// members notes where each field of an object is given, and reports the names
// that are unknown or repeated.
func (r *reader) members(o *object, n node, given []node) {
	r.doc.each(n, func(key, value node) bool {
		name := r.doc.string(key)
		r.enter(name)
		switch i := o.index(name); {
		case i < 0:
			known := make([]string, len(o.fields))
			for j := range o.fields {
				known[j] = o.fields[j].name
			}
			r.failAt(key.start, "unknown field"+suggest(name, known))
		case given[i] != node{}:
			r.failAt(key.start, givenTwice)
		default:
			given[i] = value
		}
		r.leave()
		return !r.full()
	})
}

// member reads n into a field of owner.
func (r *reader) member(f *field, owner any, n node) {
	if f.word == "" || r.doc.kind(n) != '"' || r.doc.string(n) != f.word {
		r.value(f, f.create(owner), n)
	} else if f.flag == nil {
		*f.at(owner).(*int) = -1
	} else {
		*f.flag(owner) = true
		r.fill(f, owner, f.defaultIn(r.dimensions))
	}
}

// fill sets a field of owner from the text of a default.
func (r *reader) fill(f *field, owner any, text string) {
	if text != "" && !f.optional {
		defaults := reader{r.checker, document{[]byte(text)}}
		defaults.member(f, owner, node{0, len(text)})
	}
}

func (r *reader) list(f *field, list container, n node) {
	switch kind := r.doc.kind(n); {
	case kind == '0' && f.kind == kindTable:
		list.renew(1)
		row := container{list.item(0)}
		row.renew(1)
		r.value(f.item.item, row.item(0), n)
		return
	case kind != '[':
		r.mismatch(f, n)
		return
	}
	count := r.doc.length(n, f.most+1)
	if !r.checkCount(f, count) {
		return
	}
	list.renew(count)
	i, before := 0, len(r.faults)
	r.doc.each(n, func(_, item node) bool {
		r.enterItem(i)
		r.value(f.item, f.element(list, i), item)
		r.leave()
		i++
		return !r.full()
	})
	if len(r.faults) == before {
		r.checkOrder(list)
	}
}

func (r *reader) parameters(f *field, parameters *[]Parameter, n node) {
	if r.doc.kind(n) != '{' {
		r.mismatch(f, n)
		return
	}
	r.doc.each(n, func(key, value node) bool {
		parameter := Parameter{Name: r.doc.string(key)}
		r.enter(parameter.Name)
		r.leaf(&parameterValue, &parameter.Default, value)
		r.leave()
		*parameters = append(*parameters, parameter)
		return len(*parameters) <= f.most
	})
	r.checkParameters(f, *parameters)
}
