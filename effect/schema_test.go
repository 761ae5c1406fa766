package effect_test

import (
	"bytes"
	"encoding/json"
	"fmt"
	"maps"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/motefx/mote/effect"
	"github.com/santhosh-tekuri/jsonschema/v6"
)

// Compiling also checks the schema against its draft's meta-schema.
var compiledSchema = sync.OnceValues(func() (*jsonschema.Schema, error) {
	document, err := jsonschema.UnmarshalJSON(bytes.NewReader(effect.Schema()))
	if err != nil {
		return nil, err
	}
	compiler := jsonschema.NewCompiler()
	if err := compiler.AddResource("mote.schema.json", document); err != nil {
		return nil, err
	}
	return compiler.Compile("mote.schema.json")
})

func validate(t testing.TB, file string) error {
	t.Helper()
	schema, err := compiledSchema()
	if err != nil {
		t.Fatal(err)
	}
	value, err := jsonschema.UnmarshalJSON(strings.NewReader(file))
	if err != nil {
		t.Fatalf("%s: %v", file, err)
	}
	return schema.Validate(value)
}

func TestSchemaAcceptsGoodFiles(t *testing.T) {
	files := []string{campfire}
	randomEffects(60, func(def effect.Definition) { files = append(files, string(marshal(t, def))) })
	for _, file := range files {
		if err := validate(t, file); err != nil {
			t.Fatalf("%v\n%s", err, file)
		}
	}
}

func TestSchemaRefusesBadFiles(t *testing.T) {
	for _, test := range badFiles {
		if file := strings.Replace(test.file, "^", "", 1); test.schemaSees && validate(t, file) == nil {
			t.Errorf("the schema accepts %s", file)
		}
	}
}

type object = map[string]any

// control is a field as an editor finds it in the schema.
type control struct {
	path   string
	schema object
	// file returns a small file in which the field has a value, or is left out if that is nil.
	file func(value any) string
}

// controls finds every field of an emitter from the annotations alone.
func controls(t *testing.T, dimensions int) []control {
	var root struct {
		Definitions map[string]object `json:"$defs"`
	}
	if err := json.Unmarshal(effect.Schema(), &root); err != nil {
		t.Fatal(err)
	}
	return beneath(control{"emitter", root.Definitions[fmt.Sprint("emitter", dimensions, "d")], func(value any) string {
		emitter := maps.Clone(value.(object))
		for _, name := range []string{"rateOverTime", "lifetimeOverTime", "loop"} {
			if emitter[name] != nil && emitter[name] != false {
				emitter["duration"] = 1
			}
		}
		if emitter["lifetimeOverShape"] != nil {
			emitter["shape"] = object{"type": "ring"}
		}
		text, _ := json.Marshal(object{"version": 1, "dimensions": dimensions, "emitters": []any{emitter, object{"name": "other"}}})
		return string(text)
	}})
}

func beneath(outer control) (found []control) {
	if items, ok := outer.schema["items"].(object); ok {
		item := control{outer.path + "[0]", items, func(value any) string { return outer.file([]any{value}) }}
		return append(beneath(item), item)
	}
	properties, _ := outer.schema["properties"].(object)
	for name, property := range properties {
		for _, form := range formsOf(property) {
			inner := control{outer.path + "." + name, form, func(value any) string {
				fields := siblings(outer.schema, name, form)
				if fields[name] = value; value == nil {
					delete(fields, name)
				}
				return outer.file(fields)
			}}
			found = append(append(found, inner), beneath(inner)...)
		}
	}
	return found
}

func formsOf(property any) (forms []object) {
	if property.(object)["x-kind"] != "variants" {
		return []object{property.(object)}
	}
	for _, form := range property.(object)["anyOf"].([]any) {
		forms = append(forms, form.(object))
	}
	return forms
}

// siblings returns the least that an object needs, in a variant that has the field.
func siblings(outer object, name string, field object) object {
	fields := object{}
	variants, _ := outer["x-variants"].([]any)
	if when, ok := field["x-when"].([]any); ok {
		variants = when
	}
	if selector, ok := outer["x-selector"].(string); ok {
		fields[selector] = variants[0]
	} else if len(variants) > 0 && !slices.Contains(outer["x-variants"].([]any), any(name)) {
		fields[variants[0].(string)] = "glow" // a built-in's name, a path and a text alike
	}
	if name == "custom" {
		fields["shader"] = "mine"
	}
	if outer["x-short"] == "keys" {
		fields["keys"] = outer["x-initial"]
	}
	for other, property := range outer["properties"].(object) {
		p := property.(object)
		when, conditional := p["x-when"].([]any)
		switch {
		case p["x-required"] != true || fields[other] != nil || conditional && !slices.Contains(when, variants[0]):
		case p["x-refers"] == "emitter":
			fields[other] = "other"
		default:
			fields[other] = p["x-initial"]
		}
	}
	return fields
}

func TestSchemaGivesAnEditorAValidStartForEveryField(t *testing.T) {
	for _, c := range append(controls(t, 2), controls(t, 3)...) {
		if c.schema["x-kind"] == nil || c.schema["description"] == nil && !strings.HasSuffix(c.path, "]") {
			t.Errorf("%s has no kind or no help", c.path)
		}
		if fallback, ok := c.schema["default"]; ok && !strings.HasSuffix(c.path, ".keys") && !strings.HasSuffix(c.path, ".list") {
			given, left := parse(t, c.file(fallback)), parse(t, c.file(nil))
			if strings.HasSuffix(c.path, ".fps") || strings.HasSuffix(c.path, ".edgeColor") { // giving these changes another default
				continue
			}
			if !reflect.DeepEqual(given, left) {
				t.Errorf("%s: leaving it out does not give its default, %v", c.path, fallback)
			}
		}
		// An editor has to choose the emitter that a child names, and to give each group a colour.
		tied := strings.HasSuffix(c.path, "children[0]") || strings.HasSuffix(c.path, "groups.colors[0]")
		tied = tied || strings.Contains(c.path, "material.gradient.or") // a material refuses it
		// A mesh's shape and colours cannot differ between particles.
		refused := strings.Contains(c.path, ".mesh.") && strings.Contains(c.path, ".or") && !strings.Contains(c.path, "depthOverLife")
		if initial, ok := c.schema["x-initial"]; ok && initial != "" && !tied && !refused {
			parse(t, c.file(initial))
		}
	}
}

func TestSchemaAndParseAgreeOnEveryLimit(t *testing.T) {
	// At a limit, a rule between fields may still object, in other words than these.
	outOfRange := regexp.MustCompile(`must be (above|at least|at most) (-?[\d.]+|the limit of 10 million)( (seconds|degrees|pixels|metres))?( a second( squared)?)?, got`)
	for _, c := range append(controls(t, 2), controls(t, 3)...) {
		limits, ok := c.schema["x-limits"].(object)
		if !ok {
			continue
		}
		high := limits["maximum"].(float64)
		inside := map[float64]bool{high: true, high + 1: false}
		low, closed := limits["minimum"].(float64)
		if !closed {
			low = limits["exclusiveMinimum"].(float64)
		}
		inside[low], inside[low-1] = closed, false
		if slider := c.schema["x-slider"].([]any); slider[0].(float64) < low || slider[1].(float64) > high || slider[0] == slider[1] {
			t.Errorf("%s: the slider %v is not within %v", c.path, slider, limits)
		}
		for number, want := range inside {
			var value any = number
			switch parts, _ := c.schema["x-parts"].([]any); {
			case parts != nil:
				value = slices.Repeat([]float64{number}, len(parts))
			case c.schema["x-kind"] == "curve":
				value = [][]float64{{0, number}}
			case c.schema["x-kind"] == "key":
				value = []float64{0, number}
			}
			file := c.file(value)
			_, err := effect.Parse("f", []byte(file))
			if outside := err != nil && outOfRange.MatchString(err.Error()); outside == want {
				t.Errorf("%s: Parse gives %v", file, err)
			}
			if err := validate(t, file); (err == nil) != want {
				t.Errorf("%s: the schema gives %v", file, err)
			}
		}
	}
}
