package pack

import (
	"fmt"
	"maps"
	"path"
	"slices"
	"strings"
	"sync"

	"github.com/osr/osr/engine/catalog"
	"github.com/osr/osr/engine/event"
	"github.com/osr/osr/engine/pack/shape"
	"github.com/osr/osr/engine/pack/tree"
)

// An Evaluator runs Lua files.
type Evaluator interface {
	// Evaluate returns the entry that a file declares.
	Evaluate(file *tree.File, kind catalog.Kind) (*tree.Node, error)
	// LoadSteps is what the files have cost so far.
	LoadSteps() int
}

// Kinds lists the kinds of entry, each with what one of them is called.
var Kinds = map[catalog.Kind]string{
	catalog.Abilities: "ability", catalog.Actions: "action", catalog.Adventures: "adventure", catalog.Classes: "class",
	catalog.Commands: "command", catalog.Conditions: "condition", catalog.DamageTypes: "damage_type",
	catalog.Effects: "effect", catalog.Encounters: "encounters", catalog.Events: "event", catalog.Items: "item", catalog.Languages: "language",
	catalog.Monsters: "monster", catalog.Options: "option", catalog.Parties: "party", catalog.Rules: "rule",
	catalog.Spells: "spell", catalog.Tables: "table", catalog.Tags: "tag", catalog.Terrains: "terrain",
	catalog.Treasures: "treasure",
	catalog.Calendars: "calendar", catalog.Holdings: "holding",
}

func kindOfFolder(name string) catalog.Kind {
	if kind := catalog.Kind(tree.Normal(name)); Kinds[kind] != "" {
		return kind
	}
	return ""
}

// Load indexes some packs. Call [Library.Check] for their problems.
func Load(packs []*Pack, evaluate Evaluator) *Library {
	l := &Library{shelves: map[catalog.Kind]*shelf{}, words: map[string]bool{}, messages: event.Messages{}, loading: newBudget(maxLoadSteps)}
	l.packs, l.problems = arrange(packs)
	ld := loader{Library: l, evaluate: evaluate}
	for _, p := range l.packs {
		for _, name := range p.paths {
			ld.step(func() { l.problems.Add(ld.loadFile(p, name)) })
		}
	}
	if !l.loading.exhausted() {
		l.loading.left += ld.scriptSteps
	}
	for _, patch := range ld.patches {
		ld.step(func() { ld.applyPatch(patch) })
	}
	ld.step(ld.checkMessages)
	l.system = l.systemSlot(func() (*tree.Node, error) { return ld.system, nil })
	if l.hoards = l.system; ld.unreadHoards != nil {
		l.hoards = l.systemSlot(sync.OnceValues(ld.withHoards))
	}
	return l
}

func (l *Library) systemSlot(read func() (*tree.Node, error)) *slot {
	s := &slot{kind: "system", id: "system", pack: l.packs[0], read: read}
	s.built = sync.OnceValue(func() built { return l.build(s, nil) })
	return s
}

type loader struct {
	*Library
	evaluate Evaluator
	// scriptSteps count against the budget while files are read, when memory is at its peak.
	scriptSteps int
	system      *tree.Node
	patches     []patch
	applied     map[*slot][]patch
	texts       []*tree.Node // messages, under their full codes
	// unreadHoards are most of the SRD's system. They wait for the first treasure, or for a pack that changes the system.
	unreadHoards []func() (*tree.Node, error)
}

// step does one part of loading, unless the budget is spent.
func (ld *loader) step(do func()) {
	if ld.loading.exhausted() {
		return
	}
	defer stopAtLimit(&ld.problems)
	before := len(ld.problems)
	do()
	if len(ld.problems) > before {
		ld.loading.left -= problemSteps * (len(ld.problems) - before)
		if ld.loading.exhausted() {
			ld.problems = append(ld.problems, &tree.Problem{Message: "loading stopped early, since there are so many problems"})
		}
	}
}

type patch struct {
	pack *Pack
	kind catalog.Kind
	node *tree.Node
}

func (ld *loader) loadFile(p *Pack, name string) error {
	extension := strings.ToLower(path.Ext(name))
	base := tree.Normal(strings.TrimSuffix(path.Base(name), path.Ext(name)))
	folder, _, nested := strings.Cut(name, "/")
	folder = tree.Normal(folder)
	if !nested {
		folder = base
	}
	kind, here := kindOfFolder(folder), &tree.Problem{File: path.Join(p.label, name)}
	read := func() (*tree.Node, error) {
		file, err := p.Read(name)
		if err != nil {
			return nil, err
		}
		if !p.lazy {
			ld.loading.begin(file.At(0, 0))
			ld.loading.spend(file.At(0, 0), 300+len(file.Text))
		}
		if extension == ".lua" && p.lazy {
			return ld.evaluate.Evaluate(file, kind)
		} else if extension == ".lua" {
			before := ld.evaluate.LoadSteps()
			n, err := ld.evaluate.Evaluate(file, kind)
			spent := ld.evaluate.LoadSteps() - before
			ld.scriptSteps, ld.loading.left = ld.scriptSteps+spent, ld.loading.left-spent
			return n, err
		}
		if p.lazy {
			return shape.ReadTOML(file)
		}
		return shape.Usable(tree.MeterTOML(file, func(steps, values int) {
			// Decoding takes the most memory, so a file whose values could not be kept is refused before it.
			ld.loading.spend(file.At(0, 0), steps+values*keptSteps)
			ld.loading.left += values * keptSteps
		}))
	}
	switch {
	case extension == ".txt":
		here.Message, here.Suggestion = "the editor added .txt to this name", "rename it to "+strings.TrimSuffix(path.Base(name), path.Ext(name))
	case folder == "pack" && !nested, nested && (folder == "tests" || folder == "lib"):
		return nil
	case p.lazy && strings.HasPrefix(name, "system/hoards/"):
		ld.unreadHoards = append(ld.unreadHoards, read)
		return nil
	case extension == ".toml" && (folder == "system" || folder == "messages"):
		return ld.loadTables(p, folder, read)
	case kind == "" || !nested && extension == ".lua":
		folders := []string{"system", "messages", "lib", "tests"}
		for _, known := range slices.Sorted(maps.Keys(Kinds)) {
			folders = append(folders, string(known))
		}
		here.Message, here.Suggestion = fmt.Sprintf("a pack has no place for %q", folder), "put each entry in a folder such as monsters or spells"
		if near := tree.Nearest(folder, folders); near != "" && near != folder {
			here.Suggestion = fmt.Sprintf("did you mean %q?", near)
		}
	case nested && p.lazy:
		ld.shelve(&slot{kind: kind, id: idIn(p, kind, base), pack: p, read: sync.OnceValues(read), unread: name}, tree.Place{})
		return nil
	case p.lazy:
		return ld.shelveUndecoded(p, kind, name)
	default:
		return ld.loadEntries(p, kind, base, nested, read)
	}
	return here
}

func (ld *loader) withHoards() (*tree.Node, error) {
	system := ld.system
	for _, read := range ld.unreadHoards {
		n, err := read()
		if err != nil {
			return nil, err
		}
		system = tree.Merge(system, n)
	}
	return system, nil
}

func (ld *loader) loadTables(p *Pack, folder string, read func() (*tree.Node, error)) error {
	n, err := read()
	if err == nil && folder == "system" && !p.lazy {
		ld.system, err = ld.withHoards()
		ld.unreadHoards, ld.altered = nil, true
	}
	switch {
	case err != nil:
	case folder == "system":
		ld.loading.measure(ld.system)
		ld.loading.measure(n)
		ld.system = tree.Merge(ld.system, n)
	default:
		ld.loading.measure(n)
		ld.flatten("", n)
	}
	return err
}

func (ld *loader) flatten(prefix string, n *tree.Node) {
	for _, field := range n.Items {
		if field.Is(tree.Table) {
			ld.flatten(prefix+field.Key+".", field)
		} else {
			ld.texts = append(ld.texts, field.Named(prefix+field.Key))
		}
	}
}

const maxMessageBytes = 500

func (ld *loader) checkMessages() {
	if ld.texts == nil {
		return
	}
	codes := slices.Sorted(maps.Keys(event.English()))
	for _, id := range ld.IDs(catalog.Events) {
		codes = append(codes, codeOf(id))
	}
	for _, text := range ld.texts {
		ld.loading.spend(text.At, 20*len(codes))
		own := strings.HasPrefix(text.Key, "word.") || strings.HasPrefix(text.Key, "refused.") && tree.Nearest(text.Key, codes) == ""
		switch {
		case !own && !slices.Contains(codes, text.Key):
			ld.loading.spend(text.At, problemSteps)
			ld.problems = append(ld.problems, text.KeyAt.Problem("no event or refusal has the code %q", text.Key).Hint(tree.Suggest(text.Key, codes)))
		case len(text.Text) > maxMessageBytes:
			ld.problems = append(ld.problems, text.At.Problem("a message can be at most %d bytes", maxMessageBytes))
		case !text.Is(tree.Text):
			ld.problems = append(ld.problems, text.At.Problem("expected text, but found %s", text.Describe()))
		}
		ld.messages[text.Key] = text.Text
	}
}

func codeOf(eventID string) string {
	if !strings.Contains(eventID, "/") {
		return Stock + "." + eventID
	}
	return strings.Replace(eventID, "/", ".", 1)
}

func (ld *loader) loadEntries(p *Pack, kind catalog.Kind, base string, single bool, read func() (*tree.Node, error)) error {
	n, err := read()
	if err != nil && single {
		// Its id stays known, so that what refers to it is not reported too.
		ld.shelve(&slot{kind: kind, id: idIn(p, kind, base), pack: p, read: func() (*tree.Node, error) { return nil, err }}, tree.Place{})
	}
	if err != nil {
		return err
	}
	entries := n.Items
	if single {
		entries = []*tree.Node{n.Named(base)}
		entries[0].KeyAt = n.At
	}
	for _, entry := range entries {
		ld.loading.measure(entry)
		ld.loading.spend(entry.KeyAt, 200+entry.Weight()/8) // it is kept
		if len(ld.problems) > maxLoadSteps/problemSteps {
			break
		}
		switch id := tree.Normal(entry.Key); {
		case entry.Get("patch") != nil:
			ld.patches = append(ld.patches, patch{p, kind, entry})
			ld.learnWords(entry)
		case !idPattern.MatchString(id) || kind == catalog.Events && id[0] <= '9':
			ld.problems = append(ld.problems, entry.KeyAt.Problem("%q cannot be an id", entry.Key).Hint("name it with plain letters, digits and _"))
		default:
			ld.add(p, kind, id, entry)
		}
	}
	return nil
}

// shelveUndecoded indexes a lazy pack's file of many entries.
func (ld *loader) shelveUndecoded(p *Pack, kind catalog.Kind, name string) error {
	file, err := p.Read(name)
	if err != nil {
		return err
	}
	for _, part := range tree.SplitTOML(file) {
		read := sync.OnceValues(func() (*tree.Node, error) { return described(part.Decode()), nil })
		ld.shelve(&slot{kind: kind, id: idIn(p, kind, tree.Normal(part.Key)), pack: p, read: read}, tree.Place{})
	}
	return nil
}

// described takes an entry that is only text as its description.
func described(n *tree.Node) *tree.Node {
	if n.Is(tree.Text) {
		return (&tree.Node{Kind: tree.Table, At: n.At, KeyAt: n.KeyAt}).With("description", n)
	}
	return n
}

func idIn(p *Pack, kind catalog.Kind, bare string) string {
	if p.Name == Stock || p.Name == "" || shared(kind) {
		return bare
	}
	return p.Name + "/" + bare
}

func (l *Library) add(p *Pack, kind catalog.Kind, bare string, n *tree.Node) {
	if n = described(n); !p.lazy {
		l.learnWords(n)
	}
	l.shelve(&slot{kind: kind, id: idIn(p, kind, bare), pack: p, read: func() (*tree.Node, error) { return n, nil }}, n.KeyAt)
}

func (ld *loader) applyPatch(p patch) {
	target, problem := ld.lookup(p.kind, p.node.Get("patch"), nil)
	if problem != nil {
		ld.problems = append(ld.problems, problem)
		return
	}
	ld.loading.begin(p.node.KeyAt)
	before, _, _ := ld.merge(target, nil, ld.loading)
	changes := p.node.Without("patch")
	if before != nil && tree.Equal(before, tree.Merge(before, changes)) {
		ld.problems = append(ld.problems, p.node.Get("patch").At.Problem("this patch changes nothing in %s", target.id))
	}
	ld.noteConflicts(target, p)
	target.patches = append(target.patches, changes)
	ld.altered = ld.altered || target.pack.lazy
	ld.patched = ld.patched || target.pack.lazy && (p.kind == catalog.Abilities || changes.Weight()*len(target.patches) > maxTextBytes)
}

// merge returns an entry's tree with what it extends under it and its patches
// over it, and the ids of its ancestors, nearest first.
func (l *Library) merge(s *slot, heirs []*slot, steps *budget) (n *tree.Node, ancestors []string, err error) {
	if n, err = s.read(); err != nil {
		return nil, nil, err
	}
	steps.measure(n)
	if extends := n.Get("extends"); extends != nil {
		parent, problem := l.lookup(s.kind, extends, s)
		if problem != nil {
			return nil, nil, problem
		}
		if slices.Contains(heirs, parent) || len(heirs) > tree.MaxDepth {
			return nil, nil, extends.At.Problem("%s and %s extend each other, or the line is over %d long", s.id, parent.id, tree.MaxDepth)
		}
		base, older, err := l.merge(parent, append(heirs, s), steps)
		if err != nil {
			return nil, nil, err
		}
		n, ancestors = tree.Merge(inheritable(base), n.Without("extends")), append([]string{parent.id}, older...)
		steps.measure(n)
	} else if n.Is(tree.Table) && !s.pack.lazy {
		n = tree.Merge(nil, n) // so that add and remove work with nothing to edit
	}
	for _, patch := range s.patches {
		n = tree.Merge(n, patch)
		steps.measure(n)
	}
	return n, ancestors, nil
}

// inheritable drops the keys that name an entry, which its heir must not take.
func inheritable(parent *tree.Node) *tree.Node {
	return parent.Without("name", "plural", "article", "family", "listed_as")
}
