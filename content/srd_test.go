package content_test

import (
	"cmp"
	"io/fs"
	"testing"

	"github.com/osr/osr/content"
	"github.com/osr/osr/engine/catalog"
	"github.com/osr/osr/engine/pack"
	"github.com/osr/osr/engine/pack/tree"
)

// Games read the SRD an entry at a time and trust it, so this is its only check.
func TestEveryBuiltInEntryLoads(t *testing.T) {
	packs := []fs.FS{content.SRD()}
	for _, name := range content.Examples() {
		packs = append(packs, content.Example(name))
	}
	if _, err := content.Load(packs...); err != nil {
		t.Fatal(err)
	}
}

// Games never scan the SRD for words, so tags.toml must declare those that are no entry's id.
func TestOtherPacksCanNameTheTagsAndEffectsOfTheSRD(t *testing.T) {
	lib := load(t).Source.(*pack.Library)
	for kind := range pack.Kinds {
		for _, id := range lib.IDs(kind) {
			lib.Tree(kind, id).Find(func(n *tree.Node) bool {
				words := n.Get("tags")
				if kind == catalog.Effects && n.Key == "kind" || n.Key == "effect" && n.Get("kind") != nil {
					words = cmp.Or(n.Get("kind"), n)
				}
				words.Find(func(word *tree.Node) bool {
					if _, problem := lib.Word(word); word.Is(tree.Text) && word.Text[0] != '$' && problem != nil { // $ begins a param
						t.Error(problem)
					}
					return false
				})
				return false
			})
		}
	}
}
