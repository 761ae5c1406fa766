// Package tscn reads the text format of Godot's scenes and resources. It checks
// the syntax of a whole file, and decodes a value only when that is asked for,
// since most of a large scene is data that an import does not need.
package tscn

import (
	"bytes"
	"strconv"
	"strings"
)

// MaxEntries is the most sections, attributes and properties in a file.
const MaxEntries = 500_000

// Section is a heading in square brackets, and the properties below it.
type Section struct {
	Tag        string
	Line       int
	Attributes []Entry
	Properties []Entry
}

// Entry is a named value.
type Entry struct {
	Key string
	Value
}

// Attribute returns a value in the heading, or the zero Value.
func (s *Section) Attribute(key string) Value {
	for _, entry := range s.Attributes {
		if entry.Key == key {
			return entry.Value
		}
	}
	return Value{}
}

// Error is a fault in a file's syntax.
type Error struct {
	Line  int
	Cause string
}

func (e *Error) Error() string { return "line " + strconv.Itoa(e.Line) + ": " + e.Cause }

// IsBinary reports whether data is a scene or a resource in Godot's binary format, compressed or not.
func IsBinary(data []byte) bool {
	return bytes.HasPrefix(data, []byte("RSRC")) || bytes.HasPrefix(data, []byte("RSCC"))
}

// Parse returns the sections of a file, or its first fault.
func Parse(text string) ([]Section, *Error) {
	s := &scanner{text: text, line: 1}
	var sections []Section
	for s.skipSpace(); s.err == nil && !s.atEnd(); s.skipSpace() {
		switch {
		case s.peek() == '[':
			sections = append(sections, s.heading())
		case len(sections) == 0:
			s.fail("expected a heading such as [gd_scene], got " + s.next())
		default:
			last := &sections[len(sections)-1]
			last.Properties = append(last.Properties, s.entry())
		}
	}
	return sections, s.err
}

func (s *scanner) heading() Section {
	s.countEntry()
	s.at++
	section := Section{Line: s.line, Tag: s.word()}
	if section.Tag == "" {
		s.fail("expected the name of a heading, got " + s.next())
	}
	for s.skipSpace(); s.err == nil && !s.take(']'); s.skipSpace() {
		section.Attributes = append(section.Attributes, s.entry())
	}
	return section
}

func (s *scanner) entry() Entry {
	s.countEntry()
	var key string
	start := s.at
	if s.peek() == '"' {
		s.skipString()
		key = Value{Text: s.text[start:s.at]}.Name()
	} else {
		for !s.atEnd() && !strings.ContainsRune("=\r\n[]", rune(s.peek())) {
			s.at++
		}
		key = strings.TrimSpace(s.text[start:s.at])
	}
	for s.peek() == ' ' || s.peek() == '\t' {
		s.at++
	}
	if key == "" || !s.take('=') {
		s.at = start
		s.fail(`expected a name and "=", got ` + s.next())
	}
	return Entry{key, s.value(0)}
}

func (s *scanner) countEntry() {
	s.entries++
	if s.entries > MaxEntries {
		s.fail("the file is over the limit of 500,000 nodes, resources and properties")
	}
}
