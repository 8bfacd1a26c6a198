package scripting

import (
	"slices"
	"strings"

	lua "github.com/yuin/gopher-lua"
)

// Offered lists the globals of a real machine, and what is in its libraries.
func Offered() (names []string) {
	newMachine(New(nil)).L.Env.ForEach(func(name, value lua.LValue) {
		if !strings.HasPrefix(name.String(), "(") {
			names = append(names, name.String())
		}
		if library, ok := value.(*lua.LTable); ok {
			library.ForEach(func(member, _ lua.LValue) { names = append(names, name.String()+"."+member.String()) })
		}
	})
	slices.Sort(names)
	return names
}
