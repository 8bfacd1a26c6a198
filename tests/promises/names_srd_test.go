package promises_test

import (
	"os"
	"regexp"
	"strings"
	"testing"

	"github.com/osr/osr/content"
	"github.com/osr/osr/engine/pack"
	"github.com/osr/osr/engine/pack/tree"
)

// srdNames has the ids of the SRD's entries, which packs name, extend and patch, and the params that they set.
func srdNames(_ *testing.T, n names) {
	cat := must(content.Load())
	for kind, singular := range pack.Kinds {
		for _, id := range cat.IDs(kind) {
			n.add("%s %s", singular, id)
			for _, param := range cat.Tree(kind, id).Get("params").Keys() {
				n.add("%s %s takes %s", singular, id, param)
			}
		}
	}
}

// moduleNames has what the modules in the manual's table export, and each function's parameters.
func moduleNames(t *testing.T, n names) {
	listed := regexp.MustCompile("(?m)^\\| `srd/(\\w+)` \\|").FindAllSubmatch(must(os.ReadFile("../../docs/powers.md")), -1)
	for _, row := range listed {
		module := string(row[1])
		file := must(heirloom.Module(&tree.File{Pack: pack.Stock}, module))
		exports := regexp.MustCompile(`(?m)^(?:function )?(`+module+`\.\w+)(?:\((.*?)\))?`).FindAllStringSubmatch(file.Text, -1)
		if exports == nil {
			t.Errorf("%s exports nothing", module)
		}
		for _, export := range exports {
			n.add("%s", export[1])
			for i, param := range strings.FieldsFunc(export[2], func(r rune) bool { return r == ',' || r == ' ' }) {
				n.add("%s takes %d: %s", export[1], i+1, param)
			}
		}
	}
}
