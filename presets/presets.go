// Package presets holds effects that are ready to play. They use only built-in
// sprites and the default layer, so they need no files and suit any world of
// their dimensions.
package presets

import (
	"embed"
	"slices"
	"strings"
)

const suffix = ".mote.json"

//go:embed *.mote.json
var files embed.FS

// Names returns the presets' names, in alphabetical order.
func Names() []string {
	entries, _ := files.ReadDir(".") // an embedded folder is always readable
	names := make([]string, len(entries))
	for i, entry := range entries {
		names[i] = strings.TrimSuffix(entry.Name(), suffix)
	}
	slices.Sort(names)
	return names
}

// Source returns a copy of a preset's effect file, and whether there is one of that name.
func Source(name string) ([]byte, bool) {
	data, err := files.ReadFile(name + suffix)
	return data, err == nil
}
