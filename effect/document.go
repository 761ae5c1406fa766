package effect

import (
	"bytes"
	"errors"
	"io"
	"strconv"

	"github.com/go-json-experiment/json/jsontext"
)

const byteOrderMark = "\ufeff"

// document is JSON text. It builds no tree, so a file of millions of tiny
// values costs no memory; each level that is read scans its text once more.
type document struct {
	text  []byte
	spare []*scanner
}

// node is the span of a value in a document. The zero node is a missing value.
type node struct{ start, end int }

type scanner struct {
	source  bytes.Buffer // the decoder reads a Buffer in place
	decoder jsontext.Decoder
}

func (d *document) open(n node) *scanner {
	var s *scanner
	if last := len(d.spare) - 1; last >= 0 {
		s, d.spare = d.spare[last], d.spare[:last]
	} else {
		s = new(scanner)
	}
	s.source = *bytes.NewBuffer(d.text[n.start:n.end])
	// Duplicates are found by the reader, which can report them all, with paths.
	s.decoder.Reset(&s.source, jsontext.AllowDuplicateNames(true))
	return s
}

// top returns the outermost value.
func (d *document) top() node {
	return node{len(d.text) - len(bytes.TrimLeft(d.text, " \t\r\n")), len(bytes.TrimRight(d.text, " \t\r\n"))}
}

// validate checks that the text is one JSON value, nested within the limit.
// If it is not, it returns the place and the cause.
func (d *document) validate() (offset int, cause string) {
	top := d.top()
	switch {
	case top.end == 0:
		return 0, "is empty"
	case bytes.HasPrefix(d.text, []byte("\xff\xfe")) || bytes.IndexByte(d.text[:min(4, len(d.text))], 0) >= 0:
		return 0, "is not UTF-8 text; if it is UTF-16, save it as UTF-8"
	}
	decoder := &d.open(node{0, top.end}).decoder
	for {
		if _, err := decoder.ReadToken(); err != nil {
			return d.explain(err)
		}
		offset = int(decoder.InputOffset())
		switch depth := decoder.StackDepth(); {
		case depth > maxNesting:
			return offset - 1, "is nested deeper than the limit of " + strconv.Itoa(maxNesting) + " levels"
		case depth == 0 && offset < top.end:
			rest := bytes.TrimLeft(d.text[offset:], " \t\r\n")
			return len(d.text) - len(rest), "is not valid JSON: there is more text after the end of the effect"
		case depth == 0:
			return 0, ""
		}
	}
}

// explain returns the place and the cause of a decoder's error.
func (d *document) explain(err error) (offset int, cause string) {
	syntax, ok := errors.AsType[*jsontext.SyntacticError](err)
	if !ok || errors.Is(err, io.ErrUnexpectedEOF) {
		return d.top().end, "is not valid JSON: the file ends too soon"
	}
	offset, cause = int(syntax.ByteOffset), syntax.Err.Error()
	rest := d.text[min(offset, len(d.text)):]
	if bytes.HasPrefix(rest, []byte("//")) || bytes.HasPrefix(rest, []byte("/*")) {
		cause = "comments are not allowed"
	} else if after, comma := bytes.CutPrefix(rest, []byte(",")); comma {
		if after = bytes.TrimLeft(after, " \t\r\n"); len(after) > 0 && (after[0] == '}' || after[0] == ']') {
			cause = "a comma is not allowed before " + string(after[:1])
		}
	}
	return offset, "is not valid JSON: " + cause
}

// kind returns '{', '[', '"', '0', 't', 'f' or 'n', as jsontext does.
func (d *document) kind(n node) jsontext.Kind {
	return jsontext.Value(d.text[n.start:max(n.start, n.end)]).Kind()
}

// each visits the members of an object or the items of a list, which have no
// key, until visit returns false.
func (d *document) each(n node, visit func(key, value node) bool) {
	kind := d.kind(n)
	if kind != '{' && kind != '[' {
		return
	}
	s := d.open(n)
	next := func() (node, error) {
		value, err := s.decoder.ReadValue()
		end := n.start + int(s.decoder.InputOffset())
		return node{end - len(value), end}, err
	}
	_, err := s.decoder.ReadToken()
	for err == nil && s.decoder.PeekKind() != kind+2 { // ']' and '}' come two after '[' and '{'
		var key, value node
		if kind == '{' {
			if key, err = next(); err != nil {
				break
			}
		}
		if value, err = next(); err != nil || !visit(key, value) {
			break
		}
	}
	d.spare = append(d.spare, s)
}

// length counts the children of n, up to limit.
func (d *document) length(n node, limit int) int {
	count := 0
	d.each(n, func(_, _ node) bool {
		count++
		return count < limit
	})
	return count
}

// string returns the text of a string.
func (d *document) string(n node) string {
	text, _ := jsontext.AppendUnquote(nil, d.text[n.start:n.end]) // the decoder has accepted it
	return string(text)
}

// number returns the value of a number, which is infinite if it is too large.
func (d *document) number(n node) float64 {
	v, _ := strconv.ParseFloat(string(d.text[n.start:n.end]), 64)
	if v == 0 {
		return 0 // never -0
	}
	return v
}

// describe says what a value is, for a message.
func (d *document) describe(n node) string {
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
