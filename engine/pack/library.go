// Package pack turns the files of packs into catalog entries. It finds them,
// merges extends and patch, and types the result.
//
// An entry is typed on first use. Check types them all, which is how users'
// packs are loaded; the SRD is too large for that, and a test checks it.
//
// The manual does not list this package, so it may change in any release.
package pack

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"
	"sync"
	"sync/atomic"

	"github.com/osr/osr/engine/catalog"
	"github.com/osr/osr/engine/event"
	"github.com/osr/osr/engine/internal/argschema"
	"github.com/osr/osr/engine/internal/sealed"
	"github.com/osr/osr/engine/pack/tree"
)

// A Library is the source behind a catalog.
type Library struct {
	sealed.Mark

	// BuiltIn names the packs that come with osr, and so change with it.
	BuiltIn []string

	parent    *Library // what an adventure or a plugin was added to
	packs     Packs
	shelves   map[catalog.Kind]*shelf
	words     map[string]bool // tags, races and effect kinds that users' entries bring in
	system    *slot
	hoards    *slot // the system with its hoards
	messages  event.Messages
	problems  tree.Problems
	conflicts tree.Problems
	patched   bool // a patch may have broken an SRD entry that lists the ability
	altered   bool // a user's pack has changed or replaced something on which an example pack may rest

	loading *budget // until Check has run, while one goroutine has the library
	overran bool

	stockOnce sync.Once
	stock     []string

	made      sync.Map // effects and rules made while games run, by reference
	madeSteps atomic.Int64
}

// A shelf is the entries of one kind.
type shelf struct {
	ids    []string // those of the parent too
	byID   map[string]*slot
	byBare map[string][]*slot
}

// A slot is one entry, before and after it is typed.
type slot struct {
	kind    catalog.Kind
	id      string
	pack    *Pack
	read    func() (*tree.Node, error)
	unread  string // the file, if it is read on first use
	patches []*tree.Node
	built   func() built

	glanceOnce sync.Once
	glance     *tree.Node
}

// place returns where an entry was last written or patched.
func (s *slot) place() tree.Place {
	n, _ := s.read()
	if len(s.patches) > 0 {
		n = s.patches[len(s.patches)-1]
	}
	if n == nil {
		return tree.Place{}
	}
	return cmp.Or(n.KeyAt, n.At)
}

type built struct {
	entry    catalog.Entrant
	effects  map[string]*catalog.Effect
	problems tree.Problems
	steps    int // that it took, if it was made while a game ran
}

// Catalog returns the library as a catalog.
func (l *Library) Catalog() *catalog.Catalog { return &catalog.Catalog{Source: l} }

// Bare returns an id without its pack.
func Bare(id string) string { return id[strings.LastIndexByte(id, '/')+1:] }

// shared reports whether a kind's ids are words that all packs share.
func shared(kind catalog.Kind) bool {
	return kind == catalog.Conditions || kind == catalog.DamageTypes || kind == catalog.Tags || kind == catalog.Languages
}

func (l *Library) exact(kind catalog.Kind, id string) *slot {
	for ; l != nil; l = l.parent {
		if shelf := l.shelves[kind]; shelf != nil {
			if s := shelf.byID[id]; s != nil {
				return s
			}
		}
	}
	return nil
}

// candidates returns the entries that a name could mean in a pack, other than except.
func (l *Library) candidates(kind catalog.Kind, name, pack string, except *slot) []*slot {
	normal := tree.Normal(name)
	own := l.exact(kind, pack+"/"+normal)
	if pack == Stock {
		own = l.exact(kind, normal)
	}
	if own != nil && own != except {
		return []*slot{own}
	}
	for _, s := range [...]*slot{l.claimant(kind, normal, except), l.exact(kind, name), l.exact(kind, normal), l.stockEntry(kind, normal)} {
		if s != nil && s != except {
			return []*slot{s}
		}
	}
	return l.namesakes(kind, normal, except)
}

// lookup returns the entry that a name in a file means.
func (l *Library) lookup(kind catalog.Kind, n *tree.Node, except *slot) (*slot, *tree.Problem) {
	name := n.Scalar()
	switch found := l.candidates(kind, name, n.At.Pack(), except); {
	case !n.Is(tree.Text) && !n.Is(tree.Number):
		return nil, n.At.Problem("expected the id of one of the %s, but found %s", kindName(kind), n.Describe())
	case len(found) == 0:
		return nil, n.At.Problem("%s is not among the %s", n.Describe(), kindName(kind)).Hint(l.suggest(kind, name))
	case len(found) > 1:
		return nil, n.At.Problem("%s could be %s or %s", n.Describe(), found[0].id, found[1].id).Hint("write the one that you mean in full")
	default:
		return found[0], nil
	}
}

func (l *Library) suggest(kind catalog.Kind, name string) string {
	pack, _, prefixed := strings.Cut(tree.Normal(name), "/")
	if prefixed && tree.Nearest(name, l.IDs(kind)) == "" && l.packs.named(pack) == nil {
		return fmt.Sprintf("load the pack %.60s too, with --pack", pack)
	}
	return tree.Suggest(name, l.IDs(kind))
}

func kindName(kind catalog.Kind) string { return strings.ReplaceAll(string(kind), "_", " ") }

// Resolve returns the full id that a name means in a pack.
func (l *Library) Resolve(kind catalog.Kind, name, pack string) (string, error) {
	if found := l.candidates(kind, name, pack, nil); len(found) == 1 {
		return found[0].id, nil
	}
	_, problem := l.lookup(kind, tree.String(name), nil)
	return "", problem
}

// Entry returns the entry with that id, or bare id if unambiguous, or nil.
func (l *Library) Entry(kind catalog.Kind, id string) catalog.Entrant {
	if s := l.find(kind, id); s != nil {
		return s.built().entry
	}
	return nil
}

// Has reports whether Entry would find it.
func (l *Library) Has(kind catalog.Kind, id string) bool { return l.find(kind, id) != nil }

func (l *Library) find(kind catalog.Kind, id string) *slot {
	s := l.exact(kind, id)
	if s == nil && id != "" {
		if found := l.candidates(kind, id, "", nil); len(found) == 1 {
			s = found[0]
		}
	}
	return s
}

// IDs returns the ids of a kind, in pack order.
func (l *Library) IDs(kind catalog.Kind) []string {
	for ; l != nil; l = l.parent {
		if s := l.shelves[kind]; s != nil {
			return slices.Clip(s.ids)
		}
	}
	return nil
}

// Stocked returns the ids of the items that the shop sells.
func (l *Library) Stocked() []string {
	l.stockOnce.Do(func() {
		for _, id := range l.IDs(catalog.Items) {
			if s := l.exact(catalog.Items, id); s.unread != "" && s.patches == nil {
				continue // the SRD keeps its equipment in one file, and a magic item in each of the rest
			}
			if item := l.Entry(catalog.Items, id).(*catalog.Item); item.Cost != nil && !item.Bundled {
				l.stock = append(l.stock, id)
			}
		}
	})
	return slices.Clip(l.stock)
}

// System returns the tables that the rules read.
func (l *Library) System() *catalog.System { return l.system.built().entry.(*catalog.System) }

// Hoards returns the tables that treasure is rolled on.
func (l *Library) Hoards() *catalog.Hoards { return &l.hoards.built().entry.(*catalog.System).Hoards }

// Packs lists the loaded packs, in order.
func (l *Library) Packs() (packs []catalog.Pack) {
	for _, p := range l.packs {
		if p.fingerprint != nil {
			packs = append(packs, catalog.Pack{Name: p.Name, Version: p.Version, Fingerprint: p.fingerprint()})
		}
	}
	return packs
}

// Folders lists the packs and plugins, in order.
func (l *Library) Folders() (folders []catalog.Folder) {
	for _, p := range l.packs {
		folders = append(folders, catalog.Folder{Name: p.Name, BuiltIn: slices.Contains(l.BuiltIn, p.Name), Files: p})
	}
	return folders
}

// Messages returns the English messages, with those of the packs laid over them.
func (l *Library) Messages() event.Messages {
	messages := event.English()
	for _, id := range l.IDs(catalog.Events) {
		declared := l.Entry(catalog.Events, id).(*catalog.Event)
		messages[declared.Code] = declared.Message
	}
	maps.Copy(messages, l.messages)
	return messages
}

// Registry returns the built-in event types and the declared ones.
func (l *Library) Registry() *event.Registry {
	registry := new(event.Registry)
	for _, id := range l.IDs(catalog.Events) {
		declared := l.Entry(catalog.Events, id).(*catalog.Event)
		fields := argschema.Of(declared.Fields)
		fields.Description = declared.Description
		// The id is unique and the code well formed, which is all that Add asks.
		_ = registry.Add(&event.Type{Name: id, Codes: []string{declared.Code}, DefaultCode: declared.Code, Visibility: declared.Visibility, Fields: fields})
	}
	return registry
}

// Tree returns an entry as merged, with the place of each value.
func (l *Library) Tree(kind catalog.Kind, id string) *tree.Node {
	s := l.exact(kind, id)
	if s == nil {
		return nil
	}
	merged, _, _ := l.merge(s, nil, nil)
	return merged
}

// Check types the entries of users' packs, and returns every problem.
func (l *Library) Check() error {
	if l.loading != nil {
		defer func() { l.overran, l.loading = l.loading.exhausted(), nil }()
	}
	if l.loading.exhausted() {
		return slices.Clone(l.problems).Err()
	}
	_, unknown := l.featured()
	problems := slices.Concat(l.problems, unknown, l.system.built().problems)
	if len(l.system.built().problems) > 0 {
		return problems.Err() // the entries rest on it
	}
	for _, kind := range slices.Sorted(maps.Keys(l.shelves)) {
		for _, id := range l.shelves[kind].ids {
			if s := l.shelves[kind].byID[id]; s != nil && !l.loading.exhausted() && l.Checked(kind, id) {
				problems = append(problems, s.built().problems...)
			}
		}
	}
	return problems.Err()
}

// Overran reports whether [Library.Check] stopped short, at the limit on loading.
func (l *Library) Overran() bool { return l.overran }

func (l *Library) shelve(s *slot, at tree.Place) {
	earlier := l.exact(s.kind, s.id)
	if earlier != nil && (s.pack.Name == Stock || !earlier.givesWay()) {
		if s.kind != catalog.Tags {
			l.problems = append(l.problems, at.Problem("%q is already among the %s, from %s", s.id, kindName(s.kind), earlier.pack.Name).
				Hint(fmt.Sprintf("rename it, or change the other with patch = %q", s.id)))
		}
		return
	}
	if !s.pack.lazy {
		namesake := l.exact(s.kind, Bare(s.id))
		l.altered = l.altered || namesake != nil && namesake.givesWay()
	}
	on := l.shelves[s.kind]
	if on == nil {
		on = &shelf{ids: l.IDs(s.kind), byID: map[string]*slot{}, byBare: map[string][]*slot{}}
		l.shelves[s.kind] = on
	}
	if on.byID[s.id] = s; earlier == nil {
		on.ids = append(on.ids, s.id)
	}
	if Bare(s.id) != s.id {
		on.byBare[Bare(s.id)] = append(on.byBare[Bare(s.id)], s)
	}
	s.built = sync.OnceValue(func() built { return l.build(s, nil) })
}

// Extend returns a catalog with one more pack.
func (l *Library) Extend(name string, entries map[catalog.Kind]*tree.Node) (*catalog.Catalog, error) {
	if name != "" && l.packs.named(name) != nil {
		return nil, fmt.Errorf("the name %q is taken by another pack or plugin", name)
	}
	return l.with(&Pack{Name: name, rulesOn: true}, entries)
}

func (l *Library) with(pack *Pack, entries map[catalog.Kind]*tree.Node) (*catalog.Catalog, error) {
	pack.order = len(l.packs)
	extended := &Library{
		parent: l, packs: append(slices.Clip(l.packs), pack), shelves: map[catalog.Kind]*shelf{},
		words: map[string]bool{}, system: l.system, hoards: l.hoards, messages: l.messages, loading: newBudget(maxLoadSteps),
	}
	if err := pack.share(entries[SharedState]); err != nil {
		return nil, err
	}
	for kind, table := range entries {
		if kind == SharedState {
			continue
		}
		for _, n := range table.Fields() {
			extended.add(pack, kind, n.Key, n)
		}
	}
	return extended.Catalog(), extended.Check()
}

// Checked reports whether an entry is checked on loading, and not left until its first use.
func (l *Library) Checked(kind catalog.Kind, id string) bool {
	s := l.exact(kind, id)
	return !s.pack.lazy || s.patches != nil || l.patched || l.altered && s.pack.Name != Stock
}
