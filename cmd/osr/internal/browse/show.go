package browse

import (
	"fmt"
	"io"
	"strings"

	"github.com/spf13/cobra"

	"github.com/osr/osr/cmd/osr/internal/cli"
	"github.com/osr/osr/content"
	"github.com/osr/osr/engine/catalog"
	"github.com/osr/osr/engine/pack"
	"github.com/osr/osr/engine/pack/tree"
)

// A viewer is the flags of osr show.
type viewer struct {
	cli.Packs
	asJSON, source, origins bool
}

// A match is one thing that a name could mean: an entry, or else a term.
type match struct {
	kind catalog.Kind
	id   string
	term *term
}

func show() *cobra.Command {
	var v viewer
	cmd := &cobra.Command{
		Use: "show [KIND] ID", Short: "Print an entry as a book would, or explain a hook, a verb or a module", Args: cobra.RangeArgs(1, 2),
		Example: "  osr show goblin\n  osr show spell shield\n  osr show goblin --pack grim --origins\n  osr show before.attack\n  osr show module zone",
		RunE: func(cmd *cobra.Command, args []string) error {
			among, name := kinds(), args[len(args)-1]
			var notice strings.Builder
			addEnclosing(&v.Packs, &notice)
			if len(args) == 2 && args[0] == moduleKind {
				return v.printModule(cmd.OutOrStdout(), name)
			} else if len(args) == 2 {
				kind, err := parseKind(args[0])
				if err != nil {
					return cli.Usagef("%v\nA name with a space needs quotes.", err)
				}
				among = []catalog.Kind{kind}
			}
			cat, found, err := v.find(among, name)
			if err != nil && len(args) == 1 && v.printModule(cmd.OutOrStdout(), name) == nil {
				return nil
			}
			if err != nil || !v.source { // sending source to a file in the pack makes that file first, and empty
				cli.Printf(cmd.ErrOrStderr(), "%s", notice.String())
			}
			if err != nil {
				return err
			}
			if err := v.print(cmd.OutOrStdout(), cat, found[0]); err != nil {
				return err
			}
			for _, other := range found[1:] {
				cli.Printf(cmd.ErrOrStderr(), "see also: osr show %s %s\n", singular(other.kind), other.id)
			}
			return nil
		},
	}
	v.AddPackFlag(cmd)
	cmd.Flags().BoolVar(&v.asJSON, "json", false, "print JSON")
	cmd.Flags().BoolVar(&v.source, "source", false, "print the TOML or Lua that it is made from")
	cmd.Flags().BoolVar(&v.origins, "origins", false, "print the pack, file and line that set each field")
	return cmd
}

// find looks in the starter pack too, if the loaded packs have nothing of that name.
func (v *viewer) find(among []catalog.Kind, name string) (cat *catalog.Catalog, found []match, err error) {
	pack := ""
	if strings.Contains(name, "/") {
		pack = name
	}
	for _, example := range [...]string{pack, cli.DefaultAdventure} {
		if cat, err = v.Load(example); err != nil {
			return nil, nil, err
		}
		if found = matches(cat, among, name); found != nil {
			return cat, found, nil
		}
	}
	var known []string
	for _, kind := range among {
		for _, h := range headings(cat, kind) {
			known = append(known, h.ID)
		}
	}
	problem := &content.Problem{Message: fmt.Sprintf("nothing that is loaded is called %.60q", name), Suggestion: "see osr list KIND, or load its pack with --pack"}
	if near := tree.Nearest(name, known); near != "" {
		problem.Suggestion = fmt.Sprintf("did you mean %q?", near)
	}
	return nil, nil, problem
}

// matches goes by id, and if that finds nothing, by name.
func matches(cat *catalog.Catalog, among []catalog.Kind, name string) (found []match) {
	wanted := tree.Normal(name)
	for _, kind := range among {
		for _, id := range cat.IDs(kind) {
			if wanted == id || wanted == pack.Bare(id) || wanted == pack.Stock+"/"+id {
				found = append(found, match{kind: kind, id: id})
			}
		}
		for _, t := range terms(kind) {
			if t.answersTo(name) {
				found = append(found, match{kind, t.ID, &t})
			}
		}
	}
	for _, kind := range among {
		for _, id := range cat.IDs(kind) {
			if found == nil && tree.Normal(cat.Entry(kind, id).Head().Name) == wanted {
				found = []match{{kind: kind, id: id}}
			}
		}
	}
	return found
}

// An article is an entry, for a program to read.
type article struct {
	heading
	Text    string     `json:"text"`   // The printed page.
	Fields  *tree.Node `json:"fields"` // As its packs wrote it, after extends and patch.
	Figures *figures   `json:"figures,omitempty"`
	Origins []origin   `json:"origins,omitempty"`
	Sources []source   `json:"sources,omitempty"`
}

// figures are those of a monster that its file need not give.
type figures struct {
	THAC0 int           `json:"thac0"`
	Saves catalog.Saves `json:"saves"`
	XP    int           `json:"xp"`
}

func articleOf(cat *catalog.Catalog, kind catalog.Kind, id string) article {
	entry, n := cat.Entry(kind, id), cat.Tree(kind, id)
	a := article{heading: headingOf(kind, entry), Text: bookPage(cat, entry, n), Fields: plainData(n)}
	if monster, ok := entry.(*catalog.Monster); ok {
		a.Figures = &figures{monster.THAC0, monster.Saves, monster.XP}
	}
	return a
}

func (v *viewer) print(w io.Writer, cat *catalog.Catalog, m match) error {
	if m.term != nil {
		if m.term.explain(cat); v.asJSON {
			return cli.PrintJSON(w, m.term)
		}
		cli.Printf(w, "%s", m.term.page())
		return nil
	}
	a, n := articleOf(cat, m.kind, m.id), cat.Tree(m.kind, m.id)
	if v.origins {
		a.Origins = origins("", n)
	}
	if v.source {
		a.Sources = sources(origins("", n))
	}
	if v.asJSON {
		return cli.PrintJSON(w, a)
	}
	p := new(page)
	if !v.source && !v.origins {
		p.block(a.Text)
	}
	p.block(originsPage(a.Origins))
	for _, s := range a.Sources {
		comment := "#"
		if strings.HasSuffix(s.File, ".lua") {
			comment = "--"
		}
		p.block(fmt.Sprintf("%s %s:%d\n%s", comment, s.File, s.Line, s.Text))
	}
	cli.Printf(w, "%s", p)
	return nil
}
