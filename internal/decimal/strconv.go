//go:build !motecore

package decimal

import (
	"errors"
	"math"
	"strconv"
)

func parse(text string) float64 {
	v, err := strconv.ParseFloat(text, 64)
	if errors.Is(err, strconv.ErrSyntax) {
		return math.NaN()
	}
	return v
}

func format(v float64) string {
	if size := math.Abs(v); size < 1e-6 || size >= 1e21 {
		return strconv.FormatFloat(v, 'e', -1, 64)
	}
	return strconv.FormatFloat(v, 'f', -1, 64)
}
