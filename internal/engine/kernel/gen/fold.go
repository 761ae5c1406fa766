package main

import "math"

const allLanes = ^uint32(0)

func (v *value) float() float32 { return math.Float32frombits(v.bits) }

func (v *value) equals(x float32) bool { return v.constant && v.kind == "float32" && v.float() == x }

func (t *translator) floatConstant(x float32) *value {
	return t.constant("float32", math.Float32bits(x))
}

func (t *translator) boolConstant(b bool) *value {
	if b {
		return t.constant("bool", allLanes)
	}
	return t.constant("bool", 0)
}

// fold returns the result of an operation if that is known without computing it, or nil.
//
// It takes x * 0 to be 0 and x + 0 to be x. That holds but for the sign of a zero,
// which nothing depends on, and for infinities, which the state never holds.
func (t *translator) fold(op, kind string, args []*value) *value {
	a, b := args[0], args[len(args)-1]
	switch {
	case op == "pick" && a.constant && a.bits != 0, op == "pick" && args[1] == b:
		return args[1]
	case op == "pick" && a.constant:
		return b
	case op == "pick":
		return nil
	case a.kind == "bool":
		return t.foldBool(op, a, b)
	case op == "==" && a == b && a.uniform():
		return t.boolConstant(true)
	case a.constant && b.constant:
		return t.foldConstants(op, kind, a, b)
	case op == "*" && (a.equals(0) || b.equals(0)):
		return t.floatConstant(0)
	case op == "*" && a.equals(1), op == "+" && a.equals(0):
		return b
	case (op == "*" || op == "/") && b.equals(1), (op == "+" || op == "-") && b.equals(0):
		return a
	}
	return nil
}

func (t *translator) foldBool(op string, a, b *value) *value {
	if a.constant {
		a, b = b, a
	}
	switch {
	case op == "^" && a.constant:
		return t.constant("bool", a.bits^b.bits)
	case op == "^" || !b.constant:
		return nil
	case (op == "&&") == (b.bits != 0):
		return a
	}
	return b
}

func (t *translator) foldConstants(op, kind string, a, b *value) *value {
	if op == "bits" || op == "float" {
		return t.constant(kind, a.bits)
	}
	if a.kind != "float32" {
		return nil
	}
	x, y := a.float(), b.float()
	if result, ok := map[string]bool{"<": x < y, "<=": x <= y, "==": x == y}[op]; ok {
		return t.boolConstant(result)
	}
	results := map[string]float32{
		"+": x + y, "-": x - y, "*": x * y, "/": x / y, "negate": 0 - x,
		"minOf": min(x, y), "maxOf": max(x, y), "abs": max(x, 0-x),
	}
	if result, ok := results[op]; ok && result-result == 0 {
		return t.floatConstant(result + 0)
	}
	return nil
}
