package pixi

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

// node is a JSON value. Reading one of the wrong type gives a zero value and
// records a fault in its document. A nil node is a value that is absent or null.
type node struct {
	doc      *document
	parent   *node
	key      string // in the parent, if that is an object
	index    int    // in the parent, if that is an array
	offset   int64  // of its start
	kind     jsontext.Kind
	text     string
	children []*node
	read     bool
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

func parse(job *convert.Job, text []byte) (*node, error) {
	// JSON.parse takes the last of two keys that are alike.
	d := &document{Job: job, text: text, decoder: jsontext.NewDecoder(bytes.NewReader(text), jsontext.AllowDuplicateNames(true))}
	root := &node{doc: d, read: true}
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

func (n *node) parse(depth int) error {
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
		child := &node{doc: d, parent: n, index: len(n.children)}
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

// path returns the node's place, such as behaviors[2].config.min.
func (n *node) path() string {
	switch {
	case n.parent == nil:
		return ""
	case n.parent.kind == '[':
		return n.parent.path() + "[" + strconv.Itoa(n.index) + "]"
	}
	return strings.TrimPrefix(n.parent.path()+"."+n.key, ".")
}

func (n *node) fail(rule string) {
	got := convert.Quote(n.text)
	switch n.kind {
	case '{':
		got = "an object"
	case '[':
		got = "a list"
	}
	if n.doc.err == nil {
		n.doc.err = n.doc.errorAt(n.offset, n.path(), rule+", got "+got)
	}
}

func (n *node) is(kind jsontext.Kind) bool { return n != nil && n.kind == kind }

// get returns an object's member, in any letter case.
func (n *node) get(key string) *node {
	if n == nil {
		return nil
	}
	if n.kind != '{' {
		n.fail("must be an object")
		return nil
	}
	var found *node
	for _, child := range n.children {
		if strings.EqualFold(child.key, key) {
			found, child.read = child, true
		}
	}
	if found.is('n') {
		return nil
	}
	return found
}

// items returns a list's members, leaving out those that are null.
func (n *node) items() []*node {
	if n == nil {
		return nil
	}
	if n.kind != '[' {
		n.fail("must be a list")
		return nil
	}
	var items []*node
	for _, child := range n.children {
		child.read = true
		if child.kind != 'n' {
			items = append(items, child)
		}
	}
	return items
}

func (n *node) number(absent float64) float64 {
	if n == nil || n.text == "" {
		return absent
	}
	// Finding the line takes a pass over the text, so it waits for a fault.
	v, err := n.doc.Number(0, n.path(), n.text)
	if err != nil {
		n.fail("must be a number")
	}
	return v
}

func (n *node) flag() bool {
	if n == nil {
		return false
	}
	v, err := strconv.ParseBool(n.text)
	if err != nil {
		n.fail("must be true or false")
	}
	return v
}

func (n *node) string() string {
	if n == nil {
		return ""
	}
	if n.kind != '"' && n.kind != '0' {
		n.fail("must be a string")
	}
	return strings.TrimSpace(n.text)
}

// markRead marks all below a node as read.
func (n *node) markRead() {
	if n != nil {
		n.children = nil
	}
}

// warnUnread warns of each key below a node that nothing asked for.
func (n *node) warnUnread() {
	for _, child := range n.children {
		if child.read {
			child.warnUnread()
		} else {
			n.doc.Unknown(child.path())
		}
	}
}
