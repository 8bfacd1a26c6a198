// Package browse is osr list and osr show, which look things up.
package browse

import (
	"cmp"
	"io"
	"maps"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/osr/osr/cmd/osr/internal/cli"
	"github.com/osr/osr/engine/catalog"
	"github.com/osr/osr/engine/lists"
	"github.com/osr/osr/engine/pack"
	"github.com/osr/osr/engine/pack/tree"
)

func init() { cli.Register(list, show) }

// The kinds of thing that scripts use, which are not entries.
const (
	hookKind  catalog.Kind = "hooks"
	verbKind  catalog.Kind = "verbs"
	fieldKind catalog.Kind = "fields"
)

// kinds lists what can be looked up, with the likeliest meaning of a name first.
func kinds() []catalog.Kind {
	all := []catalog.Kind{catalog.Monsters, catalog.Classes, catalog.Items, catalog.Spells, catalog.Adventures}
	for _, kind := range slices.Sorted(maps.Keys(pack.Kinds)) {
		if !slices.Contains(all, kind) {
			all = append(all, kind)
		}
	}
	return append(all, hookKind, verbKind, fieldKind)
}

func kindNames() []string {
	return lists.Map(kinds(), func(kind catalog.Kind) string { return string(kind) })
}

func singular(kind catalog.Kind) string {
	return strings.TrimSuffix(pack.Kinds[kind], string(catalog.Encounters)) + map[catalog.Kind]string{
		catalog.Encounters: "encounter", hookKind: "hook", verbKind: "verb", fieldKind: "field",
	}[kind]
}

func parseKind(word string) (catalog.Kind, error) {
	for _, kind := range kinds() {
		if word := tree.Normal(word); word == string(kind) || word == singular(kind) {
			return kind, nil
		}
	}
	if near := tree.Nearest(word, kindNames()); near != "" {
		return "", cli.Usagef("there is no kind %q; did you mean %s?", word, near)
	}
	return "", cli.Usagef("there is no kind %q; the kinds are %s", word, strings.Join(kindNames(), ", "))
}

// A heading names one thing.
type heading struct {
	ID          string   `json:"id"`
	Kind        string   `json:"kind"`
	Name        string   `json:"name,omitempty"`
	Pack        string   `json:"pack,omitempty"`
	Tier        string   `json:"tier,omitempty"`
	Default     string   `json:"default,omitempty"` // Of a rule.
	Values      []string `json:"values,omitempty"`  // That a rule can be set to.
	Summary     string   `json:"summary,omitempty"`
	Description string   `json:"description,omitempty"`
}

func headingOf(kind catalog.Kind, entry catalog.Entrant) heading {
	head := entry.Head()
	h := heading{ID: head.ID, Kind: singular(kind), Name: head.Name, Pack: head.Pack, Summary: summary(entry), Description: head.Description}
	if kind == catalog.Spells || kind == catalog.Items || kind == catalog.Abilities || kind == catalog.Monsters {
		h.Tier = head.TierName()
	}
	if rule, ok := entry.(*catalog.Rule); ok {
		h.Default, h.Values = catalog.OnOrOff(*rule.Enabled), []string{"on", "off"}
	}
	return h
}

func headings(cat *catalog.Catalog, kind catalog.Kind) []heading {
	found := []heading{}
	for _, t := range terms(kind) {
		found = append(found, t.heading)
	}
	for _, id := range cat.IDs(kind) {
		found = append(found, headingOf(kind, listed(cat, kind, id)))
	}
	return found
}

// listed returns enough of an entry for its heading. A built-in adventure may be large, and is not read for that.
func listed(cat *catalog.Catalog, kind catalog.Kind, id string) catalog.Entrant {
	if kind == catalog.Adventures {
		if description := cat.Glance(kind, id).Get("description"); description != nil {
			packName, _, _ := strings.Cut(id, "/")
			return &catalog.Entry{ID: id, Name: cat.AdventureName(id), Pack: packName, Description: description.Text}
		}
	}
	return cat.Entry(kind, id)
}

// addEnclosing loads the pack that the user is in, unless others are named. One
// that is half written is left out, so that it does not stop a look-up.
func addEnclosing(packs *cli.Packs, notices io.Writer) {
	dir := cli.EnclosingPack()
	if dir == "" || packs.Paths != nil {
		return
	}
	if _, err := (&cli.Packs{Paths: []string{dir}}).Load(); err != nil {
		cli.Printf(notices, "the pack that you are in is left out, since it does not load; see osr check\n")
		return
	}
	packs.Paths = []string{dir}
}

func list() *cobra.Command {
	var packs cli.Packs
	var asJSON bool
	cmd := &cobra.Command{
		Use: "list KIND", Short: "List the monsters, spells, items or anything else that is loaded", ValidArgs: kindNames(),
		Long: "List what is loaded of one kind: " + strings.Join(kindNames(), ", ") + ".",
		RunE: func(cmd *cobra.Command, args []string) error {
			if len(args) != 1 {
				return cli.Usagef("name one kind: %s", strings.Join(kindNames(), ", "))
			}
			kind, err := parseKind(args[0])
			if err != nil {
				return err
			}
			addEnclosing(&packs, cmd.ErrOrStderr())
			var examples []string
			if kind == catalog.Adventures || kind == catalog.Parties { // the SRD has none
				examples = []string{cli.DefaultAdventure}
			}
			cat, err := packs.Load(examples...)
			if err != nil {
				return err
			}
			if asJSON {
				return cli.PrintJSON(cmd.OutOrStdout(), headings(cat, kind))
			}
			printList(cmd.OutOrStdout(), cmd.ErrOrStderr(), kind, headings(cat, kind))
			return nil
		},
	}
	packs.AddPackFlag(cmd)
	cmd.Flags().BoolVar(&asJSON, "json", false, "print an array of objects, each with an id")
	return cmd
}

func printList(w, notices io.Writer, kind catalog.Kind, found []heading) {
	if len(found) == 0 {
		cli.Printf(notices, "no %s are loaded; add a pack with --pack\n", kind)
	}
	if kind == catalog.Rules {
		printRules(w, found)
		return
	}
	var rows [][]string
	for _, h := range found {
		about, _, _ := strings.Cut(cmp.Or(h.Summary, h.Description), "\n")
		rows = append(rows, slices.DeleteFunc([]string{h.ID, h.Name, h.Tier, about}, func(cell string) bool { return cell == "" }))
	}
	cli.Printf(w, "%s", columns(rows))
}
