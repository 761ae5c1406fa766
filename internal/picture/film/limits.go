package film

import "fmt"

// The most that a tool should ask to have filmed.
const (
	MaxSeconds = 3600
	MaxFrames  = 10_000
	MaxFPS     = 240
	MaxSide    = 8192
	MinZoom    = 0.001
	MaxZoom    = 100_000
)

// Within returns an error that names a setting, unless it is from low to high.
func Within[N int | float64](name string, value, low, high N) error {
	if value >= low && value <= high {
		return nil
	}
	return fmt.Errorf("%s must be from %s to %s, got %v", name, plain(low), plain(high), value)
}

func plain[N int | float64](n N) string { return fmt.Sprintf("%.12g", float64(n)) }
