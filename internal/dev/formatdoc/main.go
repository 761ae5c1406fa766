// Formatdoc writes the reference page of the effect file format, and its
// TypeScript types. The fields come from the JSON Schema, and the page's prose
// from format.md.tmpl.
//
//	go run ./internal/dev/formatdoc docs/format.md web/src/core/definition.gen.ts
package main

import (
	"bytes"
	_ "embed"
	"fmt"
	"log"
	"os"
	"strings"
	"text/template"

	"github.com/go-json-experiment/json"
	"github.com/motefx/mote/effect"
	"github.com/motefx/mote/internal/picture/builtin"
)

//go:embed format.md.tmpl
var prose string

func main() {
	if len(os.Args) != 3 {
		log.Fatal("usage: formatdoc PAGE TYPES")
	}
	for i, generate := range []func() ([]byte, error){page, typeScript} {
		text, err := generate()
		if err == nil {
			err = os.WriteFile(os.Args[1+i], text, 0o666)
		}
		if err != nil {
			log.Fatal(err)
		}
	}
}

// readTables returns every object of the format.
func readTables() (tables, error) {
	var root schema
	if err := json.Unmarshal(effect.Schema(), &root); err != nil {
		return nil, err
	}
	all := tables{}
	all.gather(&root, 2)
	all.gather(root.Definitions["emitter2d"], 2)
	all.gather(root.Definitions["emitter3d"], 3)
	return all, nil
}

// page returns the Markdown. It fails if the prose leaves out a table.
func page() ([]byte, error) {
	all, err := readTables()
	if err != nil {
		return nil, err
	}
	delete(all, "gradient") // it has a curve's fields

	shown := map[string]bool{}
	layout, err := template.New("format").Funcs(template.FuncMap{
		"fields": func(name string) (string, error) {
			if all[name] == nil {
				return "", fmt.Errorf("the format has no table %q", name)
			}
			shown[name] = true
			return all[name].markdown(), nil
		},
		"builtins": builtins,
	}).Parse(prose)
	if err != nil {
		return nil, err
	}
	var text bytes.Buffer
	if err := layout.Execute(&text, nil); err != nil {
		return nil, err
	}
	for name := range all {
		if !shown[name] {
			return nil, fmt.Errorf("the page leaves out the table %q", name)
		}
	}
	return text.Bytes(), nil
}

func builtins() string {
	names := make([]string, len(builtin.Sprites))
	for i, sprite := range builtin.Sprites {
		names[i] = "`" + sprite.Name + "`"
		if sprite.Count > 1 {
			names[i] += fmt.Sprintf(" (%d frames)", sprite.Count)
		}
	}
	return strings.Join(names, ", ")
}
