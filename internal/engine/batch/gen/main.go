// Command gen writes the Go and TypeScript that follow from the table of a
// batch's columns. Its argument is the root of the repository.
package main

import (
	"bytes"
	"cmp"
	"embed"
	"fmt"
	"go/format"
	"log"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"text/template"
)

// outputs lists the file that each template becomes.
var outputs = []struct{ template, path string }{
	{"constants.tmpl", "internal/engine/batch/columns_gen.go"},
	{"methods.tmpl", "batch_gen.go"},
	{"quad.tmpl", "internal/picture/quad/batch_gen.go"},
	{"wasm.tmpl", "cmd/mote-wasm/columns_gen.go"},
	{"views.tmpl", "web/src/core/columns.gen.ts"},
	{"attributes.tmpl", "web/src/draw/attributes.gen.ts"},
}

//go:embed *.tmpl
var templates embed.FS

const header = "// Code generated from internal/engine/batch/gen/table.go. DO NOT EDIT.\n\n"

// maxAttributes is the 16 attributes that every GPU has, less the 3 that three.js declares in each shader, and 1 for shading.
const maxAttributes = 12

func main() {
	if len(os.Args) != 2 {
		log.Fatal("usage: gen ROOT")
	}
	files, err := generate(properties)
	if err != nil {
		log.Fatal(err)
	}
	for path, text := range files {
		if err := os.WriteFile(filepath.Join(os.Args[1], path), text, 0o644); err != nil {
			log.Fatal(err)
		}
	}
}

// generate returns the text of each output, by its path.
func generate(table []property) (map[string][]byte, error) {
	var all, sprites, meshes []column
	for _, p := range table {
		all = append(all, p.Columns...)
		if p.Sprites {
			sprites = append(sprites, p.Columns...)
		}
		if p.Meshes {
			meshes = append(meshes, p.Columns...)
		}
	}
	if len(sprites) > maxAttributes {
		return nil, fmt.Errorf("sprites have %d columns, and their shader has room for %d: pack small values into one integer column",
			len(sprites), maxAttributes)
	}
	data := map[string]any{"Properties": table, "Columns": all, "Sprites": sprites, "Meshes": meshes}
	parsed := template.Must(template.ParseFS(templates, "*.tmpl"))
	files := map[string][]byte{}
	for _, out := range outputs {
		text := bytes.NewBufferString(header)
		err := parsed.ExecuteTemplate(text, out.template, data)
		files[out.path] = text.Bytes()
		if err == nil && filepath.Ext(out.path) == ".go" {
			files[out.path], err = format.Source(text.Bytes())
		}
		if err != nil {
			return nil, fmt.Errorf("%s: %w", out.path, err)
		}
	}
	return files, nil
}

// GoDoc returns the method's comment.
func (p property) GoDoc() string { return wrap("// ", p.Name+" returns "+p.Doc, 80) }

var methodLink = regexp.MustCompile(`\[Batch\.(\w+)\]`)

// ScriptDoc returns the lines of the comment in TypeScript.
func (p property) ScriptDoc() string {
	doc := methodLink.ReplaceAllStringFunc(p.Doc, func(link string) string {
		return lowerFirst(methodLink.FindStringSubmatch(link)[1])
	})
	return wrap("   * ", strings.ToUpper(doc[:1])+strings.ReplaceAll(doc[1:], " nil", " null"), 120)
}

// Field returns the column's name in TypeScript.
func (c column) Field() string { return lowerFirst(c.Name) }

// Variable returns the column's name among its method's results.
func (c column) Variable() string {
	return lowerFirst(cmp.Or(c.Component, c.Name))
}

// GoField returns the name of one of the property's columns in package quad.
func (p property) GoField(c column) string {
	if c.Component != "" {
		return p.Name + c.Component
	}
	return c.Name
}

func lowerFirst(name string) string { return strings.ToLower(name[:1]) + name[1:] }

// wrap breaks text into lines of at most width bytes, each starting with prefix.
func wrap(prefix, text string, width int) string {
	var lines []string
	for _, word := range strings.Fields(text) {
		if last := len(lines) - 1; last >= 0 && len(lines[last])+1+len(word) <= width {
			lines[last] += " " + word
		} else {
			lines = append(lines, prefix+word)
		}
	}
	return strings.Join(lines, "\n")
}
