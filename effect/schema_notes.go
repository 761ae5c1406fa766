package effect

// kindNames are the values of x-kind.
var kindNames = [...]string{
	kindNumber: "number", kindInteger: "integer", kindBoolean: "boolean", kindText: "text", kindPath: "path",
	kindChoice: "choice", kindBuiltin: "choice", kindColor: "color", kindVariance: "colorVariance",
	kindRange: "range", kindColorRange: "colorRange", kindVector: "vector", kindAxis: "vector",
	kindLength: "number", kindArea: "vector", kindAnchor: "vector", kindGrid: "vector",
	kindKey: "key", kindStop: "stop", kindDirection: "direction",
	kindObject: "object", kindList: "list", kindTable: "table", kindParameters: "parameters",
}

// annotate returns the keywords that tell people and editors about a field.
func (w schemaWriter) annotate(f *field) keywords {
	notes := keywords{}.text("description", f.help)
	switch start := w.start(f); {
	case f.optional:
		notes = notes.with("x-optional", "true").with("x-initial", start)
	case f.required:
		notes = notes.with("x-required", "true").with("x-initial", start)
	case f.isCurve():
		notes = notes.with("x-optional", "true").with("x-initial", start)
	case f.kind != kindText && f.kind != kindPath && f.kind != kindBuiltin:
		notes = notes.with("default", start)
	}
	kind := kindNames[f.kind]
	if f.isCurve() {
		kind = f.object.name
	}
	notes = notes.text("x-kind", kind).text("x-form", f.form(w.dimensions)).
		count("x-dimensions", f.dimensions).names("x-when", f.when).text("x-refers", f.refers).
		text("x-word", f.word).names("x-parts", w.partNames(f))
	if f.kind == kindDirection {
		notes = notes.text("x-word", outward)
	}
	if f.impliedBy != "" {
		notes = notes.with("x-default-with", keywords{}.with(f.impliedBy, f.implied).json())
	}
	if o := f.object; o != nil {
		notes = notes.text("x-name", o.name).text("x-short", o.short).text("x-selector", o.selector).names("x-variants", o.variants)
	}
	if number := w.number(f); number != nil {
		limits := bounds(number.limits())
		if f.kind == kindInteger || f.kind == kindGrid {
			limits = limits.with("multipleOf", "1")
		}
		low, high := w.slider(number)
		notes = notes.text("x-unit", number.unit.name(w.dimensions)).with("x-limits", limits.json()).
			with("x-slider", jsonList(formatNumber(low), formatNumber(high)))
	}
	return notes
}

// isCurve reports whether the field is a curve or a gradient.
func (f *field) isCurve() bool { return f.object != nil && f.object.short == "keys" }

// number returns a field with the unit and the limits of f's numbers, or nil if it has none.
func (w schemaWriter) number(f *field) *field {
	switch f.kind {
	case kindNumber, kindInteger, kindRange, kindVector, kindLength, kindArea, kindAnchor, kindGrid, kindKey, kindParameters:
		return f
	case kindAxis:
		return &field{slider: 1}
	case kindDirection:
		form, _ := new(Direction).form(w.dimensions)
		return w.number(form)
	case kindTable:
		return f.item.item
	default:
		if f.isCurve() && f.object.fields[0].item.kind == kindKey {
			return &field{unit: f.unit, within: f.object.fields[0].item.within}
		}
		return nil
	}
}

// slider returns the span that most effects need of a number.
func (w schemaWriter) slider(f *field) (low, high float64) {
	usual := [...]float64{
		unitNone: 4, unitSeconds: 5, unitDegrees: 360, unitDegreesPerSecond: 720, unitPerSecond: 100,
		unitTexels: 512, unitLength: 500, unitSpeed: 1000, unitAcceleration: 2000,
	}
	l := f.limits()
	switch {
	case f.slider != 0:
		high = f.slider
	case l.max <= 1024:
		high = l.max
	default:
		high = usual[f.unit]
	}
	if f.unit >= unitLength && w.dimensions == 3 {
		high /= 100
	}
	if l.above {
		return high / 500, high
	}
	return max(l.min, -high), high
}

func (w schemaWriter) partNames(f *field) []string {
	switch {
	case f.kind == kindGrid:
		return []string{"columns", "rows"}
	case f.kind == kindAnchor:
		return []string{"x", "y"}
	case f.kind == kindArea && w.dimensions == 3:
		return []string{"x", "z"}
	case kindNames[f.kind] == "vector" || f.kind == kindDirection && w.dimensions == 3:
		return []string{"x", "y", "z"}[:w.dimensions]
	}
	return nil
}

// start returns a field's default as JSON, or what an editor starts it from if it has none.
func (w schemaWriter) start(f *field) string {
	if text := f.defaultIn(w.dimensions); text != "" {
		return text
	}
	switch f.kind {
	case kindBoolean:
		return "false"
	case kindText, kindChoice:
		return jsonString(f.zero)
	case kindVariance:
		return `"#00000000"`
	case kindVector, kindGrid:
		return jsonList([]string{"0", "0", "0"}[:len(w.partNames(f))]...)
	case kindList:
		return "[]"
	case kindParameters:
		return "{}"
	case kindObject:
		return w.startObject(f)
	default:
		return "0"
	}
}

func (w schemaWriter) startObject(f *field) string {
	switch {
	case f.name == "gradient": // a material's, which maps brightness
		return `[[0, "#ff300000"], [0.5, "#ff9020"], [1, "#ffffff"]]`
	case f.name == "amount", f.name == "custom": // a material's, which run from 0 to 1 when they are left out
		return "[[0, 0], [1, 1]]"
	case f.object == &gradientTable:
		return `[[0, "#ffffff"], [1, "#ffffff"]]`
	case f.isCurve() && f.unit == unitNone: // it multiplies
		return "[[0, 1], [1, 1]]"
	case f.isCurve():
		return "[[0, 0], [1, 0]]"
	}
	var members keywords
	for i := range f.object.fields {
		if member := &f.object.fields[i]; member.required && member.when == nil {
			members = members.with(member.name, w.start(member))
		}
	}
	return members.json()
}
