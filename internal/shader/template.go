package shader

import (
	"embed"
	"path"
	"regexp"
	"slices"
	"strings"

	"github.com/motefx/mote/internal/shader/glsl"
)

//go:embed templates
var templates embed.FS

// template fills in a file of the folder templates. Lines between "//#if name" and "//#else" or "//#end" stay
// if that feature is on, "$name" stands for a value, and "$library" for the functions that the rest calls.
type template struct {
	features map[string]bool
	values   map[string]string
	// late gives the values that take room in a table, and so must only be asked for if they are used.
	late func(name string) (string, bool)
}

var (
	placeholder = regexp.MustCompile(`\$\w+`)
	comment     = regexp.MustCompile(`//.*`)
	// function matches a function of a library, and its name.
	function = regexp.MustCompile(`(?ms)^\w+ (\w+)\(.*?^}$`)
)

func readTemplate(name string) string {
	text, err := templates.ReadFile("templates/" + name)
	if err != nil {
		return "" // a language need not have both a written and a generated library
	}
	return strings.ReplaceAll(string(text), "\r\n", "\n")
}

func (t *template) expand(name string) string {
	text := t.fill(t.choose(readTemplate(name)))
	library := map[string]string{}
	for _, match := range function.FindAllStringSubmatch(readTemplate("library"+path.Ext(name))+readTemplate("library_gen"+path.Ext(name)), -1) {
		library[match[1]] = match[0]
	}
	var called []string
	var functions string
	var include func(text string)
	include = func(text string) {
		for _, word := range token.FindAllString(text, -1) {
			if body := library[word] + glsl.Function(word); body != "" && !slices.Contains(called, word) {
				called = append(called, word)
				include(body)
				functions += t.fill(body)
			}
		}
	}
	include(text)
	return strings.Replace(text, "$library", functions, 1)
}

// choose leaves out the comments, and the lines of features that are off.
func (t *template) choose(text string) string {
	var kept []string
	var open []bool
	for line := range strings.Lines(text) {
		switch directive, name, _ := strings.Cut(strings.TrimSpace(line), " "); directive {
		case "//#if":
			on, known := t.features[name]
			if !known {
				panic("mote: a template has the unknown feature " + name)
			}
			open = append(open, on)
		case "//#else":
			open[len(open)-1] = !open[len(open)-1]
		case "//#end":
			open = open[:len(open)-1]
		default:
			if !slices.Contains(open, false) {
				kept = append(kept, comment.ReplaceAllString(line, ""))
			}
		}
	}
	return strings.Join(kept, "")
}

// fill replaces the placeholders that it knows.
func (t *template) fill(text string) string {
	return placeholder.ReplaceAllStringFunc(text, func(word string) string {
		if value, ok := t.values[word[1:]]; ok {
			return value
		}
		if t.late != nil {
			if value, ok := t.late(word[1:]); ok {
				return value
			}
		}
		return word
	})
}
