package browse

import (
	"fmt"
	"io"
	"slices"

	"github.com/osr/osr/cmd/osr/internal/cli"
	"github.com/osr/osr/content"
	"github.com/osr/osr/engine/pack"
	"github.com/osr/osr/engine/pack/tree"
)

// moduleKind is what osr show calls a file in a pack's lib.
const moduleKind = "module"

// printModule prints a module's source, whose comments are its manual. A bare name means the latest pack's.
func (v *viewer) printModule(w io.Writer, name string) error {
	cat, err := v.Load()
	if err != nil {
		return err
	}
	var known []string
	for _, p := range slices.Backward(cat.Folders()) {
		for _, path := range p.LuaIn("lib") {
			bare := pack.ModuleName(path)
			id := p.Name + "/" + bare
			if known = append(known, bare); tree.Normal(name) != bare && tree.Normal(name) != id {
				continue
			}
			file, err := p.Read(path)
			if err != nil {
				return err
			}
			if v.asJSON {
				return cli.PrintJSON(w, struct {
					heading
					Sources []source `json:"sources"`
				}{heading{ID: id, Kind: moduleKind, Pack: p.Name}, []source{{file.Name, 1, file.Text}}})
			}
			cli.Printf(w, "-- %s:1\n%s", file.Name, file.Text)
			return nil
		}
	}
	return &content.Problem{Message: fmt.Sprintf("no loaded pack has a module called %.60q", name), Suggestion: tree.Suggest(pack.Bare(name), known)}
}
