package main

import (
	"cmp"
	"fmt"
	"go/types"
	"maps"
	"slices"
	"strings"
)

// listingFile is where the shader compiler finds the kernels. It makes their GLSL twins for one effect at a time.
const listingFile = "../../shader/glsl/kernels_gen.txt"

// shaderFunctions stay functions in a shader, whose text would otherwise repeat them.
var shaderFunctions = []string{"angleOf", "bounded", "clamp", "cubeRoot", "decay", "mix", "sine", "toIndex"}

// listing writes the steps of each kernel, with every flag still to be tested, in the form that package glsl describes.
func listing(src source) string {
	// A shader has no use for a colour's bytes, and so has its own pack.
	pack, _, _ := types.LookupFieldOrMethod(src.lane.Scope().Lookup("Color").Type(), false, src.lane, "pack")
	src.called = []types.Object{pack}
	for _, name := range shaderFunctions {
		src.called = append(src.called, src.lane.Scope().Lookup(name))
	}
	var t text
	kernels := map[string]bool{}
	for _, v := range variants {
		kernels[v.kernel] = true
	}
	for _, name := range slices.Sorted(maps.Keys(kernels)) {
		t.line("define %s", name)
		lister{&t, map[*value]string{}}.steps(translate(&src, variant{kernel: name}, false).body)
		t.line("end")
	}
	for _, name := range shaderFunctions {
		function, k := src.lane.Scope().Lookup(name), &kernel{}
		translator, l := newTranslator(&src, k, false), lister{&t, map[*value]string{}}
		var params []any
		header := "define " + name
		for p := range function.Type().(*types.Signature).Params().Variables() {
			v := translator.fresh(kindOf(p.Type()))
			params, header = append(params, v), header+" "+l.operand(v)+" "+v.kind
		}
		result := translator.number(translator.inline(src.funcs[function], params)[0])
		t.line("%s", header)
		l.steps(k.body)
		t.line("return %s\nend", l.operand(result))
	}
	return t.String()
}

// lister writes steps, and numbers their values in order.
type lister struct {
	*text
	names map[*value]string
}

func (l lister) steps(steps []*step) {
	for _, s := range steps {
		if s.to == nil && slices.Contains([]string{"prefetch", "pack", "while"}, s.op) {
			continue
		}
		words := []string{s.op}
		if s.to != nil {
			words = append(words, l.operand(s.to), s.to.kind)
		}
		switch s.op {
		case "load", "store":
			words = append(words, "bd"[s.memory:s.memory+1], cmp.Or(s.place, &place{code: "-"}).code, fmt.Sprint(s.offset))
		case "gather":
			words = append(words, s.place.code, cmp.Or(s.field, "-"))
		case "if":
			words = append(words, s.place.code)
		case "range":
			words = append(words, s.place.code, fmt.Sprint("e", s.depth-inElement))
		case "report":
			words = append(words, []string{"marked", "noted"}[s.offset])
		}
		for _, a := range s.args {
			words = append(words, l.operand(a))
		}
		if s.op == "<<" || s.op == ">>" {
			words = append(words, fmt.Sprintf("int32=%x", s.offset))
		}
		l.line("%s", strings.Join(words, " "))
		if s.nests() {
			l.steps(s.body)
			if len(s.otherwise) > 0 {
				l.line("else")
				l.steps(s.otherwise)
			}
			l.line("end")
		}
	}
}

func (l lister) operand(v *value) string {
	switch {
	case v.from != nil:
		return v.from.code
	case v.constant:
		return fmt.Sprintf("%s=%x", v.kind, v.bits)
	case l.names[v] == "" && v.joined:
		l.names[v] = fmt.Sprint("j", len(l.names))
	case l.names[v] == "":
		l.names[v] = fmt.Sprint("v", len(l.names))
	}
	return l.names[v]
}
