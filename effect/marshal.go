package effect

import (
	"strconv"
	"strings"

	"github.com/go-json-experiment/json/jsontext"
)

// Marshal writes def as an effect file, leaving out what is at its default.
// It fails where [Check] does, or if the file would be too large to read.
//
// [Parse] gives def back exactly, but for the values that mean nothing: a
// Dimensions of 0 comes back as 2, empty slices as nil, and unused fields, such
// as Lifetime beside Forever, as a file would leave them.
func Marshal(def Definition) ([]byte, error) {
	if err := Check(def); err != nil {
		return nil, err
	}
	def.Dimensions = max(def.Dimensions, 2)
	text := writer{dimensions: def.Dimensions}.value(&root, &def) + "\n"
	if len(text) > maxFileSize {
		return nil, Errors{{Cause: "as a file, the effect " + tooLarge}}
	}
	return []byte(text), nil
}

// writer turns values into JSON text, for a place depth levels into the file.
type writer struct{ dimensions, depth int }

func (w writer) inner() writer { return writer{w.dimensions, w.depth + 1} }

func (w writer) value(f *field, p any) string {
	switch f.kind {
	case kindObject:
		return w.object(f.object, p)
	case kindList, kindTable:
		list := container{p}
		if only := f.onlyCell(list); only != nil {
			return w.value(f.item.item, only)
		}
		items := make([]string, list.count())
		for i := range items {
			items[i] = w.inner().value(f.item, f.element(list, i))
		}
		return w.enclose("[", items, "]", false)
	case kindParameters:
		var members []string
		for _, parameter := range *p.(*[]Parameter) {
			members = append(members, jsonString(parameter.Name)+": "+formatNumber(parameter.Default))
		}
		return w.enclose("{", members, "}", false)
	default:
		return w.leaf(f, p)
	}
}

func (w writer) object(o *object, p any) string {
	if o.isShort(p, w.dimensions) {
		return w.member(&o.fields[o.index(o.short)], p)
	}
	var members []string
	previous := ""
	for i := range o.fields {
		f := &o.fields[i]
		if !o.applies(f, p, w.dimensions) || f.find(p) == nil {
			continue
		}
		always := f.required || f.explicit || f.impliedBy != "" && f.impliedBy == previous
		if !always && f.isDefault(p, w.dimensions) {
			continue
		}
		if text := w.inner().member(f, p); always || f.optional || text != f.defaultIn(w.dimensions) {
			members = append(members, jsonString(f.name)+": "+text)
			previous = f.name
		}
	}
	return w.enclose("{", members, "}", o.tall)
}

// member writes a field of owner, which must be there.
func (w writer) member(f *field, owner any) string {
	if f.hasWord(owner) {
		return jsonString(f.word)
	}
	return w.value(f, f.find(owner))
}

func (w writer) leaf(f *field, p any) string {
	switch v := p.(type) {
	case *float64:
		return formatNumber(*v)
	case *int:
		return strconv.Itoa(*v)
	case *bool:
		return strconv.FormatBool(*v)
	case *Color:
		return jsonString(formatColor(*v, f.kind == kindVariance))
	case *string:
		if *v == "" {
			return jsonString(f.zero)
		}
		return jsonString(*v)
	case *Direction:
		if v.Outward {
			return jsonString(outward)
		}
		return w.leaf(v.form(w.dimensions))
	}
	parts, count := f.parts(p, w.dimensions)
	var texts [3]string
	for i, part := range parts[:count] {
		texts[i] = w.leaf(f, part)
	}
	if f.kind == kindLength || (f.kind == kindRange || f.kind == kindColorRange) && texts[0] == texts[1] {
		return texts[0]
	}
	return "[" + strings.Join(texts[:count], ", ") + "]"
}

// enclose puts items between brackets: on one line if they fit and tall is not
// set, and otherwise on lines of their own, which short list items share.
func (w writer) enclose(opening string, items []string, closing string, tall bool) string {
	const width, short = 80, 28
	total, longest := 0, 0
	for _, item := range items {
		total += len(item) + len(", ")
		longest = max(longest, len(item))
		tall = tall || strings.Contains(item, "\n")
	}
	if len(items) == 0 || !tall && total <= width {
		return opening + strings.Join(items, ", ") + closing
	}
	indent := "\n" + strings.Repeat("  ", w.depth)
	shared := !tall && opening == "[" && longest <= short
	var text strings.Builder
	text.WriteString(opening)
	line := 0
	for i, item := range items {
		if i > 0 {
			text.WriteByte(',')
		}
		line += len(item) + len(", ")
		if i == 0 || !shared || line > width {
			text.WriteString(indent + " ")
			line = len(item) + len(", ")
		}
		text.WriteByte(' ')
		text.WriteString(item)
	}
	text.WriteString(indent + closing)
	return text.String()
}

func jsonString(s string) string {
	text, _ := jsontext.AppendQuote(nil, s) // it fails only on bad UTF-8, which Check refuses
	return string(text)
}
