package scripting

import (
	"slices"
	"strings"

	"github.com/yuin/gopher-lua/parse"

	"github.com/osr/osr/engine/catalog"
	"github.com/osr/osr/engine/pack"
	"github.com/osr/osr/engine/pack/tree"
	"github.com/osr/osr/engine/verbs"
)

// maxRehearsalSteps bounds the work of [Rehearse].
const maxRehearsalSteps = 18_000_000

// notes are what the linter has seen that only the loaded packs can judge.
type notes struct {
	catalog  *catalog.Catalog // of the file that is being read
	steps    int
	calls    []notedCall
	reads    []notedKey
	defined  map[string]bool // the names that scripts give to functions in tables of their own
	declared map[recordKey]bool
}

type notedCall struct {
	verbs.Rehearsal
	owner *verbs.Type // nil if it is not known
	name  string
	at    tree.Place
}

// A recordKey is a key of state, params or args.
type recordKey struct{ record, key string }

type notedKey struct {
	recordKey
	at tree.Place
}

var records = []string{"state", "params", "args"}

// Rehearse returns what the scripts of users' packs spell out that would fail
// whenever it ran. Play may never reach it, so it does not stop a pack loading.
func Rehearse(cat *catalog.Catalog) (problems tree.Problems) {
	seen := &notes{defined: map[string]bool{}, declared: map[recordKey]bool{}}
	for _, pack := range cat.Folders() {
		for _, file := range pack.Scripts() {
			seen.read(file, cat)
		}
		for _, file := range pack.Tests() {
			seen.read(file, cat.WithTest(file))
		}
	}
	for _, call := range seen.calls {
		if seen.steps > maxRehearsalSteps {
			return append(problems, call.at.Problem("the check stops here, after %d million steps", maxRehearsalSteps/1_000_000))
		}
		if mistake := seen.try(call); mistake != nil {
			problems = append(problems, call.at.Problem("%s", mistake.Message).Hint(mistake.Suggestion))
		}
	}
	return append(problems, seen.undeclared(cat)...)
}

func (n *notes) read(file *tree.File, cat *catalog.Catalog) {
	if n.steps += compileCost * len(file.Text); len(file.Text) > maxFileBytes || n.steps > maxRehearsalSteps {
		return
	}
	source, _ := mendSource(file) // running the file reports any fault of syntax
	if statements, err := parse.Parse(strings.NewReader(source), file.Name); err == nil {
		n.catalog = cat
		_ = lint(file, statements, n) // compiling reports its problems
	}
}

// try returns the mistake in a call. One on an object of unknown type must be wrong for every type that has the verb.
func (n *notes) try(call notedCall) (first *verbs.Mistake) {
	owners := []*verbs.Type{call.owner}
	if call.owner == nil {
		if n.defined[call.name] || slices.Contains(members["string"], call.name) {
			return nil
		}
		owners = slices.DeleteFunc(slices.Clone(verbs.Types), func(t *verbs.Type) bool {
			return (t.Name == "Cell" || t.Name == "Hex") && call.name == "is" // it takes any text, and so would excuse every slip
		})
	}
	for _, owner := range owners {
		if call.Verb = owner.Member(call.name); call.Verb != nil && call.Verb.Verb {
			mistake, work := call.Try()
			if n.steps += work; mistake == nil {
				return nil
			}
			if first == nil || owner.Name == "Creature" {
				first = mistake
			}
		}
	}
	return first
}

// undeclared reports the keys of state, params and args that no entry that could be meant declares.
func (n *notes) undeclared(cat *catalog.Catalog) (problems tree.Problems) {
	unknown := func() []notedKey {
		return slices.DeleteFunc(n.reads, func(read notedKey) bool { return n.declared[read.recordKey] })
	}
	if n.reads = unknown(); len(n.reads) == 0 {
		return nil
	}
	scripted := map[string]bool{}
	for _, read := range n.reads {
		scripted[read.at.Pack()] = true
	}
	for kind := range pack.Kinds {
		for _, id := range cat.IDs(kind) {
			lent := kind == catalog.Effects || strings.Contains(id, "/") || scripted[pack.Stock] || cat.Patched(kind, id)
			cat.Tree(kind, id).Find(func(table *tree.Node) bool {
				for _, field := range table.Fields() {
					if table.Key == "args" || lent || kind == catalog.Conditions {
						n.declare(table.Key, field.Key)
					}
				}
				return false
			})
		}
	}
	n.reads = unknown()
	for _, read := range n.reads[:min(len(n.reads), maxProblems)] {
		problems = append(problems, read.at.Problem("%s has nothing called %q", read.record, read.key).
			Hint("declare it in the entry, under "+read.record))
	}
	return problems
}

func (n *notes) declare(record, key string) {
	if slices.Contains(records, record) {
		n.declared[recordKey{record, key}] = true
	}
}
