package kernel

import (
	"math"
	"math/rand/v2"
	"reflect"
	"runtime"
	"runtime/debug"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/motefx/mote/internal/engine/kernel/lane"
)

// variant is one generated loop, with the flags that select it.
type variant struct {
	kernel, name string
	flags        map[string]bool
}

const (
	// firstFree starts the columns that parameters name, clear of the fixed ones.
	firstFree = int(lane.MoveZ + lane.Pitch)
	spacing   = int(lane.PointSize) + 100
	named     = 24
	lanes     = 64
)

// starts lists every column that a kernel may touch, in a block or in scratch.
var starts = func() (list []int) {
	for c := 0; c < int(lane.FreeScratch); c += lane.Stride {
		list = append(list, c)
	}
	for c := lane.Pitch; c < firstFree; c += lane.Pitch {
		list = append(list, c)
	}
	for i := range named {
		list = append(list, firstFree+i*spacing)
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
	case reflect.Slice, reflect.Array:
		if n := 3 + map[string]int{"Table": 2048, "Cells": 30}[name]; v.Kind() == reflect.Slice {
			v.Set(reflect.MakeSlice(v.Type(), n, n))
		}
		for i := range v.Len() {
			randomize(v.Index(i), name, r)
		}
	case reflect.Bool:
		v.SetBool(r.IntN(2) == 0)
	case reflect.Int32:
		v.SetInt(int64(firstFree + r.IntN(named)*spacing))
	case reflect.Uint32:
		v.SetUint(uint64(r.Uint32()))
		if name == "Owner" || name == "Other" || name == "Row" || name == "Source" {
			v.SetUint(r.Uint64N(3) | v.Uint()&lane.OnTheWay*map[string]uint64{"Source": 1}[name])
		}
	case reflect.Float32:
		v.SetFloat(r.Float64()*4 - 1)
		if name == "Step" {
			v.SetFloat(v.Float() / (1 << 32))
		}
	}
}

func randomMemory(r *rand.Rand, indices ...lane.Col) lane.Columns {
	m := make(lane.Columns, firstFree+named*spacing)
	for _, c := range starts {
		for i := range lanes {
			switch {
			case slices.Contains(indices, lane.Col(c)):
				m[c+i] = math.Float32frombits(r.Uint32N(3))
			case r.IntN(10) == 0:
				m[c+i] = float32(1 + r.IntN(2))
			default:
				m[c+i] = r.Float32()*4 - 1
			}
		}
	}
	return m
}

// trial is a kernel's arguments.
type trial struct {
	method       reflect.Method
	params, call reflect.Value
	b, d         lane.Columns
	result       Result
}

func newTrial(v variant, r *rand.Rand) *trial {
	method, _ := reflect.TypeFor[Set]().MethodByName(v.kernel)
	tr := &trial{
		method: method, params: reflect.New(method.Type.In(1).Elem()), call: reflect.New(method.Type.In(2).Elem()),
		b: randomMemory(r, lane.Owner), d: randomMemory(r, lane.RequestIndex, lane.Number),
	}
	randomize(tr.params.Elem(), "", r)
	randomize(tr.call.Elem(), "", r)
	for path, on := range v.flags {
		names := strings.FieldsFunc(path, func(c rune) bool { return strings.ContainsRune(".[]", c) })
		flag := map[string]reflect.Value{"p": tr.params, "c": tr.call}[names[0]].Elem()
		for _, name := range names[1:] {
			if i, err := strconv.Atoi(name); err == nil {
				flag = flag.Index(i)
			} else {
				flag = flag.FieldByName(name)
			}
		}
		flag.SetBool(on)
	}
	if c, ok := tr.call.Interface().(*lane.DrawCall); ok {
		packAll(c, r.IntN(2) == 0)
	}
	return tr
}

// packAll makes a call pack every column that it writes, or none, as the engine's calls do.
func packAll(c *lane.DrawCall, packs bool) {
	c.Packed = nil
	for i := range c.Out {
		c.Out[i] = lane.Col(firstFree + i*spacing)
		if packs && !c.Trails {
			c.Packed = append(c.Packed, lane.Column{Col: c.Out[i]})
			c.Has[len(c.Has)-2] = false // how far along a ribbon is, which is read by lane
		}
	}
}

func (tr *trial) clone() *trial {
	c := *tr
	c.b, c.d = slices.Clone(tr.b), slices.Clone(tr.d)
	return &c
}

func (tr *trial) run(set Set, from, n int) *trial {
	args := []reflect.Value{reflect.ValueOf(set), tr.params, tr.call}
	for _, arg := range []any{tr.b[from:], tr.d[from:], n, &tr.result} {
		args = append(args, reflect.ValueOf(arg))
	}
	tr.method.Func.Call(args)
	return tr
}

func sameBits(a, b float32) bool {
	return math.Float32bits(a) == math.Float32bits(b) || a != a && b != b
}

// compare checks every lane of every column, but those from end to spare in the
// block, and from rows to spare in the output.
func compare(t *testing.T, want, got *trial, same func(a, b float32) bool, rows, end, spare int) {
	t.Helper()
	if want.result != got.result {
		t.Fatalf("reported lanes %x, want %x", got.result, want.result)
	}
	for k, pair := range [][2]lane.Columns{{want.b, got.b}, {want.d, got.d}} {
		for _, first := range starts {
			for c := first; c == first || first >= firstFree && c < first+int(lane.PointSize); c += lane.TrailLanes {
				for i := range lanes {
					if (i < [2]int{end, rows}[k] || i >= spare) && !same(pair[0][c+i], pair[1][c+i]) {
						t.Fatalf("argument %d, column %d, lane %d of %d: got %v, want %v", k, c, i, end, pair[1][c+i], pair[0][c+i])
					}
				}
			}
		}
	}
}

func eachVariant(t *testing.T, test func(*testing.T, variant, *rand.Rand)) {
	for i, v := range variants {
		t.Run(v.kernel+v.name, func(t *testing.T) { test(t, v, rand.New(rand.NewPCG(1, uint64(i)))) })
	}
}

// written returns the rows of the output that hold results, after a run on n lanes.
func (tr *trial) written(n int) int {
	if c, ok := tr.call.Interface().(*lane.DrawCall); ok && len(c.Packed) > 0 {
		return n - tr.result.Marked.Len()
	}
	return n
}

// fillUnwritten makes the output's columns constant, as packing also moves those that a call does not write.
func (tr *trial) fillUnwritten() {
	if c, ok := tr.call.Interface().(*lane.DrawCall); ok {
		for _, column := range c.Packed {
			clear(tr.d[column.Col:][:lanes])
		}
	}
}

func TestVectorTwinsAgreeOnEveryTail(t *testing.T) {
	if (Set{}).Name() == "scalar" {
		t.Skip("this build has no vector kernels")
	}
	eachVariant(t, func(t *testing.T, v variant, r *rand.Rand) {
		trials := 144
		if testing.Short() {
			trials = 48
		}
		for i := range trials {
			from, n, tr := r.IntN(9), i%48, newTrial(v, r)
			tr.fillUnwritten()
			want := tr.clone().run(Set{Scalar: true}, from, n)
			compare(t, want, tr.run(Set{}, from, n), sameBits, from+want.written(n), from+n, from+(n+7)&^7)
		}
	})
}

// The descriptions are Go, so the compiler is a second implementation of the generator.
func TestPlainTwinsDoWhatTheDescriptionsSay(t *testing.T) {
	info, _ := debug.ReadBuildInfo()
	if runtime.GOARCH != "amd64" || !slices.Contains(info.Settings, debug.BuildSetting{Key: "GOAMD64", Value: "v1"}) {
		t.Skip("this build fuses the descriptions' multiplications and additions")
	}
	// The generator may change the sign of a zero, and takes an infinity times zero to be zero.
	same := func(want, got float32) bool { return want == got || sameBits(want, got) || want != want }
	eachVariant(t, func(t *testing.T, v variant, r *rand.Rand) {
		compared := 0
		for range 200 {
			tr, from := newTrial(v, r), r.IntN(40)
			if want := tr.clone(); want.describe(from) {
				compare(t, want, tr.run(Set{Scalar: true}, from, 1), same, 0, 0, 0)
				compared++
			}
		}
		if compared < 20 {
			t.Errorf("only %d trials could be compared", compared)
		}
	})
}

// describe runs the stages' own methods on one lane. It reports false if that
// meets an index out of range, which the twins clamp.
func (tr *trial) describe(from int) (ok bool) {
	defer func() { ok = recover() == nil }()
	var state reflect.Value
	for _, stage := range tr.params.Elem().Fields() {
		run := stage.Addr().MethodByName("Run")
		if !state.IsValid() {
			state = reflect.New(run.Type().In(3).Elem())
		}
		if on := stage.FieldByName("On"); !on.IsValid() || on.Bool() {
			run.Call([]reflect.Value{tr.call, reflect.ValueOf(tr.b[from:]), reflect.ValueOf(tr.d[from:]), state})
		}
	}
	for name, mask := range map[string]*Mask{"Marked": &tr.result.Marked, "Noted": &tr.result.Noted} {
		if flag := state.Elem().FieldByName(name); flag.IsValid() && flag.Bool() {
			mask.Add(0)
		}
	}
	return true
}

func TestMergeShiftsEveryLane(t *testing.T) {
	r := rand.New(rand.NewPCG(2, 2))
	for shift := range lane.Lanes {
		var other, got, want Mask
		for range 20 {
			i := r.IntN(lane.Lanes - shift)
			other.Add(i)
			want.Add(i + shift)
		}
		got.Merge(&other, shift)
		list := got.List(&Lanes{})
		if got != want || len(list) != want.Len() || !slices.IsSorted(list) || slices.ContainsFunc(list, func(i uint16) bool { return !want.Has(int(i)) }) {
			t.Fatalf("shift %d: got %x, listed as %v, want %x", shift, got, list, want)
		}
	}
}
