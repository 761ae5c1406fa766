package effect

// What a file can leave out or shorten. Check asks too, so that its paths are
// those of the file that Marshal would write.

// hasWord reports whether the field's word stands in the place of its value in owner.
func (f *field) hasWord(owner any) bool {
	if f.flag != nil {
		return *f.flag(owner)
	}
	return f.word != "" && *f.at(owner).(*int) == -1
}

// isDefault reports whether a file that leaves the field out gives the value
// that it has in owner. It knows the defaults of plain values only; Marshal
// compares the others as text, which would link the writer into every program.
func (f *field) isDefault(owner any, dimensions int) bool {
	value, text := f.find(owner), f.defaultIn(dimensions)
	if f.optional {
		return value == nil
	}
	if text == "" {
		return isZero(f, value)
	}
	defaults := reader{&checker{dimensions: dimensions}, document{[]byte(text)}}
	read := func(p any) bool { return defaults.leaf(f, p, node{0, len(text)}) }
	switch v := value.(type) {
	case *float64:
		var fallback float64
		return read(&fallback) && *v == fallback
	case *int:
		var fallback int
		return read(&fallback) && *v == fallback
	case *bool:
		var fallback bool
		return read(&fallback) && *v == fallback
	case *string:
		var fallback string
		return read(&fallback) && *v == fallback
	case *Vec3:
		var fallback Vec3
		return read(&fallback) && *v == fallback
	case *[2]float64:
		var fallback [2]float64
		return read(&fallback) && *v == fallback
	}
	return false
}

// isZero reports whether the value at p is Go's zero value, empty or missing.
func isZero(f *field, p any) bool {
	if f.optional || p == nil {
		return p == nil
	}
	switch v := p.(type) {
	case *float64:
		return *v == 0
	case *int:
		return *v == 0
	case *bool:
		return !*v
	case *string:
		return *v == ""
	case *Color:
		return *v == Color{}
	case *[]Parameter:
		return len(*v) == 0
	}
	if f.kind == kindList || f.kind == kindTable {
		return container{p}.count() == 0
	}
	if f.kind == kindObject {
		for i := range f.object.fields {
			if member := &f.object.fields[i]; !isZero(member, member.find(p)) {
				return false
			}
		}
		return true
	}
	parts, count := f.parts(p, 3)
	return count > 0 && isZero(f, parts[0]) && isZero(f, parts[1]) && isZero(f, parts[2])
}

// isShort reports whether the struct at p can be written as its short field alone.
func (o *object) isShort(p any, dimensions int) bool {
	for i := 0; o.short != "" && i < len(o.fields); i++ {
		if f := &o.fields[i]; f.name != o.short && o.applies(f, p, dimensions) && !f.isDefault(p, dimensions) {
			return false
		}
	}
	return o.short != ""
}

// onlyCell returns the number in a table of one row and one column, and otherwise nil.
func (f *field) onlyCell(list container) any {
	if f.kind == kindTable && list.count() == 1 {
		if row := (container{list.item(0)}); row.count() == 1 {
			return row.item(0)
		}
	}
	return nil
}
