package ebitenfx

import (
	"testing"

	"github.com/hajimehoshi/ebiten/v2"
)

func TestGroupedVerticesHaveEbitenginesLayout(t *testing.T) {
	vertices := make([]ebiten.Vertex, 4)
	pairs := grouped[[2]vertex](vertices)
	pairs[1][1] = vertex{1, 2, [2]float32{3, 4}, [4]float32{5, 6, 7, 8}, limits{9, 10, 11, 12}}
	want := ebiten.Vertex{
		DstX: 1, DstY: 2, SrcX: 3, SrcY: 4, ColorR: 5, ColorG: 6, ColorB: 7, ColorA: 8, Custom0: 9, Custom1: 10, Custom2: 11, Custom3: 12,
	}
	if len(pairs) != 2 || vertices[3] != want {
		t.Errorf("4 vertices made %d pairs, and the last is %+v", len(pairs), vertices[3])
	}
}
