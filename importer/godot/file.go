package godot

import (
	"bytes"

	"github.com/motefx/mote/effect"
	"github.com/motefx/mote/importer/internal/convert"
	"github.com/motefx/mote/importer/internal/tscn"
)

// file is a parsed scene or resource.
type file struct {
	name     string // for errors
	path     string // in the project
	isGodot3 bool
	isScene  bool

	external, internal map[string]*object // resources, by id
	main               *object            // of a resource file
	nodes              []*tscn.Section
	beingInstanced     bool
}

func (f *file) error(line int, field, cause string) error {
	return effect.Error{File: f.name, Line: line, Column: min(line, 1), Path: convert.Shorten(field), Cause: cause}
}

func (c *converter) parse(name, place string, data []byte) (*file, error) {
	f := &file{name: name, path: place, external: map[string]*object{}, internal: map[string]*object{}}
	if tscn.IsBinary(data) {
		return nil, f.error(0, "", "this is Godot's binary format: save it from Godot as a .tscn or .tres file")
	}
	text := convert.Text(data)
	if bytes.IndexByte(text, 0) >= 0 {
		return nil, f.error(0, "", "this is a binary file, and not a Godot scene or resource in text")
	}
	sections, fault := tscn.Parse(string(text))
	switch {
	case fault != nil:
		return nil, f.error(fault.Line, "", fault.Cause)
	case len(sections) == 0 || sections[0].Tag != "gd_scene" && sections[0].Tag != "gd_resource":
		return nil, f.error(1, "", "a Godot file starts with [gd_scene] or [gd_resource]")
	}
	head := &sections[0]
	format := head.Attribute("format").Text
	if format != "2" && format != "3" && format != "4" {
		return nil, f.error(head.Line, "format", "must be 2 for Godot 3, or 3 or 4 for Godot 4, got "+convert.Quote(format))
	}
	f.isGodot3, f.isScene = format == "2", head.Tag == "gd_scene"
	for i := 1; i < len(sections); i++ {
		section := &sections[i]
		class, id := section.Attribute("type").Name(), section.Attribute("id").Name()
		switch section.Tag {
		case "ext_resource":
			f.external[id] = &object{c: c, class: class, file: f, path: section.Attribute("path").Name()}
			if f.external[id].path == "" {
				return nil, f.error(section.Line, "ext_resource", "has no path")
			}
		case "sub_resource":
			f.internal[id] = c.newObject(f, class, section.Properties)
		case "resource":
			f.main = c.newObject(f, head.Attribute("type").Name(), section.Properties)
		case "node":
			f.nodes = append(f.nodes, section)
		case "connection", "editable":
		default:
			return nil, f.error(section.Line, "", "unknown heading "+convert.Quote(section.Tag))
		}
	}
	switch {
	case f.isScene && len(f.nodes) == 0:
		return nil, f.error(0, "", "the scene has no node: the file may be cut short")
	case !f.isScene && f.main == nil:
		return nil, f.error(0, "", "there is no [resource] heading: the file may be cut short")
	}
	return f, nil
}
