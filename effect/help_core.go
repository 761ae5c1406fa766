//go:build motecore

package effect

// The web core has no use for the table's help. TinyGo runs this function as it
// compiles, and then leaves out the text, which nothing refers to any more.
func init() { dropHelp(&root) }

func dropHelp(f *field) {
	f.help, f.group, f.refers, f.slider = "", "", "", 0
	if f.item != nil {
		dropHelp(f.item)
	}
	if f.object != nil {
		for i := range f.object.fields {
			dropHelp(&f.object.fields[i])
		}
	}
}
