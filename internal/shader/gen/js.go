package main

import (
	"fmt"
	"go/ast"
	"go/token"
	"go/types"
	"strconv"
	"strings"

	"github.com/motefx/mote/effect"
)

// imported is the JavaScript for what the functions take from Go and from other packages.
var imported = map[string]string{
	"min": "Math.min", "max": "Math.max", "int64": "Math.trunc", "math.Floor": "Math.floor", "math.Abs": "Math.abs",
	"effect.EaseSmoothstep": strconv.Quote(string(effect.EaseSmoothstep)),
}

// jsFunction translates a function of float64 numbers. A receiver becomes its first parameter.
func (s *source) jsFunction(f *ast.FuncDecl) string {
	return "function " + f.Name.Name + "(" + strings.Join(parameters(f), ", ") + ") {\n" + s.statements(f.Body.List, "  ") + "}\n"
}

func (s *source) statements(list []ast.Stmt, indent string) (text string) {
	for _, statement := range list {
		text += indent + s.statement(statement, indent) + "\n"
	}
	return text
}

func (s *source) statement(statement ast.Stmt, indent string) string {
	switch n := statement.(type) {
	case *ast.ReturnStmt:
		return "return " + join(n.Results, s.expression) + ";"
	case *ast.AssignStmt:
		if len(n.Lhs) == 1 && n.Tok == token.DEFINE {
			return "let " + s.expression(n.Lhs[0]) + " = " + s.expression(n.Rhs[0]) + ";"
		} else if len(n.Lhs) == 1 {
			return s.expression(n.Lhs[0]) + " " + n.Tok.String() + " " + s.expression(n.Rhs[0]) + ";"
		}
	case *ast.IfStmt:
		if n.Init == nil && n.Else == nil {
			return "if (" + s.expression(n.Cond) + ") {\n" + s.statements(n.Body.List, indent+"  ") + indent + "}"
		}
	case *ast.RangeStmt: // only over list[from:]
		if part, ok := n.X.(*ast.SliceExpr); ok && part.High == nil {
			i, list, from := s.expression(n.Key), s.expression(part.X), s.expression(part.Low)
			return fmt.Sprintf("for (let %s = 0; %[1]s + %[2]s < %[3]s.length; %[1]s++) {\n%[4]s  let %[5]s = %[3]s[%[1]s + %[2]s];\n%[6]s%[4]s}",
				i, from, list, indent, s.expression(n.Value), s.statements(n.Body.List, indent+"  "))
		}
	}
	return refuse(statement)
}

func (s *source) expression(e ast.Expr) string {
	if text, ok := imported[types.ExprString(e)]; ok {
		return text
	}
	switch e := e.(type) {
	case *ast.Ident:
		if value := s.constants[e.Name]; value != nil {
			return s.expression(value)
		}
		return e.Name
	case *ast.BasicLit:
		return e.Value
	case *ast.ParenExpr:
		return "(" + s.expression(e.X) + ")"
	case *ast.SelectorExpr:
		return s.expression(e.X) + "." + e.Sel.Name
	case *ast.IndexExpr:
		return s.expression(e.X) + "[" + s.expression(e.Index) + "]"
	case *ast.UnaryExpr:
		return e.Op.String() + s.expression(e.X)
	case *ast.BinaryExpr:
		return s.operand(e.X, e.Op.Precedence()) + " " + e.Op.String() + " " + s.operand(e.Y, e.Op.Precedence()+1)
	case *ast.CallExpr:
		switch types.ExprString(e.Fun) {
		case "float64":
			return s.expression(e.Args[0])
		case "len":
			return s.expression(e.Args[0]) + ".length"
		}
		return s.expression(e.Fun) + "(" + join(e.Args, s.expression) + ")"
	}
	return refuse(e)
}

// operand translates a side of an operator. It puts back the brackets of a conversion where they are needed.
func (s *source) operand(e ast.Expr, precedence int) string {
	if call, ok := e.(*ast.CallExpr); ok && types.ExprString(call.Fun) == "float64" {
		return s.operand(call.Args[0], precedence)
	}
	if inner, ok := e.(*ast.BinaryExpr); ok && inner.Op.Precedence() < precedence {
		return "(" + s.expression(e) + ")"
	}
	return s.expression(e)
}
