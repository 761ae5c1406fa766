package sprites

import (
	"image"
	"testing"

	"github.com/motefx/mote/internal/picture/pack"
)

func TestACellIsItsPartOfTheSheetAtEveryLevel(t *testing.T) {
	layout := Layout()
	levels := []*image.RGBA{layout.Paint(Paint)}
	for level := range layout.Lowest {
		levels = append(levels, pack.Halve(levels[level]))
	}
	for frame := range layout.Places {
		cell := layout.PaintCell(frame, Paint)
		corner := cell.Rect.Min
		for level, sheet := range levels {
			for y := range cell.Rect.Dy() {
				row := cell.Pix[y*cell.Stride:][:cell.Stride]
				if want := sheet.Pix[sheet.PixOffset(corner.X>>level, corner.Y>>level+y):][:len(row)]; string(row) != string(want) {
					t.Fatalf("frame %d differs at level %d, row %d", frame, level, y)
				}
			}
			cell = pack.Halve(cell)
		}
	}
}
