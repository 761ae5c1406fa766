// Package designer converts the emitter of Particle Designer, which Cocos2d
// keeps in a property list and Starling in a .pex file.
package designer

import (
	"bytes"
	"encoding/xml"
	"errors"
	"io"
	"slices"
	"strings"

	"github.com/motefx/mote/effect"
	"github.com/motefx/mote/importer/internal/convert"
)

// Runtime is the engine whose rules give the settings their meaning.
type Runtime int

// The runtimes.
const (
	Cocos Runtime = iota
	Starling
)

// Setting is one value of a file, under its name in a property list.
type Setting struct {
	Key, Value string
	Line       int // 0 where the file has no lines
}

// MaxSettings is many times what any editor writes.
const MaxSettings = 4096

// known lists the keys that are read, those of either mode, and the editors'
// notes, which no runtime acts on.
var known = strings.Fields(strings.ToLower(`
	maxParticles duration emissionRate emitterType particleLifespan particleLifespanVariance
	sourcePositionVariancex sourcePositionVariancey angle angleVariance speed speedVariance
	gravityx gravityy radialAcceleration radialAccelVariance tangentialAcceleration tangentialAccelVariance
	maxRadius maxRadiusVariance minRadius minRadiusVariance rotatePerSecond rotatePerSecondVariance
	startParticleSize startParticleSizeVariance finishParticleSize finishParticleSizeVariance
	rotationStart rotationStartVariance rotationEnd rotationEndVariance rotationIsDir
	startColorRed startColorGreen startColorBlue startColorAlpha
	startColorVarianceRed startColorVarianceGreen startColorVarianceBlue startColorVarianceAlpha
	finishColorRed finishColorGreen finishColorBlue finishColorAlpha
	finishColorVarianceRed finishColorVarianceGreen finishColorVarianceBlue finishColorVarianceAlpha
	blendFuncSource blendFuncDestination textureFileName textureImageData yCoordFlipped
	sourcePositionx sourcePositiony configName absolutePosition positionType blendAdditive spriteFrameUuid`))

// file is a file's settings, read on demand. A bad value reads as 0, and joins err.
type file struct {
	*convert.Job
	runtime  Runtime
	settings map[string]Setting // by lower-case key
	err      error
}

// Convert returns the effect that a runtime would play for the settings.
func Convert(job *convert.Job, runtime Runtime, settings []Setting) (convert.Result, error) {
	f := &file{Job: job, runtime: runtime, settings: map[string]Setting{}}
	for _, s := range settings {
		key := strings.ToLower(s.Key)
		if !slices.Contains(known, key) {
			job.Unknown(s.Key)
		} else if earlier, ok := f.settings[key]; ok && earlier.Value != s.Value {
			job.Warn(s.Key, "is given twice, and the last is used")
		}
		f.settings[key] = s
	}
	if !f.has("maxParticles") {
		return convert.Result{}, job.Error(0, "maxParticles", "is missing, so this is not a particle emitter")
	}
	e := effect.DefaultEmitter()
	e.Name = "particles"
	f.emission(&e)
	f.motion(&e)
	f.look(&e)
	if f.err != nil {
		return convert.Result{}, f.err
	}
	return job.Finish(e)
}

func (f *file) has(key string) bool { return f.text(key) != "" }

func (f *file) text(key string) string {
	return strings.TrimSpace(f.settings[strings.ToLower(key)].Value)
}

// number returns a setting's value, which is 0 where it is missing.
func (f *file) number(key string) float64 {
	switch strings.ToLower(f.text(key)) {
	case "", "false", "no":
		return 0
	case "true", "yes":
		return 1
	}
	v, err := f.Number(f.settings[strings.ToLower(key)].Line, key, f.text(key))
	if err != nil {
		f.fail(key, err)
	}
	return v
}

// fail records a setting's fault, and drops the setting so that it is reported once.
func (f *file) fail(key string, err error) {
	f.err = errors.Join(f.err, err)
	delete(f.settings, strings.ToLower(key))
}

// refuse records that a setting is not one of the values that it may have.
func (f *file) refuse(key, rule string) {
	f.fail(key, f.Error(f.settings[strings.ToLower(key)].Line, key, rule+", got "+convert.Quote(f.text(key))))
}

// varied returns the range of a setting whose variance is named after it.
func (f *file) varied(key string) effect.Range {
	return convert.Around(f.number(key), f.number(key+"Variance"))
}

// Element is an XML element's start, with the text that stands directly after it.
type Element struct {
	xml.StartElement
	Text  string
	Depth int // 0 for the root
	Line  int
}

// Elements returns the elements of an XML file in order, or an error unless
// the first is named root.
func Elements(job *convert.Job, data []byte, root string) ([]Element, error) {
	decoder := xml.NewDecoder(bytes.NewReader(convert.Text(data)))
	decoder.CharsetReader = func(_ string, r io.Reader) (io.Reader, error) { return r, nil } // it is UTF-8 by now
	var elements []Element
	var text []byte
	for depth, open := 0, false; len(elements) <= MaxSettings; {
		token, err := decoder.Token()
		line, _ := decoder.InputPos()
		if syntax, ok := errors.AsType[*xml.SyntaxError](err); ok {
			return nil, job.Error(line, "", "the XML is damaged: "+syntax.Msg)
		} else if err != nil {
			return nil, job.Error(0, "", "the file is not XML with a <"+root+"> element")
		}
		switch token := token.(type) {
		case xml.StartElement:
			if depth == 0 && !strings.EqualFold(token.Name.Local, root) {
				return nil, job.Error(line, "", "the root element must be <"+root+">, got "+convert.Quote(token.Name.Local))
			}
			elements = append(elements, Element{StartElement: token.Copy(), Depth: depth, Line: line})
			depth, open, text = depth+1, true, text[:0]
		case xml.CharData:
			text = append(text, token...)
		case xml.EndElement:
			if open {
				elements[len(elements)-1].Text = string(text)
			}
			depth, open = depth-1, false
			if depth == 0 {
				return elements, nil
			}
		}
	}
	return nil, job.Error(0, "", "the file has over 4096 elements, so it is not a particle emitter")
}
