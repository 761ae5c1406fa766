package effect

import (
	"slices"
	"strconv"
	"strings"

	"github.com/motefx/mote/internal/csscolor"
)

// Schema returns the JSON Schema (draft 2020-12) of an effect file. It holds
// each field's form and limits. The rules that tie fields together, such as
// that a child's emitter exists, are left to [Parse].
//
// Its "x-" annotations say enough for an editor to make a control for every
// field; docs/format.md lists them.
func Schema() []byte {
	flat, solid := schemaWriter{2}, schemaWriter{3}
	emitters := func(definition string) string {
		return keywords{}.with("properties", keywords{}.with("emitters",
			keywords{}.with("items", keywords{}.text("$ref", "#/$defs/"+definition).json()).json()).json()).json()
	}
	schema := keywords{}.
		text("$schema", "https://json-schema.org/draft/2020-12/schema").
		text("title", "mote effect").
		text("description", "A particle effect, *.mote.json, in version "+strconv.Itoa(Version)+" of the format.")
	schema = append(schema, flat.describe(&root)...).
		with("if", whereEqual("dimensions", "3", true)).
		with("then", emitters("emitter3d")).
		with("else", emitters("emitter2d")).
		with("$defs", keywords{}.
			with("color", keywords{}.text("pattern", csscolor.Pattern(false)).text("patternErrorMessage", "Must be "+forms[kindColor]).json()).
			with("colorWithAlpha", keywords{}.text("pattern", csscolor.Pattern(true)).text("patternErrorMessage", "Must be "+forms[kindVariance]).json()).
			with("emitter2d", flat.item(&emitterItem).json()).
			with("emitter3d", solid.item(&emitterItem).json()).json())
	return []byte(schema.json() + "\n")
}

// keywords are the members of a JSON object, as text.
type keywords []string

func (k keywords) with(name, value string) keywords {
	return append(slices.Clip(k), jsonString(name)+": "+value)
}

// text adds a string, unless it is empty.
func (k keywords) text(name, value string) keywords {
	if value == "" {
		return k
	}
	return k.with(name, jsonString(value))
}

func (k keywords) count(name string, n int) keywords {
	if n == 0 {
		return k
	}
	return k.with(name, strconv.Itoa(n))
}

func (k keywords) names(name string, values []string) keywords {
	if len(values) == 0 {
		return k
	}
	quoted := make([]string, len(values))
	for i, value := range values {
		quoted[i] = jsonString(value)
	}
	return k.with(name, jsonList(quoted...))
}

func (k keywords) json() string { return nest("{", k, "}") }

func jsonList(items ...string) string { return nest("[", items, "]") }

func nest(opening string, items []string, closing string) string {
	indented := make([]string, len(items))
	for i, item := range items {
		indented[i] = strings.ReplaceAll(item, "\n", "\n  ")
	}
	return writer{}.enclose(opening, indented, closing, false)
}

func ofType(name string) keywords { return keywords{}.text("type", name) }

func anyOf(schemas ...keywords) keywords {
	items := make([]string, len(schemas))
	for i, schema := range schemas {
		items[i] = schema.json()
	}
	return keywords{}.with("anyOf", jsonList(items...))
}

// whereEqual matches an object whose field has a value, or lacks the field if it need not be given.
func whereEqual(name, value string, given bool) string {
	condition := keywords{}.with("properties", keywords{}.with(name, keywords{}.with("const", value).json()).json())
	if given {
		condition = condition.names("required", []string{name})
	}
	return condition.json()
}

// schemaWriter describes fields as they are in an effect of some dimensions.
type schemaWriter struct{ dimensions int }

// describe returns a field's annotations and what validates it.
func (w schemaWriter) describe(f *field) keywords {
	return append(w.annotate(f), w.validate(f)...)
}

// item describes the item of a list.
func (w schemaWriter) item(f *field) keywords {
	item := *f
	item.required = true
	return w.describe(&item)
}

func (w schemaWriter) validate(f *field) keywords {
	schema := w.form(f)
	if f.word != "" {
		return anyOf(schema, keywords{}.text("const", f.word))
	}
	return schema
}

// form validates a field's value, other than its word.
func (w schemaWriter) form(f *field) keywords {
	number := append(ofType("number"), bounds(f.limits())...)
	integer := append(ofType("integer"), bounds(f.limits())...)
	time := append(ofType("number"), bounds(keyTime.limits())...)
	color := ofType("string").text("$ref", "#/$defs/color")
	zero := keywords{}.with("const", "0")
	switch f.kind {
	case kindNumber:
		return number
	case kindInteger:
		return integer
	case kindBoolean:
		return ofType("boolean")
	case kindText:
		return ofType("string").count("minLength", f.least).count("maxLength", f.most)
	case kindPath:
		return ofType("string").text("pattern", `^data:|^([^/:\\][^:\\]*)?$`)
	case kindChoice:
		return keywords{}.names("enum", slices.DeleteFunc(slices.Clone(f.choices), func(choice string) bool {
			return choice == f.flat && w.dimensions == 3 || w.dimensions != 3 && slices.Contains(f.only3D, choice)
		}))
	case kindBuiltin:
		return keywords{}.names("enum", builtinNames())
	case kindColor:
		return color
	case kindVariance:
		return ofType("string").text("$ref", "#/$defs/colorWithAlpha")
	case kindRange:
		return anyOf(number, tuple(2, number, number))
	case kindColorRange:
		return anyOf(color, tuple(2, color, color))
	case kindVector, kindAxis, kindArea:
		switch {
		case w.dimensions == 2:
			return tuple(2, number, number, zero)
		case f.kind == kindArea:
			return tuple(2, number, number)
		}
		return tuple(3, number, number, number)
	case kindLength:
		return anyOf(number, tuple(w.dimensions, number, zero, zero))
	case kindAnchor:
		return tuple(2, number, number)
	case kindGrid:
		return tuple(2, integer, integer)
	case kindKey:
		return tuple(2, time, number)
	case kindStop:
		return tuple(2, time, color)
	case kindDirection:
		form, _ := new(Direction).form(w.dimensions)
		return anyOf(w.form(form), keywords{}.text("const", outward))
	case kindParameters:
		return ofType("object").count("maxProperties", f.most).
			with("propertyNames", w.form(&tagItem).json()).
			with("additionalProperties", w.form(&parameterValue).json())
	case kindList:
		return append(ofType("array"), w.items(f)...)
	case kindTable:
		return append(anyOf(w.form(f.item.item), ofType("array")), w.items(f)...)
	default:
		return w.object(f.object)
	}
}

func bounds(l *limits) keywords {
	least := "minimum"
	if l.above {
		least = "exclusiveMinimum"
	}
	return keywords{}.with(least, formatNumber(l.min)).with("maximum", formatNumber(l.max))
}

// tuple is a list of the parts, of which the first least must be given.
func tuple(least int, parts ...keywords) keywords {
	items := make([]string, len(parts))
	for i, part := range parts {
		items[i] = part.json()
	}
	return ofType("array").with("prefixItems", jsonList(items...)).count("minItems", least).count("maxItems", len(parts))
}

func (w schemaWriter) items(f *field) keywords {
	schema := keywords{}.count("minItems", f.least).count("maxItems", f.most)
	if f.item == &emitterItem { // the root picks their schema by the file's dimensions
		return schema
	}
	return schema.with("items", w.item(f.item).json())
}

// rows returns the rows called name that an effect of the writer's dimensions has.
func (w schemaWriter) rows(o *object, name string) []*field {
	var rows []*field
	for i := range o.fields {
		if f := &o.fields[i]; f.name == name && f.existsIn(w.dimensions) {
			rows = append(rows, f)
		}
	}
	return rows
}

// names returns the names of an object's fields, each once.
func (w schemaWriter) names(o *object) []string {
	var names []string
	for i := range o.fields {
		if f := &o.fields[i]; f.existsIn(w.dimensions) && !slices.Contains(names, f.name) {
			names = append(names, f.name)
		}
	}
	return names
}

func (w schemaWriter) object(o *object) keywords {
	schema := ofType("object")
	if o.short != "" {
		short := w.rows(o, o.short)[0]
		if short.kind == kindBuiltin { // a sprite has no default source
			var sources []keywords
			for _, name := range o.variants {
				sources = append(sources, keywords{}.names("required", []string{name}))
			}
			schema = append(schema, anyOf(sources...)...)
		}
		schema = anyOf(w.form(short), schema)
	}
	var properties keywords
	var required []string
	group := ""
	for _, name := range w.names(o) {
		rows := w.rows(o, name)
		property := w.describe(rows[0])
		if len(rows) > 1 {
			forms := make([]keywords, len(rows))
			for i, row := range rows {
				forms[i] = w.describe(row)
			}
			property = append(keywords{}.text("x-kind", "variants"), anyOf(forms...)...)
		}
		if rows[0].group != "" {
			group = rows[0].group
		}
		properties = properties.with(name, append(keywords{}.text("x-group", group), property...).json())
		if rows[0].required && rows[0].when == nil {
			required = append(required, name)
		}
	}
	schema = schema.with("properties", properties.json()).names("required", required).with("additionalProperties", "false")
	switch {
	case o.selector != "":
		return schema.with("allOf", w.bySelector(o))
	case o.variants != nil:
		return schema.with("dependentSchemas", w.bySource(o))
	}
	return schema
}

// bySelector says which fields go with each value of an object's selector.
func (w schemaWriter) bySelector(o *object) string {
	selector := w.rows(o, o.selector)[0]
	var cases []string
	for _, variant := range o.variants {
		var properties keywords
		var required []string
		for _, name := range w.names(o) {
			rows := w.rows(o, name)
			i := slices.IndexFunc(rows, func(f *field) bool { return slices.Contains(f.when, variant) })
			switch {
			case rows[0].when == nil:
			case i < 0:
				properties = properties.with(name, "false")
			case rows[i].required:
				required = append(required, name)
			case len(rows) > 1:
				properties = properties.with(name, w.validate(rows[i]).json())
			}
		}
		value := jsonString(variant)
		cases = append(cases, keywords{}.
			with("if", whereEqual(o.selector, value, selector.required || value != selector.fallback)).
			with("then", keywords{}.with("properties", properties.json()).names("required", required).json()).json())
	}
	return jsonList(cases...)
}

// bySource says which fields exclude or need each other, in an object whose
// variants are named after its fields.
func (w schemaWriter) bySource(o *object) string {
	var dependents keywords
	for _, name := range w.names(o) {
		var excluded keywords
		var needed []keywords
		for _, variant := range o.variants {
			if variant != name && slices.Contains(o.variants, name) {
				excluded = excluded.with(variant, "false")
			}
			if slices.Contains(w.rows(o, name)[0].when, variant) {
				needed = append(needed, keywords{}.names("required", []string{variant}))
			}
		}
		if excluded != nil {
			dependents = dependents.with(name, keywords{}.with("properties", excluded.json()).json())
		} else if needed != nil {
			dependents = dependents.with(name, anyOf(needed...).json())
		}
	}
	return dependents.json()
}
