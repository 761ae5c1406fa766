package main

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"github.com/motefx/mote/internal/atomicfile"
)

// publish replaces what stands between a section's markers in a page, and
// writes the section's plot beside the page.
func publish(page string, r results) error {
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
	plotPath := strings.TrimSuffix(page, ".md") + "-" + r.Section + ".svg"
	body := fmt.Sprintf("\n![A plot of the tables below](%s)\n\n%s", filepath.Base(plotPath), r.markdown())
	return atomicfile.Write(
		atomicfile.File{Path: page, Data: []byte(before + opening + body + closing + after)},
		atomicfile.File{Path: plotPath, Data: []byte(r.plot())})
}
