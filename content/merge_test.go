package content_test

import (
	"io/fs"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/osr/osr/content"
	"github.com/osr/osr/engine/catalog"
)

// packOf makes a pack from pairs of a file's name and its text.
func packOf(name, manifest string, files ...string) fs.FS {
	pack := fstest.MapFS{"pack.toml": {Data: []byte("name = '" + name + "'\nversion = '1.0.0'\n" + manifest)}}
	for i := 0; i < len(files); i += 2 {
		pack[files[i]] = &fstest.MapFile{Data: []byte(files[i+1])}
	}
	return pack
}

func load(t *testing.T, packs ...fs.FS) *catalog.Catalog {
	t.Helper()
	cat, err := content.Load(packs...)
	if err != nil {
		t.Fatal(err)
	}
	return cat
}

func TestExtendsDerivesFiguresAnewAndLeavesTheOriginal(t *testing.T) {
	cat := load(t, packOf("a", "", "monsters/big.toml", "extends = 'goblin'\nname = 'Big'\nhd = 4"))
	if big, goblin := cat.Monster("a/big"), cat.Monster("goblin"); big.AC != 6 || big.THAC0 != 16 || big.XP != 75 || goblin.THAC0 != 19 {
		t.Errorf("it has AC %d, THAC0 %d and %d XP, and a goblin has THAC0 %d", big.AC, big.THAC0, big.XP, goblin.THAC0)
	}
}

func TestAPatchStaysInItsOwnCatalog(t *testing.T) {
	patched := load(t, packOf("a", "", "monsters/goblin.toml", "patch = 'goblin'\nmorale = 11"))
	if got, stock := patched.Monster("goblin").Morale, load(t).Monster("goblin").Morale; got != 11 || stock != 7 {
		t.Errorf("morale is %d with the patch, and %d without", got, stock)
	}
}

func TestPacksLoadAfterWhatTheyDependOn(t *testing.T) {
	base := packOf("base", "", "monsters/imp.toml", "name = 'Imp'\nhd = 1\nac = 3")
	more := packOf("more", "dependencies = { base = '1' }", "monsters/archimp.toml", "extends = 'base/imp'\nname = 'Archimp'")
	if ac := load(t, more, base).Monster("more/archimp").AC; ac != 3 {
		t.Errorf("AC is %d", ac)
	}
}

func TestFaultsBetweenPacksAndEntriesAreNamed(t *testing.T) {
	for want, packs := range map[string][]fs.FS{
		"absent":            {packOf("a", "dependencies = { absent = '1' }")},
		"version":           {packOf("a", "dependencies = { b = '2' }"), packOf("b", "")},
		"depend":            {packOf("a", "dependencies = { b = '1' }"), packOf("b", "dependencies = { a = '1' }")},
		"two packs":         {packOf("a", ""), packOf("a", "")},
		"each other":        {packOf("a", "", "monsters/x.toml", "extends = 'y'", "monsters/y.toml", "extends = 'x'")},
		`mean "goblin"`:     {packOf("a", "", "monsters/x.toml", "extends = 'gobln'")},
		"nested":            {packOf("a", "", "monsters/x.toml", "name = "+strings.Repeat("[", 5000))},
		"2 MB":              {packOf("a", "", "monsters/x.toml", strings.Repeat("#\n", 2<<20))},
		"monsters/x.toml:2": {packOf("a", "", "monsters/x.toml", "name = 'X'\nhd = 'many'")},
	} {
		if _, err := content.Load(packs...); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("want %q, got %.300v", want, err)
		}
	}
}

// This is what osr does before its first result.
func BenchmarkLoad(b *testing.B) {
	for b.Loop() {
		if _, err := content.Load(content.Example("starter")); err != nil {
			b.Fatal(err)
		}
	}
}

func TestTheDefaultsAreInAnExamplePack(t *testing.T) {
	adventure, party := content.Defaults()
	name, _, _ := strings.Cut(adventure, "/")
	cat := load(t, content.Example(name))
	if _, err := content.Adventure(cat, adventure); err != nil || cat.Party(party) == nil {
		t.Errorf("%q or %q is missing: %v", adventure, party, err)
	}
}
