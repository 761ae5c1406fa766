package save

import (
	"math"
	"reflect"
	"slices"
	"strings"
	"testing"
)

// record has a value of each kind that a codec takes.
type record struct {
	long    uint64
	word    uint32
	yes, no bool
	small   int
	wide    float64
	narrow  float32
	column  []float32
	name    string
	tags    []string
}

func (r *record) code(c *Codec) {
	c.Uint64(&r.long)
	c.Uint32(&r.word)
	c.Bool(&r.yes, &r.no)
	r.small = c.Int(r.small, 1000, "small")
	c.Float(-1, 1, "wide", &r.wide)
	c.Finite(10, "narrow", &r.narrow)
	r.column = resize(r.column, c.Count(len(r.column)))
	c.Floats(r.column)
	c.String(&r.name)
	c.Strings(&r.tags)
}

func sample() *record {
	return &record{0x0807060504030201, 1 << 31, true, false, 1000, -0.1, 2.5, []float32{1, -2, 3e20}, "café", []string{"", "b"}}
}

func (r *record) sealed() []byte {
	c := Begin(nil)
	r.code(&c)
	Seal(c.Data)
	return c.Data
}

func TestRecordComesBackAsItWasWritten(t *testing.T) {
	data := sample().sealed()
	if !strings.HasPrefix(string(data), "MOTESNAP\x02\x00\x00\x00") || !slices.Equal(data[headerSize:][:8], []byte{1, 2, 3, 4, 5, 6, 7, 8}) {
		t.Errorf("the header or the byte order is wrong: %q", data)
	}
	c, got := Open(data), &record{no: true, tags: []string{"x", "y", "z"}}
	got.code(&c)
	if c.Err != nil || len(c.Data) != 0 || !reflect.DeepEqual(got, sample()) {
		t.Errorf("got %+v with %d bytes left and the error %v, want %+v", got, len(c.Data), c.Err, sample())
	}
}

func TestOpenRefusesEveryCutAndEveryChangedBit(t *testing.T) {
	data := sample().sealed()
	for n := 1; n < len(data); n++ {
		if err := Open(data[:n]).Err; err == nil || !strings.Contains(err.Error(), "cut short") {
			t.Errorf("%d of %d bytes: got %v", n, len(data), err)
		}
	}
	for bit := range 8 * len(data) {
		changed := slices.Clone(data)
		changed[bit/8] ^= 1 << (bit % 8)
		if Open(changed).Err == nil {
			t.Errorf("a change to bit %d went unnoticed", bit)
		}
	}
}

func TestReadingFailsOnAShortBodyThatHasAValidHeader(t *testing.T) {
	for data := sample().sealed(); len(data) > headerSize; {
		data = data[:len(data)-1]
		Seal(data)
		c := Open(data)
		new(record).code(&c)
		if c.Err == nil {
			t.Errorf("a body of %d bytes was read", len(data)-headerSize)
		}
	}
}

func TestReadingNamesAValueOutOfRangeAndReadsNoFurther(t *testing.T) {
	for what, spoil := range map[string]func(*record){
		"small":  func(r *record) { r.small = 1001 },
		"wide":   func(r *record) { r.wide = math.NaN() },
		"narrow": func(r *record) { r.narrow = float32(math.Inf(-1)) },
	} {
		bad := sample()
		spoil(bad)
		c, got := Open(bad.sealed()), &record{}
		got.code(&c)
		if c.Err == nil || !strings.Contains(c.Err.Error(), what+" is not valid") || got.narrow != 0 || got.name != "" {
			t.Errorf("%s: got %+v and the error %v", what, got, c.Err)
		}
	}
}
