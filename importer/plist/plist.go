// Package plist imports the particle emitters of Cocos2d and Particle
// Designer: property lists in XML, binary or JSON form.
package plist

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"maps"
	"slices"
	"strings"

	"howett.net/plist"

	"github.com/motefx/mote/importer/internal/convert"
	"github.com/motefx/mote/importer/internal/designer"
)

type (
	// Options is [github.com/motefx/mote/importer.Options].
	Options = convert.Options
	// Result is [github.com/motefx/mote/importer.Result].
	Result = convert.Result
)

// Convert returns the effect in a property list, as cocos2d-x 3 plays it.
// The file's name goes into errors, and names the effect.
func Convert(name string, data []byte, options Options) (Result, error) {
	job, err := convert.Start(name, data, options)
	if err != nil {
		return Result{}, err
	}
	read := readXML
	if bytes.HasPrefix(data, []byte("bplist")) {
		read = readBinary
	} else if bytes.HasPrefix(bytes.TrimSpace(convert.Text(data)), []byte("{")) {
		read = readJSON
	}
	settings, err := read(job, data)
	if err != nil {
		return Result{}, err
	}
	return designer.Convert(job, designer.Cocos, settings)
}

// readXML leaves each value as text, because the runtime takes a number from
// any element, and files hold fractions in <integer> and numbers in <string>.
func readXML(job *convert.Job, data []byte) ([]designer.Setting, error) {
	elements, err := designer.Elements(job, data, "plist")
	if err != nil {
		return nil, err
	}
	const inDictionary = 2 // below <plist> and <dict>
	elements = slices.DeleteFunc(elements, func(e designer.Element) bool { return e.Depth != inDictionary })
	isKey := func(e designer.Element) bool { return strings.EqualFold(e.Name.Local, "key") }
	var settings []designer.Setting
	for pair := range slices.Chunk(elements, 2) {
		if len(pair) < 2 || !isKey(pair[0]) || isKey(pair[1]) {
			return nil, job.Error(pair[0].Line, "", "the property list must be one dictionary, with a value after each <key>")
		}
		value := pair[1].Text
		switch kind := strings.ToLower(pair[1].Name.Local); kind {
		case "true", "false":
			value = kind
		case "dict", "array":
			value = "<" + kind + ">"
		}
		settings = append(settings, designer.Setting{Key: strings.TrimSpace(pair[0].Text), Value: value, Line: pair[1].Line})
	}
	return settings, nil
}

func readBinary(job *convert.Job, data []byte) ([]designer.Setting, error) {
	// The trailer counts the objects, which bounds how deep they can nest.
	const countFromEnd = 24
	if len(data) >= countFromEnd && binary.BigEndian.Uint64(data[len(data)-countFromEnd:]) > designer.MaxSettings {
		return nil, job.Error(0, "", "the binary property list is cut short, or has over 4096 objects")
	}
	var values map[string]scalar
	if _, err := plist.Unmarshal(data, &values); err != nil {
		return nil, job.Error(0, "", "the binary property list is damaged: "+err.Error())
	}
	var settings []designer.Setting
	for _, key := range slices.Sorted(maps.Keys(values)) {
		settings = append(settings, designer.Setting{Key: key, Value: string(values[key])})
	}
	return settings, nil
}

// collection stands for a value that is a list or a dictionary, which no setting is.
const collection = "<collection>"

// scalar is a value as XML would write it. Collections are left unopened:
// they can share their members, and so be vastly larger than their file.
type scalar string

func (s *scalar) UnmarshalPlist(unmarshal func(any) error) error {
	var (
		text     string
		fraction float64
		whole    int64
		flag     bool
	)
	switch {
	case unmarshal(&text) == nil:
	case unmarshal(&fraction) == nil:
		text = fmt.Sprint(fraction)
	case unmarshal(&whole) == nil:
		text = fmt.Sprint(whole)
	case unmarshal(&flag) == nil:
		text = fmt.Sprint(flag)
	default:
		text = collection
	}
	*s = scalar(text)
	return nil
}
