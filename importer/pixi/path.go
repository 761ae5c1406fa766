package pixi

import (
	"errors"
	"math"
	"strconv"
	"strings"

	"github.com/motefx/mote/importer/internal/convert"
)

// maxPathLength also bounds how deep the parser recurses.
const maxPathLength = 1000

type formula func(x float64) float64

// path is an expression in x: arithmetic, and the names of JavaScript's Math.
type path struct {
	at     formula
	random bool // it calls random(), which is taken as its mean

	rest string // of the text, while parsing
	err  error
}

func parsePath(text string) (*path, error) {
	if len(text) > maxPathLength {
		return nil, errors.New("it is over the limit of 1000 characters")
	}
	p := &path{rest: strings.TrimSpace(text)}
	if p.rest == "" {
		p.rest = "x" // as in the runtime
	}
	p.at = p.sum()
	if strings.TrimSpace(p.rest) != "" {
		p.expected("an operator")
	}
	return p, p.err
}

// expected records a fault, and ends the parse by dropping the rest of the text.
func (p *path) expected(what string) formula {
	if p.err == nil {
		p.err = errors.New("expected " + what + " at " + convert.Quote(p.rest))
	}
	p.rest = ""
	return constant(0)
}

func (p *path) accept(token string) (ok bool) {
	p.rest, ok = strings.CutPrefix(strings.TrimSpace(p.rest), token)
	return ok
}

// run takes the longest start of the text whose characters are all in a set.
func (p *path) run(set string) string {
	p.rest = strings.TrimSpace(p.rest)
	word := p.rest[:len(p.rest)-len(strings.TrimLeft(p.rest, set))]
	p.rest = p.rest[len(word):]
	return word
}

func constant(v float64) formula { return func(float64) float64 { return v } }

func join(a, b formula, op func(a, b float64) float64) formula {
	return func(x float64) float64 { return op(a(x), b(x)) }
}

func (p *path) sum() formula {
	for f := p.product(); ; {
		switch {
		case p.accept("+"):
			f = join(f, p.product(), func(a, b float64) float64 { return a + b })
		case p.accept("-"):
			f = join(f, p.product(), func(a, b float64) float64 { return a - b })
		default:
			return f
		}
	}
}

func (p *path) product() formula {
	for f := p.power(); ; {
		switch {
		case p.accept("*"):
			f = join(f, p.power(), func(a, b float64) float64 { return a * b })
		case p.accept("/"):
			f = join(f, p.power(), func(a, b float64) float64 { return a / b })
		default:
			return f
		}
	}
}

func (p *path) power() formula {
	switch {
	case p.accept("+"):
		return p.power()
	case p.accept("-"):
		f := p.power()
		return func(x float64) float64 { return -f(x) }
	}
	f := p.term()
	if p.accept("**") {
		return join(f, p.power(), math.Pow)
	}
	return f
}

const digits = "0123456789"

func (p *path) term() formula {
	if p.accept("(") {
		list := p.arguments()
		return list[len(list)-1] // JavaScript's comma operator
	}
	before := p.rest
	if number := p.run(digits + "."); number != "" {
		if v, err := strconv.ParseFloat(number, 64); err == nil {
			return constant(v)
		}
		p.rest = before
		return p.expected("a number")
	}
	p.accept("Math.")
	name := p.run(digits + "_abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ")
	if v, ok := constants[name]; ok {
		return constant(v)
	}
	unary, binary := unaries[name], binaries[name]
	switch {
	case name == "x":
		return func(x float64) float64 { return x }
	case name == "random" && p.accept("(") && p.accept(")"):
		p.random = true
		return constant(0.5)
	case unary != nil && p.accept("("):
		argument := p.arguments()[0]
		return func(x float64) float64 { return unary(argument(x)) }
	case binary != nil && p.accept("("):
		list := p.arguments()
		switch name {
		case "pow", "atan2":
			list = append(list, constant(math.NaN()))[:2]
		case "hypot":
			list = append(list, constant(0))
		}
		f := list[0]
		for _, next := range list[1:] {
			f = join(f, next, binary)
		}
		return f
	}
	p.rest = before
	return p.expected("a number, x or a name from Math")
}

// arguments reads one or more expressions, and the closing bracket.
func (p *path) arguments() []formula {
	list := []formula{p.sum()}
	for p.accept(",") {
		list = append(list, p.sum())
	}
	if !p.accept(")") {
		p.expected(`")"`)
	}
	return list
}

var constants = map[string]float64{
	"E": math.E, "LN2": math.Ln2, "LN10": math.Ln10, "LOG2E": math.Log2E, "LOG10E": math.Log10E,
	"PI": math.Pi, "SQRT1_2": 1 / math.Sqrt2, "SQRT2": math.Sqrt2,
}

var unaries = map[string]formula{
	"abs": math.Abs, "acos": math.Acos, "acosh": math.Acosh, "asin": math.Asin, "asinh": math.Asinh,
	"atan": math.Atan, "atanh": math.Atanh, "cbrt": math.Cbrt, "ceil": math.Ceil, "cos": math.Cos,
	"cosh": math.Cosh, "exp": math.Exp, "expm1": math.Expm1, "floor": math.Floor, "log": math.Log,
	"log1p": math.Log1p, "log10": math.Log10, "log2": math.Log2, "sin": math.Sin, "sinh": math.Sinh,
	"sqrt": math.Sqrt, "tan": math.Tan, "tanh": math.Tanh,
	"fround": func(x float64) float64 { return float64(float32(x)) },
	"round":  func(x float64) float64 { return math.Floor(x + 0.5) },
	"sign": func(x float64) float64 {
		if x == 0 || math.IsNaN(x) {
			return x
		}
		return math.Copysign(1, x)
	},
}

var binaries = map[string]func(a, b float64) float64{
	"atan2": math.Atan2, "hypot": math.Hypot, "max": math.Max, "min": math.Min, "pow": math.Pow,
}
