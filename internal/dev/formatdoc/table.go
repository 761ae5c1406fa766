package main

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"
)

// tables are the format's objects, by name.
type tables map[string]*table

type table struct{ rows []*row }

// row is one field, as 2D and 3D effects have it. Either may be nil.
type row struct {
	name, group string
	when        []string
	flat, solid *schema
}

// gather adds the objects in s and beneath it.
func (all tables) gather(s *schema, dimensions int) {
	if s.Items != nil {
		all.gather(s.Items, dimensions)
	}
	if s.Name == "" {
		return
	}
	t := cmp.Or(all[s.Name], new(table))
	all[s.Name] = t
	next := 0 // where a field that 2D lacks goes
	for _, p := range s.Properties {
		forms := []*schema{p.schema}
		if p.Kind == "variants" {
			forms = p.AnyOf
		}
		for _, form := range forms {
			i := slices.IndexFunc(t.rows, func(r *row) bool { return r.name == p.name && slices.Equal(r.when, form.When) })
			if i < 0 {
				i = next
				t.rows = slices.Insert(t.rows, i, &row{name: p.name, group: p.Group, when: form.When})
			}
			next = i + 1
			if dimensions == 2 {
				t.rows[i].flat = form
			} else {
				t.rows[i].solid = form
			}
			all.gather(form, dimensions)
		}
	}
}

func (t *table) markdown() string {
	var text strings.Builder
	for i, r := range t.rows {
		if i == 0 || r.group != t.rows[i-1].group {
			if r.group != "" {
				fmt.Fprintf(&text, "\n### %s\n\n", r.group)
			}
			text.WriteString("| Field | Value | Default | Meaning |\n|---|---|---|---|\n")
		}
		fmt.Fprintf(&text, "| `%s` | %s | %s | %s |\n", r.name, r.value(), r.both(fallback, " / "), r.meaning())
	}
	return strings.TrimSpace(text.String())
}

func (r *row) either() *schema { return cmp.Or(r.flat, r.solid) }

// both gives a cell's text, for 2D and then for 3D if they differ.
func (r *row) both(cell func(*schema) string, between string) string {
	text := cell(r.either())
	if r.flat != nil && r.solid != nil && cell(r.solid) != text {
		text += between + cell(r.solid)
	}
	return text
}

func (r *row) value() string {
	s := r.either()
	if s.Kind == "direction" {
		return "degrees / `[x, y, z]`, or `\"outward\"`"
	}
	text := r.both(form, " / ")
	if s.Kind == "choice" {
		text = form(s)
		if r.solid != nil && len(r.solid.Enum) > len(s.Enum) {
			text = form(r.solid)
		}
	}
	if s.Kind == "list" {
		text = fmt.Sprintf("list of up to %s: %s", number(float64(s.MaxItems)), text)
	}
	if span := span(s); span != "" {
		text += ", " + span
	}
	if s.Unit != "" {
		text += " (" + r.both(unit, " or ") + ")"
	}
	if s.Word != "" {
		text += ", or `\"" + s.Word + "\"`"
	}
	return text
}

func (r *row) meaning() string {
	s := r.either()
	text := s.Description
	if r.when != nil {
		text = "*" + strings.Join(r.when, ", ") + ":* " + text
	}
	if s.Dimensions != 0 {
		text += fmt.Sprintf(" %dD only.", s.Dimensions)
	} else if r.flat != nil && r.solid != nil {
		for _, choice := range r.flat.Enum {
			if !slices.Contains(r.solid.Enum, choice) {
				text += " `" + choice + "` is 2D only."
			}
		}
	}
	return strings.ReplaceAll(text, " * ", ` \* `)
}

func form(s *schema) string {
	switch s.Kind {
	case "object", "curve":
		return link(s.Name)
	case "gradient":
		return "[gradient](#curve)"
	case "list":
		if s.Items == nil {
			return link("emitter")
		}
		return form(s.Items)
	case "parameters":
		return fmt.Sprintf("up to %d of name: number", s.MaxMembers)
	case "choice":
		if strings.Contains(s.Form, "built-in") {
			return "name"
		}
		return "`" + strings.Join(s.Enum, "`, `") + "`"
	case "vector", "key":
		return "`" + s.Form + "`"
	case "color":
		return "colour"
	case "colorRange":
		return "colour, or a list of two"
	case "colorVariance":
		return "colour that states its alpha"
	case "table":
		return "number, or rows of numbers"
	default:
		return s.Kind
	}
}

func link(name string) string { return "[" + name + "](#" + strings.ToLower(name) + ")" }

// span gives a number's limits, where they are not the format's usual ±1,000,000.
func span(s *schema) string {
	const usual = 1e6
	switch l := s.Limits; {
	case l == nil || s.Kind == "key":
		return ""
	case l.Above != nil:
		return "above " + number(*l.Above)
	case *l.Min == -usual:
		return ""
	case *l.Min == l.Max:
		return "only " + number(l.Max)
	case *l.Min == -l.Max:
		return "±" + number(l.Max)
	case l.Max == usual:
		return "at least " + number(*l.Min)
	default:
		return number(*l.Min) + " to " + number(l.Max)
	}
}

// number writes a number with commas between its thousands.
func number(v float64) string {
	text := strconv.FormatFloat(v, 'f', -1, 64)
	for i := strings.IndexByte(text+".", '.') - 3; i > 0; i -= 3 {
		text = text[:i] + "," + text[i:]
	}
	return text
}

var symbols = strings.NewReplacer(
	" a second squared", "/s²", " a second", "/s", "a second", "per s",
	"seconds", "s", "pixels", "px", "metres", "m", "degrees", "deg",
)

func unit(s *schema) string { return symbols.Replace(s.Unit) }

func fallback(s *schema) string {
	switch text := string(s.Default); {
	case s.Required:
		return "required"
	case text == "" || text == "[]" || text == "{}":
		return ""
	default:
		return "`" + text + "`"
	}
}
