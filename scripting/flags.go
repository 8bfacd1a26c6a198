package scripting

import (
	"regexp"

	"github.com/osr/osr/engine/catalog"
	"github.com/osr/osr/engine/dungeon"
	"github.com/osr/osr/engine/pack/tree"
)

// flagSetter finds a call of set_flag, and its flag if that is spelt out.
var flagSetter = regexp.MustCompile(`:\s*set_flag\s*\(\s*(?:"([^"\\]*)"\s*,|'([^'\\]*)'\s*,)?`)

// Unreachable returns the people, topics and towns of users' adventures that no play could come to.
// A flag counts as set if any script names it to set_flag, or if one in the adventure's own pack works out which to set.
func Unreachable(cat *catalog.Catalog) (problems tree.Problems) {
	named, computes := map[string]bool{}, map[string]bool{}
	for _, p := range cat.Folders() {
		for _, file := range p.Scripts() {
			for _, call := range flagSetter.FindAllStringSubmatch(file.Text, -1) {
				flag := call[1] + call[2]
				named[flag], computes[p.Name] = true, computes[p.Name] || flag == ""
			}
		}
	}
	for _, id := range cat.IDs(catalog.Adventures) {
		adventure := cat.Entry(catalog.Adventures, id).(*dungeon.Adventure)
		problems = append(problems, adventure.Unreachable(func(flag string) bool { return named[flag] || computes[adventure.Entry.Pack] })...)
		problems = append(problems, adventure.Region.Awash()...)
	}
	return problems
}
