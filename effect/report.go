package effect

import (
	"strconv"
	"strings"
)

const maxErrors = 100

// unplaced is the offset of a fault that is known only by its path.
const unplaced = -1

// fault is an [Error] before it has a line and a column.
type fault struct {
	path, cause string
	offset      int
}

// step is one level of a path: a field's name, or else a list's index.
type step struct {
	name  string
	index int
}

// report gathers faults during a walk over a file or a Definition.
type report struct {
	steps  []step
	faults []fault
}

func (r *report) enter(name string) { r.steps = append(r.steps, step{name, -1}) }
func (r *report) enterItem(i int)   { r.steps = append(r.steps, step{index: i}) }
func (r *report) leave()            { r.steps = r.steps[:len(r.steps)-1] }

// full reports that the walk can stop, since no more faults will be kept.
func (r *report) full() bool { return len(r.faults) > maxErrors }

// path returns the path of the walk's place, followed by the relative path rest.
func (r *report) path(rest string) string {
	path := ""
	for _, s := range r.steps {
		if s.index < 0 {
			path = memberPath(path, s.name)
		} else {
			path = itemPath(path, s.index)
		}
	}
	if path != "" && rest != "" {
		path += "."
	}
	return path + rest
}

func itemPath(list string, i int) string { return list + "[" + strconv.Itoa(i) + "]" }

func memberPath(object, name string) string {
	if quoted := quote(name); name == "" || quoted[1:len(quoted)-1] != name || strings.ContainsAny(name, ".[ ") {
		name = quoted
	}
	if object == "" {
		return name
	}
	return object + "." + name
}

// failAt records a fault of the walk's place, at an offset in the file.
func (r *report) failAt(offset int, cause string) {
	if !r.full() {
		r.faults = append(r.faults, fault{r.path(""), cause, offset})
	}
}

func (r *report) fail(cause string) { r.failAt(unplaced, cause) }

// failed reports whether the value at the relative path is already known to be
// wrong, in whole or in part.
func (r *report) failed(relative string) bool {
	if len(r.faults) == 0 {
		return false
	}
	path := r.path(relative)
	for _, f := range r.faults {
		if within(f.path, path) || within(path, f.path) {
			return true
		}
	}
	return false
}

// within reports whether path is outer, or leads through it.
func within(path, outer string) bool {
	rest, ok := strings.CutPrefix(path, outer)
	return ok && (rest == "" || rest[0] == '.' || rest[0] == '[')
}

// conflict records that the value at a relative path breaks a rule. It keeps
// quiet if that value or one of the others that the rule reads is already
// wrong, so that one mistake makes one error.
func (r *report) conflict(relative, cause string, others ...string) {
	if r.full() || r.failed(relative) {
		return
	}
	for _, other := range others {
		if r.failed(other) {
			return
		}
	}
	r.faults = append(r.faults, fault{r.path(relative), cause, unplaced})
}

// err returns the faults as [Errors], or nil. Given the file's text, it puts
// them in the file's order, with lines and columns.
func (r *report) err(file string, text []byte) error {
	if len(r.faults) == 0 {
		return nil
	}
	faults := r.faults[:min(len(r.faults), maxErrors)]
	list := make(Errors, len(faults))
	for i, f := range faults {
		list[i] = Error{File: file, Path: f.path, Cause: f.cause}
	}
	if text != nil {
		place(list, faults, text)
	}
	if r.full() {
		list = append(list, Error{File: file, Cause: "has more errors than these " + strconv.Itoa(maxErrors)})
	}
	return list
}
