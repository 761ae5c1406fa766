package main

import (
	"fmt"
	"math"
	"strconv"
)

// plainTwins writes each kernel as a Go loop over its lanes. Lane i of the block goes to row j of the output.
func plainTwins(kernels []*kernel) string {
	t := start("", `"math"`)
	for _, k := range kernels {
		t.line("\nfunc plain%s(%s) {\nfor i, j := 0, 0; i < n; i, j = i+1, j+1 {", k.symbol(), k.signature("lane.Columns"))
		declared := map[*value]bool{}
		walk(k.body, func(s *step) {
			if s.to != nil && s.to.joined && !declared[s.to] {
				declared[s.to] = true
				t.line("var %s %s", goValue(s.to), s.to.kind)
			}
		})
		plain{t}.steps(k.body)
		t.line("}\n}")
	}
	return t.String()
}

type plain struct{ *text }

func (p plain) steps(steps []*step) {
	for _, s := range steps {
		switch s.op {
		case "prefetch":
		case "store":
			p.line("%s = %s", p.column(s), goValue(s.args[0]))
		case "report":
			p.line("if %s {\nresult.%s.Add(i)\n}", goValue(s.args[0]), []string{"Marked", "Noted"}[s.offset])
		case "pack":
			p.line("if %s && len(%s) > 0 {\nj--\n}", goValue(s.args[0]), s.place.code)
		case "while":
			p.line("if !%s {\nbreak\n}", goValue(s.args[0]))
		case "if":
			p.nest(s, "if %s {", s.place.code)
		case "any":
			p.nest(s, "if %s {", goValue(s.args[0]))
		case "range":
			p.nest(s, "for k := range %s {\ne%d := &%[1]s[k]\n_ = e%[2]d", s.place.code, s.depth-inElement)
		case "loop":
			p.nest(s, "for {")
		default:
			assign := ":="
			if s.to.joined {
				assign = "="
			}
			p.line("%s %s %s", goValue(s.to), assign, p.expression(s))
		}
	}
}

func (p plain) nest(s *step, format string, args ...any) {
	p.line(format, args...)
	p.steps(s.body)
	if len(s.otherwise) > 0 {
		p.line("} else {")
		p.steps(s.otherwise)
	}
	p.line("}")
}

func (p plain) column(s *step) string {
	column := []string{"b[i", "d[j"}[s.memory]
	if s.place != nil {
		column += "+int(" + s.place.code + ")"
	}
	if s.offset != 0 {
		column += fmt.Sprint("+", s.offset)
	}
	return column + "]"
}

var goForms = map[string]string{
	"negate": "-%s", "minOf": "minOf(%s, %s)", "maxOf": "maxOf(%s, %s)", "pick": "pick(%s, %s, %s)",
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
		return fmt.Sprintf("%s[min(uint32(%s), uint32(len(%[1]s)-1))]%[3]s", s.place.code, args[0], s.field)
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
		return v.from.code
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
