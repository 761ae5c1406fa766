package tscn

import (
	"strconv"
	"strings"

	"github.com/motefx/mote/importer/internal/convert"
)

const maxDepth = 64

// scanner steps over values. After a fault it keeps the error, and stands at the end.
type scanner struct {
	text     string
	at, line int
	entries  int
	err      *Error
}

func (s *scanner) fail(cause string) {
	if s.err == nil {
		s.err = &Error{s.line, cause}
	}
	s.at = len(s.text)
}

func (s *scanner) atEnd() bool { return s.at >= len(s.text) }

func (s *scanner) peek() byte {
	if s.atEnd() {
		return 0
	}
	return s.text[s.at]
}

func (s *scanner) take(c byte) bool {
	if s.peek() != c {
		return false
	}
	s.at++
	return true
}

// next describes what comes next, for an error.
func (s *scanner) next() string {
	if s.atEnd() {
		return "the end of the file"
	}
	line, _, _ := strings.Cut(s.text[s.at:min(s.at+30, len(s.text))], "\n")
	return convert.Quote(strings.TrimSpace(line))
}

// skipSpace also skips comments, which run from a semicolon to the end of the line.
func (s *scanner) skipSpace() {
	inComment := false
	for ; !s.atEnd(); s.at++ {
		switch c := s.text[s.at]; {
		case c == '\n':
			s.line++
			inComment = false
		case c == ';':
			inComment = true
		case !inComment && c != ' ' && c != '\t' && c != '\r':
			return
		}
	}
}

// word reads a name or a number.
func (s *scanner) word() string {
	start := s.at
	for c := s.peek(); c >= '0' && c <= '9' || c|0x20 >= 'a' && c|0x20 <= 'z' || c == '_' || c == '.' || c == '-' || c == '+' || c == '#'; c = s.peek() {
		s.at++
	}
	return s.text[start:s.at]
}

func (s *scanner) skipString() {
	line := s.line
	for s.at++; !s.atEnd(); s.at++ {
		if s.take('"') {
			return
		}
		s.take('\\')
		if s.peek() == '\n' {
			s.line++
		}
	}
	s.line = line
	s.fail("a text has no closing quotation mark")
}

func (s *scanner) value(depth int) Value {
	s.skipSpace()
	start, line := s.at, s.line
	if c := s.peek(); (c == '&' || c == '^' || c == '@') && strings.HasPrefix(s.text[s.at+1:], `"`) {
		s.at++ // it marks the text as a name or a path
	}
	switch s.peek() {
	case '"':
		s.skipString()
	case '[':
		s.skipList(']', depth)
	case '{':
		s.skipList('}', depth)
	default:
		s.skipWordOrCall(depth)
	}
	return Value{s.text[start:s.at], line}
}

// skipWordOrCall skips values such as 1.5, true, Vector2(1, 2) and Array[int]([1]).
func (s *scanner) skipWordOrCall(depth int) {
	start := s.at
	word := s.word()
	if (word == "Array" || word == "Dictionary") && s.peek() == '[' {
		s.skipList(']', depth)
	}
	end := s.at
	for s.peek() == ' ' {
		s.at++
	}
	if word != "" && s.peek() == '(' {
		s.skipList(')', depth)
		return
	}
	s.at = end
	// Inside brackets a bare word can be the name of a type.
	if word == "" || depth == 0 && !isLiteral(word) {
		s.at = start
		s.fail("expected a value, got " + s.next())
	}
}

func isLiteral(word string) bool {
	switch word {
	case "true", "false", "null", "nil", "inf_neg", "-nan":
		return true
	}
	value, err := strconv.ParseFloat(word, 64)
	return err == nil || value != 0 || word[0] == '#' // a number out of range is an error with a value
}

func (s *scanner) skipList(closer byte, depth int) {
	s.walkList(closer, depth, func(Value) bool { return true })
}

// walkList reads the items between an opening bracket and closer, until visit returns false.
func (s *scanner) walkList(closer byte, depth int, visit func(Value) bool) {
	if depth >= maxDepth {
		s.fail("values are nested more than 64 deep")
		return
	}
	s.at++
	for s.skipSpace(); s.err == nil && !s.take(closer); s.skipSpace() {
		if !visit(s.value(depth + 1)) {
			return
		}
		s.skipSpace()
		if !s.take(',') && !s.take(':') && s.peek() != closer {
			s.fail(`expected "," or "` + string(closer) + `", got ` + s.next())
		}
	}
}
