package effect

// container is a pointer to a slice, or to a pointer, which holds no more than
// one item. It lets the table reach into both without reflection.
type container struct{ to any }

// skip is a size or an index that asks nothing of a container.
const skip = -1

func (c container) count() int {
	count, _ := c.reach(skip, skip)
	return count
}

func (c container) item(i int) any {
	_, item := c.reach(skip, i)
	return item
}

// renew moves to fresh memory of n items, which starts as a copy of the old.
func (c container) renew(n int) { c.reach(n, skip) }

// reach renews the container at a size, and returns its count and a pointer to
// the item at an index. Every instantiation of a generic adds to the
// WebAssembly file, so there is one function for each type, not three methods.
func (c container) reach(size, index int) (count int, item any) {
	switch p := c.to.(type) {
	case *[]Emitter:
		return reachSlice(p, size, index)
	case *[]Burst:
		return reachSlice(p, size, index)
	case *[]Force:
		return reachSlice(p, size, index)
	case *[]Collider:
		return reachSlice(p, size, index)
	case *[]Child:
		return reachSlice(p, size, index)
	case *[]Region:
		return reachSlice(p, size, index)
	case *[]Vec3:
		return reachSlice(p, size, index)
	case *[]Key:
		return reachSlice(p, size, index)
	case *[]Stop:
		return reachSlice(p, size, index)
	case *[]Color:
		return reachSlice(p, size, index)
	case *[]Trigger:
		return reachSlice(p, size, index)
	case *[]string:
		return reachSlice(p, size, index)
	case *[]int:
		return reachSlice(p, size, index)
	case *[]float64:
		return reachSlice(p, size, index)
	case *[][]float64:
		return reachSlice(p, size, index)
	case **float64:
		return reachPointer(p, size)
	case **Range:
		return reachPointer(p, size)
	case **Vec3:
		return reachPointer(p, size)
	case **Color:
		return reachPointer(p, size)
	case **Groups:
		return reachPointer(p, size)
	case **VelocityCurves:
		return reachPointer(p, size)
	case **Orbit:
		return reachPointer(p, size)
	case **Noise:
		return reachPointer(p, size)
	case **Targets:
		return reachPointer(p, size)
	case **Sources:
		return reachPointer(p, size)
	case **Material:
		return reachPointer(p, size)
	case **Dissolve:
		return reachPointer(p, size)
	case **Sprite:
		return reachPointer(p, size)
	case **Trail:
		return reachPointer(p, size)
	case **BlendFactors:
		return reachPointer(p, size)
	case **Edges:
		return reachPointer(p, size)
	case **Pointer:
		return reachPointer(p, size)
	case **Links:
		return reachPointer(p, size)
	case **ViewPart:
		return reachPointer(p, size)
	case **Cycle:
		return reachPointer(p, size)
	case **Calm:
		return reachPointer(p, size)
	}
	panic("mote: the field table has a container of an unknown type")
}

// reachSlice and reachPointer are kept out of reach, which is called often: a
// browser would spend tens of milliseconds on optimising so large a function.
//
//go:noinline
func reachSlice[T any](p *[]T, size, index int) (count int, item any) {
	if size == 0 {
		*p = nil
	} else if size > 0 {
		fresh := make([]T, size)
		copy(fresh, *p)
		*p = fresh
	}
	if index != skip {
		item = &(*p)[index]
	}
	return len(*p), item
}

//go:noinline
func reachPointer[T any](p **T, size int) (count int, item any) {
	if size > 0 {
		fresh := new(T)
		if *p != nil {
			*fresh = **p
		}
		*p = fresh
	}
	if *p == nil {
		return 0, nil
	}
	return 1, *p
}

// find returns a pointer to the field's value in owner, or nil if the field is
// optional and left out.
func (f *field) find(owner any) any {
	if f.optional {
		return container{f.at(owner)}.item(0)
	}
	return f.at(owner)
}

// create is find that makes an optional value, in memory of its own.
func (f *field) create(owner any) any {
	if f.optional {
		container{f.at(owner)}.renew(1)
	}
	return f.find(owner)
}
