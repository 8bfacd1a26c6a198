package pack

import (
	"regexp"
	"slices"
	"strings"

	"github.com/osr/osr/engine/catalog"
	"github.com/osr/osr/engine/pack/tree"
)

// A vocabulary is what the text of some scripts says about the words that they use.
type vocabulary struct {
	coined map[string]bool // given as a kind or a tag
	spelt  map[string]bool // all quoted text
	open   bool            // some kind or tag is worked out, and so could be any of that
}

var (
	quoted  = regexp.MustCompile(`"([^"\n]*)"|'([^'\n]*)'`)
	coinage = regexp.MustCompile(`\b(?:kind|tags)["'\]]*\s*=\s*(\{[^}]*|[^=,;}\n][^,;}\n]*)`)
)

func (v *vocabulary) read(script string) {
	if v.spelt == nil {
		v.coined, v.spelt = map[string]bool{}, map[string]bool{}
	}
	noteQuoted(v.spelt, script)
	for _, given := range coinage.FindAllStringSubmatch(script, -1) {
		noteQuoted(v.coined, given[1])
		v.open = v.open || strings.Trim(quoted.ReplaceAllString(given[1], ""), "{, \t\r\n") != ""
	}
}

func noteQuoted(words map[string]bool, script string) {
	for _, text := range quoted.FindAllStringSubmatch(script, -1) {
		words[tree.Normal(text[1]+text[2])] = true
	}
}

// Scripts returns the Lua files that take part in play, or none for the built-in SRD, which its own tests check.
func (p *Pack) Scripts() []*tree.File { return p.lua(false) }

// Tests is [Pack.Scripts] for the pack's tests.
func (p *Pack) Tests() []*tree.File { return p.lua(true) }

func (p *Pack) lua(tests bool) (files []*tree.File) {
	for _, name := range p.paths {
		if lower := strings.ToLower(name); !p.lazy && strings.HasSuffix(lower, ".lua") && strings.HasPrefix(lower, "tests/") == tests {
			if file, err := p.Read(name); err == nil {
				files = append(files, file)
			}
		}
	}
	return files
}

func (p *Pack) readVocabulary() (v vocabulary) {
	for _, file := range p.Scripts() {
		v.read(file.Text)
	}
	return v
}

func (p *Pack) readHelperWords() (v vocabulary) {
	for _, name := range p.LuaIn(helpers) {
		if file, err := p.Read(name); err == nil {
			v.read(file.Text)
		}
	}
	v.open = false // as for a test
	return v
}

// vocabularies yields those of the packs, and of a test and its helpers.
func (l *Library) vocabularies(yield func(vocabulary) bool) {
	for _, p := range l.packs {
		if p.vocabulary != nil && !yield(p.vocabulary()) {
			return
		}
		if p.testOf != nil && !yield(p.testOf.helperWords()) {
			return
		}
	}
}

func (l *Library) coined(word string) bool {
	for v := range l.vocabularies {
		if v.coined[word] {
			return true
		}
	}
	return false
}

// ScriptWord is [Library.Word] for a word that a script of a pack gives as it
// runs. Only one that somebody has typed can be a slip: any other was worked
// out, or was handed over by the game, and simply names nothing.
func (l *Library) ScriptWord(n *tree.Node, pack string) (string, *tree.Problem) {
	word, known := l.knows(n.Text)
	if known || n.Is(tree.Text) && !l.slip(word, pack) {
		return word, nil
	}
	return l.Word(n)
}

func (l *Library) slip(word, pack string) (typed bool) {
	for v := range l.vocabularies {
		if v.spelt[word] && v.open {
			return false
		}
		typed = typed || v.spelt[word]
	}
	return typed || !slices.ContainsFunc(l.packs, func(p *Pack) bool { return p.Name == pack && p.vocabulary != nil }) // a plugin's text is unseen
}

// WithTest returns a catalog that also knows the words of a test file, and of its pack's helpers.
func (l *Library) WithTest(file *tree.File) *catalog.Catalog {
	var v vocabulary
	v.read(file.Text)
	v.open = false                                                                                                  // a slip in a test must fail it
	extended, _ := l.with(&Pack{vocabulary: func() vocabulary { return v }, testOf: l.packs.named(file.Pack)}, nil) // no entry is added
	return extended
}
