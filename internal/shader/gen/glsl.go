package main

import (
	"fmt"
	"go/ast"
	"go/token"
	"strconv"
	"strings"
)

// glslFunction translates a function of uint64 numbers, each of which becomes a uvec2.
func glslFunction(f *ast.FuncDecl) string {
	text := "uvec2 " + f.Name.Name + "(uvec2 " + strings.Join(parameters(f), ", uvec2 ") + ") {\n"
	for _, s := range f.Body.List {
		switch s := s.(type) {
		case *ast.AssignStmt:
			if s.Tok != token.ASSIGN {
				refuse(s)
			}
			text += "  " + join(s.Lhs, wide) + " = " + join(s.Rhs, wide) + ";\n"
		case *ast.ReturnStmt:
			text += "  return " + join(s.Results, wide) + ";\n"
		default:
			refuse(s)
		}
	}
	return text + "}\n"
}

// wide translates an expression. It needs no brackets, as only the operator ^ is not a call.
func wide(e ast.Expr) string {
	switch e := e.(type) {
	case *ast.Ident:
		return e.Name
	case *ast.ParenExpr:
		return wide(e.X)
	case *ast.BasicLit:
		n, _ := strconv.ParseUint(e.Value, 0, 64)
		return fmt.Sprintf("uvec2(%du, %du)", uint32(n), n>>32)
	case *ast.CallExpr:
		return wide(e.Fun) + "(" + join(e.Args, wide) + ")"
	case *ast.BinaryExpr:
		switch e.Op {
		case token.XOR:
			return wide(e.X) + " ^ " + wide(e.Y)
		case token.ADD:
			return "wideAdd(" + wide(e.X) + ", " + wide(e.Y) + ")"
		case token.MUL:
			return "wideTimes(" + wide(e.X) + ", " + wide(e.Y) + ")"
		case token.SHR:
			if bits, _ := strconv.Atoi(e.Y.(*ast.BasicLit).Value); bits > 0 && bits < 32 {
				return fmt.Sprintf("wideShift(%s, %d)", wide(e.X), bits)
			}
		}
	}
	return refuse(e)
}
