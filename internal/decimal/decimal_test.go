package decimal

import (
	"math"
	"testing"
)

func TestParseReadsOnlyDecimalNumbers(t *testing.T) {
	for text, want := range map[string]float64{"-1.5e3": -1500, "+.5": 0.5, "1E-400": 0, "-1e400": math.Inf(-1)} {
		if got := Parse(text); got != want {
			t.Errorf("%q gives %v, want %v", text, got, want)
		}
	}
	for _, text := range []string{"", " 1", "0x10", "0b1", "1_0", "inf", "Infinity", "1e", "--1", "."} {
		if got := Parse(text); !math.IsNaN(got) {
			t.Errorf("%q gives %v, want NaN", text, got)
		}
	}
}

func TestFormatHasAnExponentOnlyAtTheExtremes(t *testing.T) {
	for v, want := range map[float64]string{
		0.1: "0.1", 1e-6: "0.000001", -9e-7: "-9e-07", 1e20: "100000000000000000000", 1e21: "1e+21", math.Inf(1): "+Inf",
	} {
		if got := Format(v); got != want {
			t.Errorf("%v gives %q, want %q", v, got, want)
		}
	}
}
