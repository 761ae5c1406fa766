package effect

import (
	"strconv"
	"strings"
)

// Error is one fault in an effect.
type Error struct {
	File   string // empty for a Definition built in Go
	Line   int    // from 1; 0 if unknown
	Column int    // from 1, in characters
	Path   string // such as "emitters[1].lifetime"; empty for the file as a whole
	Cause  string
}

// Error returns "file:line:column: path: cause", less the parts that are unknown.
func (e Error) Error() string {
	place := e.File
	if e.Line > 0 {
		place = strings.TrimPrefix(place+":"+strconv.Itoa(e.Line)+":"+strconv.Itoa(e.Column), ":")
	}
	text := e.Cause
	if e.Path != "" {
		text = e.Path + ": " + text
	}
	if place != "" {
		text = place + ": " + text
	}
	return text
}

// Errors is all the faults of one effect. [Parse], [Check] and [Marshal] fail
// with this type. After 100 faults, a last entry says that there are more.
type Errors []Error

// Error returns a line for each fault.
func (list Errors) Error() string {
	lines := make([]string, len(list))
	for i, e := range list {
		lines[i] = e.Error()
	}
	return strings.Join(lines, "\n")
}

// Unwrap lets errors.As find the first [Error].
func (list Errors) Unwrap() []error {
	all := make([]error, len(list))
	for i, e := range list {
		all[i] = e
	}
	return all
}
