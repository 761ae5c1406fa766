package project

import (
	"io/fs"
	"os"
	"path"
	"strings"
	"testing"
)

var repo = os.DirFS("../../..")

// sources lists the repository's own files with an extension.
func sources(t *testing.T, extension string) (names []string) {
	err := fs.WalkDir(repo, ".", func(name string, d fs.DirEntry, err error) error {
		switch {
		case err != nil:
			return err
		case d.IsDir() && name != "." && (d.Name()[0] == '.' || d.Name() == "node_modules" || d.Name() == "testdata"):
			return fs.SkipDir
		case path.Ext(name) == extension:
			names = append(names, name)
		}
		return nil
	})
	if err != nil || len(names) == 0 {
		t.Fatalf("found %d %s files, error %v", len(names), extension, err)
	}
	return names
}

// page is a Markdown file, split into prose and fenced samples.
type page struct {
	name    string
	prose   []string // a line for each of the file's, empty inside a sample
	samples []sample
}

type sample struct {
	language, text string
	line           int // of the text's start
}

func splitPage(name, text string) page {
	p := page{name: name}
	var open *sample
	for line := range strings.Lines(text) {
		language, fence := strings.CutPrefix(strings.TrimSpace(line), "```")
		switch {
		case fence && open == nil:
			open, line = &sample{language: language, line: len(p.prose) + 2}, ""
		case fence:
			p.samples, open, line = append(p.samples, *open), nil, ""
		case open != nil:
			open.text, line = open.text+line, ""
		}
		p.prose = append(p.prose, strings.TrimSpace(line))
	}
	return p
}

func manual(t *testing.T) (pages []page) {
	for _, name := range sources(t, ".md") {
		text, err := fs.ReadFile(repo, name)
		if err != nil {
			t.Fatal(err)
		}
		pages = append(pages, splitPage(name, string(text)))
	}
	return pages
}
