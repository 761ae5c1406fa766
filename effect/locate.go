package effect

import (
	"unicode/utf8"

	"github.com/motefx/mote/internal/textfile"
)

// Locate ties errors that have only a path to the file that the Definition was
// read from. It fills in File, Line and Column, sorts the list into the file's
// order, and returns it. A path that the file lacks gets the place of the
// nearest value around it.
func (list Errors) Locate(file string, data []byte) Errors {
	text := textfile.UTF8(data)
	faults := make([]fault, len(list))
	for i := range list {
		list[i].File = file
		faults[i] = fault{path: list[i].Path, offset: unplaced}
	}
	if len(text) > 0 {
		place(list, faults, text)
	}
	return list
}

// place gives each error of list the line and column of the fault with the
// same index, and sorts both by place.
func place(list Errors, faults []fault, text []byte) {
	var lost []*fault
	for i := range faults {
		if faults[i].offset == unplaced {
			lost = append(lost, &faults[i])
		}
	}
	if len(lost) > 0 {
		doc := document{text: text}
		doc.seek(doc.top(), "", lost)
	}
	for i := range faults {
		for j := i; j > 0 && faults[j].offset < faults[j-1].offset; j-- {
			faults[j], faults[j-1] = faults[j-1], faults[j]
			list[j], list[j-1] = list[j-1], list[j]
		}
	}
	line, column, at := 1, 1, 0
	for i, f := range faults {
		for at < min(f.offset, len(text)) {
			r, size := utf8.DecodeRune(text[at:])
			at += size
			column++
			if r == '\n' || r == '\r' && (at == len(text) || text[at] != '\n') {
				line, column = line+1, 1
			}
		}
		list[i].Line, list[i].Column = line, column
	}
}

// seek moves each fault to the innermost value on its path, from n down.
func (d document) seek(n node, path string, faults []*fault) {
	deeper := map[string][]*fault{} // by the path of the child that leads to them
	for _, f := range faults {
		f.offset = n.start
		if len(f.path) > len(path) {
			next := f.path[:len(path)+1+stepLength(f.path[len(path)+1:])]
			deeper[next] = append(deeper[next], f)
		}
	}
	i := 0
	d.each(n, func(key, value node) bool {
		child := itemPath(path, i)
		if d.kind(n) == '{' {
			child = memberPath(path, d.string(key))
		}
		if found := deeper[child]; found != nil {
			delete(deeper, child)
			d.seek(value, child, found)
		}
		i++
		return len(deeper) > 0
	})
}

// stepLength returns how far it is to the start of the path's next step.
func stepLength(path string) int {
	quoted := false
	for i := 0; i < len(path); i++ {
		switch c := path[i]; {
		case c == '\\':
			i++
		case c == '"':
			quoted = !quoted
		case !quoted && (c == '.' || c == '['):
			return i
		}
	}
	return len(path)
}
