package glsl

import (
	"slices"
	"testing"
)

func TestWhatAllRowsShareIsAConstantAndTheRestIsRead(t *testing.T) {
	g := NewGraph(3)
	shared, own := g.Floats(func(int) float32 { return 0.5 }), g.Floats(func(row int) float32 { return float32(row) })
	x := g.Text(Float, "x")
	sum := g.Op("+", Float, g.Op("*", Float, x, shared), g.Op("*", Float, own, shared))
	p := g.NewPrinter(2)
	if got, want := p.Block([]Assignment{{"y", sum}}), "{y=x * .5 + V[2].x;}"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
	for row := range 3 {
		if got, want := p.Row(row), []float32{float32(row) / 2, 0, 0, 0}; !slices.Equal(got, want) {
			t.Errorf("row %d is %v, want %v", row, got, want)
		}
	}
}

// Rows that do not read a slot may keep something else in it. So a flag within a flag must be false, and not unset, outside.
func TestNestedFlagsAreFalseInTheRowsThatSkipThem(t *testing.T) {
	g := NewGraph(3)
	x, y := g.Text(Float, "x"), g.Text(Float, "y")
	var inner, other *Node
	g.Where(func(row int) bool { return row > 0 }, func() { inner = g.Pick(g.Flag(func(row int) bool { return row == 1 }), x, y) })
	g.Where(func(row int) bool { return row < 2 }, func() { other = g.Floats(func(row int) float32 { return float32(7 - 6*row) }) })
	outer := g.Pick(g.Flag(func(row int) bool { return row > 0 }), inner, y)
	p := g.NewPrinter(0)
	if got, want := p.Block([]Assignment{{"a", outer}, {"b", other}}), "{a=0. < V[0].x?x:y;b=V[0].y;}"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
	for row, want := range []float32{0, 1, 0} {
		if got := p.Row(row)[0]; got != want {
			t.Errorf("the flag of row %d is %v, want %v", row, got, want)
		}
	}
}
