package main

import (
	"math"
	"slices"

	"github.com/motefx/mote/internal/engine/kernel/fold"
)

const allLanes = fold.True

func (v *value) float() float32 { return math.Float32frombits(v.bits) }

func (v *value) equals(x float32) bool { return v.constant && v.kind == "float32" && v.float() == x }

func (t *translator) floatConstant(x float32) *value {
	return t.constant("float32", math.Float32bits(x))
}

func (t *translator) boolConstant(b bool) *value { return t.constant("bool", fold.Bool(b).Bits) }

// fold returns the result of an operation if that is known without computing it, or nil.
func (t *translator) fold(op, kind string, args []*value) *value {
	operands := make([]fold.Operand, len(args))
	for i, a := range args {
		operands[i] = fold.Operand{Kind: a.kind, ID: a.id, Parameter: a.from != nil}
		if a.constant {
			operands[i] = fold.Constant(a.kind, a.bits)
		}
	}
	switch result, known := fold.Op(op, kind, operands); {
	case !known:
		return nil
	case result.Constant:
		return t.constant(result.Kind, result.Bits)
	default:
		return args[slices.Index(operands, result)]
	}
}
