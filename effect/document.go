package effect

import (
	"bytes"
	"errors"
	"io"
	"strconv"
	"strings"

	"github.com/go-json-experiment/json/jsontext"

	"github.com/motefx/mote/internal/decimal"
)

// document is JSON text. Once jsontext has validated it, values are found by
// matching brackets, and no tree is built: a file of millions of tiny values
// costs no memory, and each level that is read passes over its text once more.
type document struct{ text []byte }

// node is the span of a value in a document. The zero node is a missing value.
type node struct{ start, end int }

// top returns the outermost value.
func (d document) top() node { return d.next(0) }

// skip returns the first offset from at whose byte is neither white space nor in also.
func (d document) skip(at int, also string) int {
	for at < len(d.text) && (isSpace(d.text[at]) || strings.IndexByte(also, d.text[at]) >= 0) {
		at++
	}
	return at
}

func isSpace(c byte) bool { return c == ' ' || c == '\t' || c == '\r' || c == '\n' }

// peek returns the byte at an offset, or 0 past the end.
func (d document) peek(at int) byte {
	if at >= len(d.text) {
		return 0
	}
	return d.text[at]
}

// next returns the value that follows an offset, which is empty at the end of a list or an object.
func (d document) next(at int) node {
	start := d.skip(at, ",:")
	depth, quoted := 0, false
	for at = start; at < len(d.text); at++ {
		switch c := d.text[at]; {
		case c == '"':
			quoted = !quoted
		case quoted:
			if c == '\\' {
				at++
			}
		case c == '{' || c == '[':
			depth++
		case depth > 0:
			if c == '}' || c == ']' {
				depth--
			}
		case c == ',' || c == ':' || c == '}' || c == ']' || isSpace(c):
			return node{start, at}
		}
	}
	return node{start, len(d.text)}
}

// validate checks that the text is one JSON value, nested within the limit.
// If it is not, it returns the place and the cause.
//
//go:noinline
func (d document) validate() (offset int, cause string) {
	switch {
	case d.skip(0, "") == len(d.text):
		return 0, "is empty"
	case bytes.IndexByte(d.text[:min(4, len(d.text))], 0) >= 0:
		return 0, "is not UTF-8 text, or UTF-16 with a byte-order mark"
	}
	// Duplicates are left to the reader, which can report them all, with paths.
	decoder := jsontext.NewDecoder(bytes.NewBuffer(d.text), jsontext.AllowDuplicateNames(true))
	for {
		if _, err := decoder.ReadToken(); err != nil {
			return d.explain(err)
		}
		offset = int(decoder.InputOffset())
		if decoder.StackDepth() > maxNesting {
			return offset - 1, "is nested deeper than the limit of " + strconv.Itoa(maxNesting) + " levels"
		}
		if decoder.StackDepth() == 0 {
			break
		}
	}
	offset = d.skip(offset, "")
	if offset < len(d.text) {
		return offset, "is not valid JSON: there is more text after the end of the effect"
	}
	return 0, ""
}

// explain returns the place and the cause of a decoder's error.
func (d document) explain(err error) (offset int, cause string) {
	syntax, ok := errors.AsType[*jsontext.SyntacticError](err)
	if !ok || errors.Is(err, io.ErrUnexpectedEOF) {
		return len(d.text), "is not valid JSON: the file ends too soon"
	}
	offset, cause = int(syntax.ByteOffset), syntax.Err.Error()
	switch c, after := d.peek(offset), d.peek(d.skip(offset+1, "")); {
	case c == '/' && (after == '/' || after == '*'):
		cause = "comments are not allowed"
	case c == ',' && (after == '}' || after == ']'):
		cause = "a comma is not allowed before " + string(rune(after))
	}
	return offset, "is not valid JSON: " + cause
}

// kind returns '{', '[', '"', '0', 't', 'f' or 'n', as jsontext does.
func (d document) kind(n node) jsontext.Kind {
	return jsontext.Value(d.text[n.start:n.end]).Kind()
}

// each visits the members of an object or the items of a list, which have no
// key, until visit returns false.
func (d document) each(n node, visit func(key, value node) bool) {
	kind := d.kind(n)
	for at := n.start + 1; kind == '{' || kind == '['; {
		var key node
		if kind == '{' {
			key = d.next(at)
			at = key.end
		}
		value := d.next(at)
		if value.start == value.end || !visit(key, value) {
			return
		}
		at = value.end
	}
}

// length counts the children of n, up to limit.
func (d document) length(n node, limit int) int {
	count := 0
	d.each(n, func(_, _ node) bool {
		count++
		return count < limit
	})
	return count
}

// string returns the text of a string.
func (d document) string(n node) string {
	text, _ := jsontext.AppendUnquote(nil, d.text[n.start:n.end]) // validate has accepted it
	return string(text)
}

// number returns the value of a number, which is infinite if it is too large.
func (d document) number(n node) float64 {
	v := decimal.Parse(string(d.text[n.start:n.end]))
	if v == 0 {
		return 0 // never -0
	}
	return v
}

// describe says what a value is, for a message.
func (d document) describe(n node) string {
	switch d.kind(n) {
	case '{':
		return "an object"
	case '[':
		const many = 10
		switch count := d.length(n, many); count {
		case 0:
			return "an empty list"
		case many:
			return "a long list"
		default:
			return "a list of " + strconv.Itoa(count)
		}
	case '"':
		return quote(d.string(n))
	default:
		return clip(string(d.text[n.start:n.end]))
	}
}
