package batch

import (
	"math"
	"testing"
)

func TestColumnsDoNotOverlapAndHaveRoomForAKernelsLastVector(t *testing.T) {
	const slack = 7
	columns := []Column{X, Y, Width, Color, Joined}
	var b Buffer
	for _, rows := range []int{1, 1024, 5000, 1023} {
		b.Reserve(rows, Of(columns...))
		if int64(len(b.Mem)) != Size(rows, Of(columns...)) {
			t.Fatalf("%d rows take %d floats, and Size says %d", rows, len(b.Mem), Size(rows, Of(columns...)))
		}
		all := Span{Buffer: &b, End: int32(rows + slack), Columns: Of(columns...)}
		for _, c := range columns {
			for i := range all.Floats(c) {
				all.Floats(c)[i] = float32(int(c)*10_000 + i)
			}
		}
		for _, c := range columns {
			for i, v := range all.Floats(c) {
				if v != float32(int(c)*10_000+i) {
					t.Fatalf("%d rows: row %d of column %d was overwritten with %v", rows, i, c, v)
				}
			}
			if c != X && b.Offset[c]%1024 == 0 {
				t.Errorf("%d rows: column %d is a multiple of 4 KiB from the first", rows, c)
			}
		}
	}
}

func TestSpanShowsOnlyItsOwnRowsAndColumns(t *testing.T) {
	var b Buffer
	b.Reserve(10, Of(X, Color, Frame))
	b.Mem[b.Offset[Color]+3] = math.Float32frombits(0x11223344)
	s := Span{Buffer: &b, Start: 3, End: 7, Columns: Of(X, Color)}
	if words := s.Words(Color); len(words) != 4 || cap(words) != 4 || words[0] != 0x11223344 {
		t.Errorf("got %x with room for %d, want 4 words from 11223344", words, cap(words))
	}
	if s.Floats(Y) != nil || s.Words(Frame) != nil {
		t.Error("a column that the span lacks is not nil")
	}
}
