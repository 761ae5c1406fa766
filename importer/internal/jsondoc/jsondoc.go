// Package jsondoc reads JSON for an importer. It knows where each value is in
// the file, for errors, and which values were never read, for warnings.
package jsondoc

import (
	"bytes"
	"errors"
	"io"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/go-json-experiment/json/jsontext"

	"github.com/motefx/mote/importer/internal/convert"
)

const (
	maxDepth = 32
	maxNodes = 100_000
)

// Node is a JSON value. Reading one of the wrong type gives a zero value and
// records a fault in its document. A nil node is a value that is absent or null.
type Node struct {
	doc      *document
	parent   *Node
	key      string // in the parent, if that is an object
	index    int    // in the parent, if that is an array
	offset   int64  // of its start
	kind     jsontext.Kind
	text     string
	children []*Node
	read     bool
	allRead  bool // with all below it
}

type document struct {
	*convert.Job
	text    []byte
	decoder *jsontext.Decoder
	nodes   int
	err     error // the first fault
}

func (d *document) errorAt(offset int64, field, cause string) error {
	before := d.text[:min(int(offset), len(d.text))]
	column := 1 + utf8.RuneCount(before[bytes.LastIndexByte(before, '\n')+1:])
	return d.ErrorAt(1+bytes.Count(before, []byte("\n")), column, field, cause)
}

// Parse returns the root of a document.
func Parse(job *convert.Job, text []byte) (*Node, error) {
	// JSON.parse takes the last of two keys that are alike.
	d := &document{Job: job, text: text, decoder: jsontext.NewDecoder(bytes.NewReader(text), jsontext.AllowDuplicateNames(true))}
	root := &Node{doc: d, read: true}
	err := root.parse(0)
	if err == nil {
		_, err = d.decoder.ReadToken()
		if errors.Is(err, io.EOF) {
			return root, nil
		} else if err == nil {
			err = errors.New("more follows the configuration")
		}
	}
	offset := d.decoder.InputOffset()
	if syntax, ok := errors.AsType[*jsontext.SyntacticError](err); ok {
		offset, err = syntax.ByteOffset, syntax.Err
	}
	return nil, d.errorAt(offset, "", "cannot read the JSON: "+err.Error())
}

func (n *Node) parse(depth int) error {
	d := n.doc
	d.nodes++
	if depth > maxDepth || d.nodes > maxNodes {
		return errors.New("it is over the limit of 32 levels or 100,000 values")
	}
	n.offset = int64(len(d.text) - len(bytes.TrimLeft(d.text[d.decoder.InputOffset():], " \t\r\n:,")))
	token, err := d.decoder.ReadToken()
	if err != nil {
		return err
	}
	n.kind, n.text = token.Kind(), token.String()
	if n.kind != '{' && n.kind != '[' {
		return nil
	}
	for next := d.decoder.PeekKind(); next != '}' && next != ']'; next = d.decoder.PeekKind() {
		child := &Node{doc: d, parent: n, index: len(n.children)}
		if n.kind == '{' {
			token, err = d.decoder.ReadToken()
			if err != nil {
				return err
			}
			child.key = token.String()
		}
		if err := child.parse(depth + 1); err != nil {
			return err
		}
		n.children = append(n.children, child)
	}
	_, err = d.decoder.ReadToken()
	return err
}

// Path returns the node's place, such as behaviors[2].config.min.
func (n *Node) Path() string {
	switch {
	case n.parent == nil:
		return ""
	case n.parent.kind == '[':
		return n.parent.Path() + "[" + strconv.Itoa(n.index) + "]"
	}
	return strings.TrimPrefix(n.parent.Path()+"."+n.key, ".")
}

// Fail records that the value breaks a rule.
func (n *Node) Fail(rule string) {
	got := convert.Quote(n.text)
	switch n.kind {
	case '{':
		got = "an object"
	case '[':
		got = "a list"
	}
	if n.doc.err == nil {
		n.doc.err = n.doc.errorAt(n.offset, n.Path(), rule+", got "+got)
	}
}

// Is reports whether the value is there, and of a kind.
func (n *Node) Is(kind jsontext.Kind) bool { return n != nil && n.kind == kind }

// Get returns an object's member, in any letter case.
func (n *Node) Get(key string) *Node {
	if n == nil {
		return nil
	}
	if n.kind != '{' {
		n.Fail("must be an object")
		return nil
	}
	var found *Node
	for _, child := range n.children {
		if strings.EqualFold(child.key, key) {
			found, child.read = child, true
		}
	}
	if found.Is('n') {
		return nil
	}
	return found
}

// Items returns a list's members, leaving out those that are null.
func (n *Node) Items() []*Node {
	if n == nil {
		return nil
	}
	if n.kind != '[' {
		n.Fail("must be a list")
		return nil
	}
	var items []*Node
	for _, child := range n.children {
		child.read = true
		if child.kind != 'n' {
			items = append(items, child)
		}
	}
	return items
}

// Number returns a number, which may be written as a string.
func (n *Node) Number(absent float64) float64 {
	if n == nil || n.text == "" {
		return absent
	}
	// Finding the line takes a pass over the text, so it waits for a fault.
	v, err := n.doc.Number(0, n.Path(), n.text)
	if err != nil {
		n.Fail("must be a number")
	}
	return v
}

// Flag returns a boolean, or false for an absent one.
func (n *Node) Flag() bool {
	if n == nil {
		return false
	}
	v, err := strconv.ParseBool(n.text)
	if err != nil {
		n.Fail("must be true or false")
	}
	return v
}

// String returns a string without the space around it.
func (n *Node) String() string {
	if n == nil {
		return ""
	}
	if n.kind != '"' && n.kind != '0' {
		n.Fail("must be a string")
	}
	return strings.TrimSpace(n.text)
}

// MarkRead marks all below a node as read.
func (n *Node) MarkRead() {
	if n != nil {
		n.allRead = true
	}
}

// Unread returns the values below a node that nothing asked for.
func (n *Node) Unread() []*Node {
	if n.allRead {
		return nil
	}
	var unread []*Node
	for _, child := range n.children {
		if child.read {
			unread = append(unread, child.Unread()...)
		} else {
			unread = append(unread, child)
		}
	}
	return unread
}

// WarnUnread warns of each key below a node that nothing asked for.
func (n *Node) WarnUnread() {
	for _, unread := range n.Unread() {
		n.doc.Unknown(unread.Path())
	}
}

// Err returns the first fault that reading the node's document has found.
func (n *Node) Err() error { return n.doc.err }

// Key returns the node's name in its object.
func (n *Node) Key() string { return n.key }

// Text returns a string, a number or a boolean as the file has it.
func (n *Node) Text() string { return n.text }

// Children returns the members of an object or a list, and does not count as reading them.
func (n *Node) Children() []*Node { return n.children }
