package tscn

import (
	"iter"
	"strconv"
	"strings"
)

// Value is a value as the file wrote it. The zero Value stands for one that is absent.
type Value struct {
	Text string
	Line int
}

// IsNull reports whether the value is absent, or written as null.
func (v Value) IsNull() bool { return v.Text == "" || v.Text == "null" || v.Text == "nil" }

// Type returns the word before a value's brackets, such as "Vector2", or "".
func (v Value) Type() string {
	if !strings.HasSuffix(v.Text, ")") {
		return ""
	}
	return (&scanner{text: v.Text}).word()
}

// Items returns what is between a value's brackets. A dictionary's keys and values take turns.
func (v Value) Items() iter.Seq[Value] {
	return func(yield func(Value) bool) {
		s := &scanner{text: v.Text, line: v.Line}
		word := s.word()
		if word != "" && s.peek() == '[' { // Array[int]([1]) holds a plain list
			s.skipList(']', 0)
			s.skipSpace()
			s.take('(')
		}
		s.skipSpace()
		if i := strings.IndexByte("([{", s.peek()); i >= 0 {
			s.walkList(")]}"[i], 0, yield)
		}
	}
}

// Members returns a dictionary's keys and values.
func (v Value) Members() iter.Seq2[string, Value] {
	return func(yield func(string, Value) bool) {
		var key Value
		for item := range v.Items() {
			if key.Text == "" {
				key = item
				continue
			}
			if !yield(key.Name(), item) {
				return
			}
			key = Value{}
		}
	}
}

// Member returns the value of a dictionary's key, or the zero Value.
func (v Value) Member(key string) Value {
	for name, member := range v.Members() {
		if name == key {
			return member
		}
	}
	return Value{}
}

// Name returns a text without its quotes and escapes, or that of the first
// argument of a value such as NodePath("a"). A number comes back as it is written.
func (v Value) Name() string {
	if v.Type() != "" {
		for item := range v.Items() {
			return item.Name()
		}
		return ""
	}
	text := strings.TrimLeft(v.Text, "&^@")
	if len(text) < 2 || text[0] != '"' {
		return text
	}
	var name strings.Builder
	for rest := text[1 : len(text)-1]; rest != ""; {
		char, _, tail, err := strconv.UnquoteChar(rest, '"')
		if err != nil { // an unknown escape stands for its letter
			rest = rest[1:]
			continue
		}
		name.WriteRune(char)
		rest = tail
	}
	return name.String()
}
