// Package presets holds effects that are ready to play. They need no other
// files and use only the default layer, so they suit any world of their
// dimensions.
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
