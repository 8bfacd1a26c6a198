package browse

import (
	"cmp"
	"io"
	"slices"
	"strings"

	"github.com/osr/osr/cmd/osr/internal/cli"
	"github.com/osr/osr/engine/catalog"
)

// flagTerms are the ruleset's flags, which are looked up among the house rules.
func flagTerms() (found []term) {
	for _, flag := range catalog.Flags() {
		found = append(found, term{
			heading:   heading{ID: flag.Key, Kind: singular(catalog.Rules), Default: flag.Default, Values: flag.Values, Description: flag.Meaning},
			Signature: "--rule " + flag.Key + "=" + strings.Join(flag.Values, "|"),
		})
	}
	return found
}

// printRules gives each rule's default and meaning, and the other values of one that is not a switch.
func printRules(w io.Writer, rules []heading) {
	var rows [][]string
	for _, rule := range rules {
		about, _, _ := strings.Cut(cmp.Or(rule.Description, rule.Name), "\n")
		if !slices.Contains(rule.Values, "on") {
			about += " One of " + strings.Join(rule.Values, ", ") + "."
		}
		rows = append(rows, []string{rule.ID, rule.Default, about})
	}
	cli.Printf(w, "%s", columns(rows))
}
