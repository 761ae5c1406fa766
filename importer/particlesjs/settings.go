package particlesjs

import (
	"slices"

	"github.com/motefx/mote/effect"
	"github.com/motefx/mote/importer/internal/convert"
	"github.com/motefx/mote/importer/internal/jsondoc"
)

// settings is one setting, as each of the places that give it has it. A later
// one overrides an earlier one, as an emitter's particles override the file's.
// It is empty if none gives it.
type settings []*jsondoc.Node

// get returns a member that has any of several spellings, in any letter case.
func (s settings) get(spellings ...string) settings {
	var members settings
	for _, n := range s {
		for _, key := range spellings {
			if member := n.Get(key); member != nil {
				members = append(members, member)
			}
		}
	}
	return members
}

// with returns the settings overridden by others.
func (s settings) with(others settings) settings { return slices.Concat(s, others) }

func (s settings) last() *jsondoc.Node {
	if len(s) == 0 {
		return nil
	}
	return s[len(s)-1]
}

// objects leaves out the places that give the setting in a short form.
func (s settings) objects() settings {
	return slices.DeleteFunc(slices.Clone(s), func(n *jsondoc.Node) bool { return !n.Is('{') })
}

// short returns the member that a setting's short form stands for, or the short form itself.
func (s settings) short(member string) settings {
	var values settings
	for _, n := range s {
		if !n.Is('{') {
			values = append(values, n)
		} else if value := n.Get(member); value != nil {
			values = append(values, value)
		}
	}
	return values
}

// list returns the items of a setting that is one value or a list.
func (s settings) list() []*jsondoc.Node {
	s.skipOverridden()
	switch n := s.last(); {
	case n == nil:
		return nil
	case n.Is('['):
		return n.Items()
	default:
		return []*jsondoc.Node{n}
	}
}

func (s settings) skipOverridden() { s[:max(len(s)-1, 0)].skip() }

// skip keeps the settings from being reported as left out.
func (s settings) skip() {
	for _, n := range s {
		n.MarkRead()
	}
}

func (s settings) flag(absent bool) bool {
	if len(s) == 0 {
		return absent
	}
	return s.last().Flag()
}

// enabled reads the "enable" of a group of settings. One that is off has no further effect.
func (s settings) enabled(absent bool) bool {
	on := s.short("enable").flag(absent)
	if !on {
		s.skip()
	}
	return on
}

func (s settings) text(absent string) string {
	if len(s) == 0 {
		return absent
	}
	return s.last().String()
}

// span reads a number, or {"min": a, "max": b}.
func (s settings) span(absent float64) effect.Range {
	s.skipOverridden()
	n := s.last()
	if !n.Is('{') {
		v := n.Number(absent)
		return effect.Range{Min: v, Max: v}
	}
	if n.Get("min") == nil && n.Get("max") == nil {
		n.Fail("must be a number, or have a min and a max")
	}
	low := n.Get("min").Number(0)
	high := n.Get("max").Number(low)
	return effect.Range{Min: min(low, high), Max: max(low, high)}
}

// number reads a number, or the middle of a range.
func (s settings) number(absent float64) float64 { return convert.Middle(s.span(absent)) }

// amount is number for what cannot be negative.
func (s settings) amount(absent float64) float64 { return convert.Middle(s.amounts(absent)) }

// amounts is span for what cannot be negative.
func (s settings) amounts(absent float64) effect.Range {
	r := s.span(absent)
	if r.Min < 0 {
		s.last().Fail("must not be negative")
	}
	return effect.Range{Min: max(r.Min, 0), Max: max(r.Max, 0)}
}
