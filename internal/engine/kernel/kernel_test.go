package kernel

import (
	"math"
	"math/rand/v2"
	"reflect"
	"runtime"
	"runtime/debug"
	"slices"
	"testing"

	"github.com/motefx/mote/internal/engine/kernel/lane"
)

// firstFree starts the columns that parameters name, clear of the fixed ones.
const firstFree = int(lane.VZ + lane.Pitch)

// starts lists every column that a kernel may touch, in a block or in scratch.
var starts = func() (list []int) {
	for c := 0; c < int(lane.CollisionSize); c += lane.Stride {
		list = append(list, c)
	}
	for c := 0; c < firstFree; c += lane.Pitch {
		list = append(list, c)
	}
	for i := range 20 {
		list = append(list, firstFree+i*100)
	}
	return list
}()

// randomize gives parameters values that make every branch likely, and keep indices in range.
func randomize(v reflect.Value, name string, r *rand.Rand) {
	switch v.Kind() {
	case reflect.Struct:
		for i := range v.NumField() {
			randomize(v.Field(i), v.Type().Field(i).Name, r)
		}
	case reflect.Slice:
		n := 5
		if name == "Inks" {
			n = 2048
		}
		v.Set(reflect.MakeSlice(v.Type(), n, n))
		for i := range v.Len() {
			randomize(v.Index(i), name, r)
		}
	case reflect.Bool:
		v.SetBool(r.IntN(2) == 0)
	case reflect.Int32:
		v.SetInt(int64(firstFree + r.IntN(20)*100))
	case reflect.Uint32:
		v.SetUint(uint64(r.Uint32()))
		if name == "Owner" || name == "Other" || name == "Row" {
			v.SetUint(r.Uint64N(5))
		}
	case reflect.Float32:
		v.SetFloat(r.Float64()*4 - 1)
		if name == "Step" {
			v.SetFloat(v.Float() / (1 << 32))
		}
	}
}

func randomMemory(r *rand.Rand) lane.Columns {
	m := make(lane.Columns, firstFree+20*100)
	for _, c := range starts {
		owners := 1 + r.Uint32N(5)
		for i := range 100 {
			at := c + i
			switch m[at] = r.Float32()*4 - 1; {
			case lane.Col(c) == lane.Owner:
				m[at] = math.Float32frombits(r.Uint32N(owners))
			case r.IntN(10) == 0:
				m[at] = float32(r.IntN(3))
			}
		}
	}
	return m
}

func same(a, b float32) bool { return math.Float32bits(a) == math.Float32bits(b) || a != a && b != b }

// trial is a kernel's arguments.
type trial struct {
	params reflect.Value
	memory []lane.Columns
	hits   Hits
}

func newTrial(kernel reflect.Type, r *rand.Rand) *trial {
	tr := &trial{params: reflect.New(kernel.In(1).Elem())}
	randomize(tr.params.Elem(), "", r)
	for arg := range kernel.Ins() {
		if arg == reflect.TypeFor[lane.Columns]() {
			tr.memory = append(tr.memory, randomMemory(r))
		}
	}
	return tr
}

func (tr *trial) clone() *trial {
	c := &trial{params: tr.params}
	for _, m := range tr.memory {
		c.memory = append(c.memory, slices.Clone(m))
	}
	return c
}

func (tr *trial) columns(from int) (args []reflect.Value) {
	for _, m := range tr.memory {
		args = append(args, reflect.ValueOf(m[from:]))
	}
	return args
}

func (tr *trial) run(kernel reflect.Method, set Set, from, n int) *trial {
	args := slices.Concat([]reflect.Value{reflect.ValueOf(set), tr.params}, tr.columns(from), []reflect.Value{reflect.ValueOf(n), reflect.ValueOf(&tr.hits)})
	kernel.Func.Call(args[:kernel.Type.NumIn()])
	return tr
}

// compare checks every lane but those from end to slack.
func compare(t *testing.T, want, got *trial, end, slack int) {
	t.Helper()
	for k, m := range want.memory {
		for _, c := range starts {
			copy(got.memory[k][c+end:c+slack], m[c+end:])
		}
		for _, c := range starts {
			for i := range 100 {
				if at := c + i; !same(m[at], got.memory[k][at]) {
					t.Fatalf("argument %d, column %d, lane %d of %d: got %v, want %v", k, c, i, end, got.memory[k][at], m[at])
				}
			}
		}
	}
	if want.hits != got.hits {
		t.Fatalf("reported lanes %x, want %x", got.hits, want.hits)
	}
}

func eachKernel(t *testing.T, test func(*testing.T, reflect.Method, *rand.Rand)) {
	for kernel := range reflect.TypeFor[Set]().Methods() {
		if kernel.Name != "Name" {
			t.Run(kernel.Name, func(t *testing.T) { test(t, kernel, rand.New(rand.NewPCG(1, uint64(kernel.Index)))) })
		}
	}
}

func TestVectorTwinsAgreeOnEveryTail(t *testing.T) {
	if (Set{}).Name() == "scalar" {
		t.Skip("this build has no vector kernels")
	}
	eachKernel(t, func(t *testing.T, kernel reflect.Method, r *rand.Rand) {
		for n := range 74 {
			from, tr := r.IntN(9), newTrial(kernel.Type, r)
			compare(t, tr.clone().run(kernel, Set{Scalar: true}, from, n), tr.run(kernel, Set{}, from, n), from+n, from+(n+7)&^7)
		}
	})
}

// The descriptions are Go, so the compiler is a second implementation of the generator.
func TestPlainTwinsDoWhatTheDescriptionsSay(t *testing.T) {
	info, _ := debug.ReadBuildInfo()
	if runtime.GOARCH != "amd64" || !slices.Contains(info.Settings, debug.BuildSetting{Key: "GOAMD64", Value: "v1"}) {
		t.Skip("this build fuses the descriptions' multiplications and additions")
	}
	eachKernel(t, func(t *testing.T, kernel reflect.Method, r *rand.Rand) {
		compared := 0
		for range 40 {
			tr := newTrial(kernel.Type, r)
			from := r.IntN(90)
			if want := tr.clone(); want.describe(from) {
				compare(t, want, tr.run(kernel, Set{Scalar: true}, from, 1), 0, 0)
				compared++
			}
		}
		if compared < 5 {
			t.Errorf("only %d trials could be compared", compared)
		}
	})
}

// describe runs the description on one lane. It reports false if that meets an
// index out of range, which the twins clamp.
func (tr *trial) describe(from int) (ok bool) {
	defer func() { ok = recover() == nil }()
	if hit := tr.params.MethodByName("Lane").Call(tr.columns(from)); len(hit) > 0 && hit[0].Bool() {
		tr.hits.Add(0)
	}
	return true
}
