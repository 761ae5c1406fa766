package effect

// container lets the table reach into slices and pointers of any type, without
// reflection. A pointer is a container of no more than one item.
type container interface {
	count() int
	item(i int) any
	// renew moves to fresh memory of n items, which starts as a copy of the old.
	renew(n int)
}

type slice[T any] []T

func (s *slice[T]) count() int     { return len(*s) }
func (s *slice[T]) item(i int) any { return &(*s)[i] }

func (s *slice[T]) renew(n int) {
	old := *s
	*s = nil
	if n > 0 {
		*s = make([]T, n)
		copy(*s, old)
	}
}

type pointer[T any] struct{ to **T }

func (p pointer[T]) count() int {
	if *p.to == nil {
		return 0
	}
	return 1
}

func (p pointer[T]) item(int) any { return *p.to }

func (p pointer[T]) renew(n int) {
	old := *p.to
	*p.to = nil
	if n > 0 {
		*p.to = new(T)
		if old != nil {
			**p.to = *old
		}
	}
}

// find returns a pointer to the field's value in owner, or nil if the field is
// optional and left out.
func (f *field) find(owner any) any {
	p := f.at(owner)
	if !f.optional {
		return p
	}
	if c := p.(container); c.count() > 0 {
		return c.item(0)
	}
	return nil
}

// create is find that makes an optional value, in memory of its own.
func (f *field) create(owner any) any {
	if f.optional {
		f.at(owner).(container).renew(1)
	}
	return f.find(owner)
}
