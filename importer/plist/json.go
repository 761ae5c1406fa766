package plist

import (
	"bytes"
	"errors"
	"io"

	"github.com/go-json-experiment/json/jsontext"

	"github.com/motefx/mote/importer/internal/convert"
	"github.com/motefx/mote/importer/internal/designer"
)

// readJSON reads Particle Designer's JSON export: one object, with the keys of a property list.
func readJSON(job *convert.Job, data []byte) ([]designer.Setting, error) {
	text := convert.Text(data)
	decoder := jsontext.NewDecoder(bytes.NewReader(text), jsontext.AllowDuplicateNames(true))
	line, counted := 1, 0
	currentLine := func() int {
		offset := int(decoder.InputOffset())
		line, counted = line+bytes.Count(text[counted:offset], []byte("\n")), offset
		return line
	}
	var settings []designer.Setting
	_, err := decoder.ReadToken() // the opening brace
	for err == nil && decoder.StackDepth() > 0 {
		if len(settings) > designer.MaxSettings {
			return nil, job.Error(0, "", "the file has over 4096 keys, so it is not a particle emitter")
		}
		var key jsontext.Token
		key, err = decoder.ReadToken()
		if err == nil && key.Kind() == '"' {
			setting := designer.Setting{Key: key.String(), Line: currentLine()}
			setting.Value, err = readValue(decoder)
			settings = append(settings, setting)
		}
	}
	if err == nil {
		if _, err := decoder.ReadToken(); errors.Is(err, io.EOF) {
			return settings, nil
		}
		err = errors.New("more follows the emitter")
	}
	if syntax, ok := errors.AsType[*jsontext.SyntacticError](err); ok {
		err = syntax.Err
	}
	return nil, job.Error(currentLine(), "", "cannot read the JSON: "+err.Error())
}

// readValue returns the next value as XML would write it.
func readValue(decoder *jsontext.Decoder) (string, error) {
	if kind := decoder.PeekKind(); kind == '{' || kind == '[' {
		return collection, decoder.SkipValue()
	}
	token, err := decoder.ReadToken()
	if err != nil || token.Kind() == 'n' {
		return "", err
	}
	return token.String(), nil
}
