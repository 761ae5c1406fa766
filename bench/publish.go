package main

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"github.com/motefx/mote/internal/atomicfile"
)

// publish replaces what stands between a section's markers in a page, and
// writes the section's plot, if it has one, beside the page.
func publish(page string, r results) error {
	if r.Partial {
		return fmt.Errorf("%s: the table %q would lose the rows that were not run; run all of them", page, r.Section)
	}
	text, err := os.ReadFile(page)
	if err != nil {
		return err
	}
	opening, closing := "<!-- bench:"+r.Section+" -->", "<!-- /bench:"+r.Section+" -->"
	before, rest, _ := strings.Cut(string(text), opening)
	_, after, found := strings.Cut(rest, closing)
	if !found {
		return fmt.Errorf("%s: has no %s followed by %s", page, opening, closing)
	}
	body := "\n" + r.markdown()
	var files []atomicfile.File
	if plot := r.plot(); plot != "" {
		path := strings.TrimSuffix(page, ".md") + "-" + r.Section + ".svg"
		body = fmt.Sprintf("\n![A plot of the table below](%s)\n%s", filepath.Base(path), body)
		files = append(files, atomicfile.File{Path: path, Data: []byte(plot)})
	}
	return atomicfile.Write(append(files, atomicfile.File{Path: page, Data: []byte(before + opening + body + closing + after)})...)
}
