package main

import (
	"fmt"
	"math"
	"strconv"
)

// plainTwins writes each kernel as a Go loop over its lanes.
func plainTwins(kernels []*kernel) string {
	t := start("", `"math"`)
	for _, k := range kernels {
		t.line("\nfunc plain%s(%s) {\nfor i := range n {", k.name, k.signature("lane.Columns"))
		plain{t, k, map[*value]bool{}}.steps(k.body)
		if k.result != nil {
			t.line("if %s {\nhits.Add(i)\n}", goValue(k.result))
		}
		t.line("}\n}")
	}
	return t.String()
}

type plain struct {
	*text
	kernel   *kernel
	declared map[*value]bool
}

func (p plain) steps(steps []*step) {
	for _, s := range steps {
		switch s.op {
		case "store":
			p.line("%s = %s", p.column(s), goValue(s.args[0]))
		case "while":
			p.line("if !%s {\nbreak\n}", goValue(s.args[0]))
		case "if":
			p.nest(s, "if %s {", s.place.source)
		case "unless":
			p.nest(s, "if !%s {", s.place.source)
		case "any":
			p.nest(s, "if %s {", goValue(s.args[0]))
		case "range":
			p.nest(s, "for j := range %s {\ne := &%[1]s[j]", s.place.source)
		case "loop":
			p.nest(s, "for {")
		default:
			assign := ":="
			if p.declared[s.to] {
				assign = "="
			}
			p.declared[s.to] = true
			p.line("%s %s %s", goValue(s.to), assign, p.expression(s))
		}
	}
}

func (p plain) nest(s *step, format string, args ...any) {
	p.line(format, args...)
	p.steps(s.body)
	p.line("}")
}

func (p plain) column(s *step) string {
	if s.place != nil {
		return fmt.Sprintf("%s[i+int(%s)]", p.kernel.columns[s.memory], s.place.source)
	}
	return fmt.Sprintf("%s[i+%d]", p.kernel.columns[s.memory], s.offset)
}

var goForms = map[string]string{
	"negate": "-%s", "least": "least(%s, %s)", "most": "most(%s, %s)", "pick": "pick(%s, %s, %s)",
	"sqrt": "float32(math.Sqrt(float64(%s)))", "floor": "float32(math.Floor(float64(%s)))",
	"abs": "math.Float32frombits(math.Float32bits(%s) &^ (1 << 31))", "bits": "math.Float32bits(%s)", "float": "math.Float32frombits(%s)",
}

func (p plain) expression(s *step) string {
	var args []any
	for _, a := range s.args {
		args = append(args, goValue(a))
	}
	switch {
	case goForms[s.op] != "":
		return fmt.Sprintf(goForms[s.op], args...)
	case s.op == "set":
		return goValue(s.args[0])
	case s.op == "load":
		return p.column(s)
	case s.op == "gather":
		return fmt.Sprintf("%s[min(uint32(%s), uint32(len(%[1]s)-1))]%[3]s", s.place.source, args[0], s.field)
	case s.op == "convert":
		return fmt.Sprintf("%s(%s)", s.to.kind, args[0])
	case s.op == "<<" || s.op == ">>":
		return fmt.Sprint(args[0], s.op, s.offset)
	case s.op == "^" && s.to.kind == "bool":
		return fmt.Sprintf("%s != %s", args...)
	case (s.op == "*" || s.op == "/") && s.to.kind == "float32":
		return fmt.Sprintf("float32(%s %s %s)", args[0], s.op, args[1]) // the conversion forbids a fused multiply-add
	}
	return fmt.Sprint(args[0], " ", s.op, " ", args[1])
}

func goValue(v *value) string {
	switch {
	case v.from != nil:
		return v.from.source
	case !v.constant:
		return fmt.Sprint("v", v.id)
	case v.kind == "bool":
		return strconv.FormatBool(v.bits != 0)
	case v.kind == "float32":
		return fmt.Sprintf("float32(%v)", math.Float32frombits(v.bits))
	case v.kind == "int32":
		return fmt.Sprintf("int32(%d)", int32(v.bits))
	}
	return fmt.Sprintf("uint32(%#x)", v.bits)
}
