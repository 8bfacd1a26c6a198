package browse

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/osr/osr/engine/catalog"
	"github.com/osr/osr/engine/hook"
	"github.com/osr/osr/engine/pack/tree"
	"github.com/osr/osr/engine/verbs"
)

// A term is a hook, verb, field or ruleset flag, explained.
type term struct {
	heading
	Signature string     `json:"signature"`
	ReadOnly  bool       `json:"read_only"`
	Members   []heading  `json:"members,omitempty"`   // Of a hook's second argument.
	Listeners []listener `json:"listeners,omitempty"` // In the order in which they run.

	hook *hook.Info
}

// A listener is an entry that has a hook.
type listener struct {
	heading
	Priority int `json:"priority"`

	packOrder int
}

func terms(kind catalog.Kind) (found []term) {
	if kind == catalog.Rules {
		return flagTerms()
	}
	for i, info := range hook.All() {
		if id := info.When + "." + info.What; kind == hookKind && info.When != "" && hook.Point(i) != hook.OnEvent {
			found = append(found, term{
				heading:   heading{ID: id, Kind: singular(kind), Description: info.Doc},
				Signature: fmt.Sprintf("%s = function(self, it: %s)", id, info.It), ReadOnly: hook.Point(i).Pure(), hook: &info,
			})
		}
	}
	for _, t := range verbs.Types {
		for _, m := range t.Members {
			if kind == verbKind && m.Verb || kind == fieldKind && !m.Verb {
				found = append(found, memberTerm(t, m))
			}
		}
	}
	return found
}

func memberTerm(t *verbs.Type, m *verbs.Member) term {
	id, kind, call := t.Name+"."+m.Name, fieldKind, ""
	if m.Verb {
		id, kind, call = t.Name+":"+m.Name, verbKind, "("+joined(m.Params, ", ", func(p verbs.Param) string {
			if p.Optional {
				return p.Name + "?: " + p.Type
			}
			return p.Name + ": " + p.Type
		})+")"
	}
	return term{heading: heading{ID: id, Kind: singular(kind), Description: m.Doc}, Signature: strings.TrimSuffix(id+call+": "+m.Type, ": "), ReadOnly: m.Pure}
}

// answersTo reports whether a name is a term's id, or the last part of it.
func (t *term) answersTo(name string) bool {
	dots := strings.NewReplacer(":", ".", "()", "")
	return strings.HasSuffix("."+tree.Normal(dots.Replace(t.ID)), "."+tree.Normal(dots.Replace(name)))
}

// explain fills in what a hook is handed, and who listens.
func (t *term) explain(cat *catalog.Catalog) {
	if t.hook == nil {
		return
	}
	if i := slices.IndexFunc(verbs.Types, func(it *verbs.Type) bool { return it.Name == t.hook.It }); i >= 0 {
		_, blank := verbs.FilledBy(*t.hook)
		for it := verbs.Types[i]; it != nil; it = it.Parent {
			for _, m := range it.Members {
				if verbs.Types[i].Member(m.Name) == m && !slices.Contains(blank, m.Name) {
					member := memberTerm(it, m)
					member.ID = "it" + strings.TrimPrefix(member.ID, it.Name)
					t.Members = append(t.Members, member.heading)
				}
			}
		}
	}
	for _, kind := range kinds() {
		for _, id := range cat.IDs(kind) {
			if cat.Tree(kind, id).Find(t.isHeardBy) != nil {
				head := cat.Entry(kind, id).Head()
				t.Listeners = append(t.Listeners, listener{heading{ID: id, Kind: singular(kind), Pack: head.Pack}, head.Priority, head.PackOrder})
			}
		}
	}
	slices.SortStableFunc(t.Listeners, func(a, b listener) int { return cmp.Or(b.Priority-a.Priority, a.packOrder-b.packOrder) })
}

// isHeardBy reports whether a table has the hook, or a modifier that works at the same point.
func (t *term) isHeardBy(n *tree.Node) bool {
	keys := []string{t.hook.When}
	if t.hook.When == "before" || t.hook.When == "value" {
		keys = append(keys, "modify", "set", "improve", "multiply")
	}
	return slices.ContainsFunc(keys, func(key string) bool { return !n.Get(key, t.hook.What).Off() })
}

func (t *term) page() string {
	p := new(page)
	p.block(t.Signature)
	switch {
	case t.Default != "":
		p.paragraph(t.Description, "The default is "+t.Default+".")
	case t.hook != nil && t.ReadOnly:
		p.paragraph(t.Description, "This hook may only read the game.")
	case t.hook == nil && !t.ReadOnly:
		p.paragraph(t.Description, "Hooks that may only read the game cannot call it.")
	default:
		p.paragraph(t.Description)
	}
	for _, m := range t.Members {
		p.row(m.ID, cmp.Or(m.Description, "-"))
	}
	if t.Listeners != nil {
		p.paragraph("These have the hook. A higher priority runs first, then an earlier pack.")
	}
	for _, l := range t.Listeners {
		p.rows = append(p.rows, []string{l.ID, l.Kind, l.Pack, fmt.Sprintf("priority %d", l.Priority)})
	}
	return p.String()
}
