package effect

// Clone returns a copy of d that shares no memory with it.
func (d Definition) Clone() Definition {
	unshare(&root, &d)
	return d
}

// unshare gives the value at p its own copy of everything that it points to.
func unshare(f *field, p any) {
	switch f.kind {
	case kindObject:
		for i := range f.object.fields {
			if member := &f.object.fields[i]; member.find(p) != nil {
				unshare(member, member.create(p))
			}
		}
	case kindList, kindTable:
		list := container{p}
		list.renew(list.count())
		for i := range list.count() {
			unshare(f.item, f.element(list, i))
		}
	case kindParameters:
		parameters := p.(*[]Parameter)
		*parameters = append([]Parameter(nil), *parameters...)
	default:
	}
}
