// Package fold finds the results of a kernel's operations that are known without
// running it. The generator of the twins and the shader compiler both use it.
package fold

import "math"

// True is the bits of a true condition.
const True = ^uint32(0)

// Operand is a number, or a condition, that an operation takes or gives.
type Operand struct {
	Kind     string // float32, uint32, int32 or bool
	Constant bool
	Bits     uint32 // of a constant
	// ID tells apart the operands that are not constant, and Parameter says that one is never NaN.
	ID        int
	Parameter bool
}

// Float returns a constant number.
func Float(x float32) Operand { return Constant("float32", math.Float32bits(x)) }

// Bool returns a constant condition.
func Bool(b bool) Operand {
	if b {
		return Constant("bool", True)
	}
	return Constant("bool", 0)
}

// Constant returns a constant of any kind.
func Constant(kind string, bits uint32) Operand {
	return Operand{Kind: kind, Constant: true, Bits: bits}
}

func (v Operand) float() float32 { return math.Float32frombits(v.Bits) }

func (v Operand) equals(x float32) bool { return v.Constant && v.Kind == "float32" && v.float() == x }

// Op returns the result of an operation if that is a constant or one of its arguments.
//
// It takes x * 0 to be 0 and x + 0 to be x. That holds but for the sign of a zero,
// which nothing depends on, and for infinities, which the state never holds.
func Op(op, kind string, args []Operand) (result Operand, known bool) {
	a, b := args[0], args[len(args)-1]
	switch {
	case op == "pick" && a.Constant && a.Bits != 0, op == "pick" && args[1] == b:
		return args[1], true
	case op == "pick":
		return b, a.Constant
	case a.Kind == "bool":
		return conditions(op, a, b)
	case op == "==" && a == b && (a.Constant || a.Parameter):
		return Bool(true), true
	case a.Constant && b.Constant && (op == "bits" || op == "float"):
		return Constant(kind, a.Bits), true
	case a.Constant && b.Constant && a.Kind == "float32":
		return floats(op, a.float(), b.float())
	case a.Constant && b.Constant:
		return integers(op, kind, a.Bits, b.Bits)
	case op == "*" && (a.equals(0) || b.equals(0)):
		return Float(0), true
	case op == "*" && a.equals(1), op == "+" && a.equals(0):
		return b, true
	}
	return a, (op == "*" || op == "/") && b.equals(1) || (op == "+" || op == "-") && b.equals(0)
}

func conditions(op string, a, b Operand) (Operand, bool) {
	if a.Constant {
		a, b = b, a
	}
	switch {
	case op == "^":
		return Constant("bool", a.Bits^b.Bits), a.Constant
	case (op == "&&") == (b.Bits != 0):
		return a, b.Constant
	}
	return b, b.Constant
}

func floats(op string, x, y float32) (Operand, bool) {
	if result, ok := map[string]bool{"<": x < y, "<=": x <= y, "==": x == y}[op]; ok {
		return Bool(result), true
	}
	result, ok := map[string]float32{
		"+": x + y, "-": x - y, "*": x * y, "/": x / y, "negate": 0 - x,
		"minOf": min(x, y), "maxOf": max(x, y), "abs": max(x, 0-x),
		"floor": float32(math.Floor(float64(x))), "sqrt": float32(math.Sqrt(float64(x))),
	}[op]
	return Float(result + 0), ok && result-result == 0
}

func integers(op, kind string, x, y uint32) (Operand, bool) {
	switch {
	case op == "==":
		return Bool(x == y), true
	case op == "convert" && kind == "float32":
		return Float(float32(int32(x))), true
	}
	result, ok := map[string]uint32{
		"+": x + y, "-": x - y, "*": x * y, "&": x & y, "|": x | y, "^": x ^ y, "<<": x << y, ">>": x >> y, "convert": x,
	}[op]
	return Constant(kind, result), ok
}
