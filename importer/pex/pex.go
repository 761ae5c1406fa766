// Package pex imports the particle emitters of Starling and Sparrow: .pex files.
package pex

import (
	"strings"

	"github.com/motefx/mote/importer/internal/convert"
	"github.com/motefx/mote/importer/internal/designer"
)

type (
	// Options is [github.com/motefx/mote/importer.Options].
	Options = convert.Options
	// Result is [github.com/motefx/mote/importer.Result].
	Result = convert.Result
)

// Convert returns the effect in a .pex file, as Starling plays it when started
// with the file's duration. The y axis points down unless the file sets
// yCoordFlipped to 1. The file's name goes into errors, and names the effect.
func Convert(name string, data []byte, options Options) (Result, error) {
	job, err := convert.Start(name, data, options)
	if err != nil {
		return Result{}, err
	}
	elements, err := designer.Elements(job, data, "particleEmitterConfig")
	if err != nil {
		return Result{}, err
	}
	var settings []designer.Setting
	for _, element := range elements[1:] {
		if len(element.Attr) == 0 {
			settings = append(settings, designer.Setting{Key: element.Name.Local, Value: element.Text, Line: element.Line})
		}
		for _, attr := range element.Attr {
			key := listKey(element.Name.Local, attr.Name.Local)
			settings = append(settings, designer.Setting{Key: key, Value: attr.Value, Line: element.Line})
		}
	}
	return designer.Convert(job, designer.Starling, settings)
}

// listKey returns the name that a property list has for an attribute, in any letter case.
func listKey(element, attribute string) string {
	switch strings.ToLower(element + " " + attribute) {
	case "texture name":
		return "textureFileName"
	case "texture data":
		return "textureImageData"
	}
	if strings.EqualFold(attribute, "value") {
		return element
	}
	return element + attribute
}
