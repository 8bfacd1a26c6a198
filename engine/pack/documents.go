package pack

import "github.com/osr/osr/engine/pack/tree"

// A Document is a kind of file that stands outside any pack.
type Document struct{ key, name, use string }

// The kinds of document, each known by a key at its top.
var (
	osrlibFile  = Document{"payload", "an osrlib document", "play an adventure with osr play FILE, or convert it with osr import osrlib"}
	PartyFile   = Document{"members", "a party file", "give it to --party"}
	OnePageFile = Document{"rects", "a One Page Dungeon map", "convert it with osr import onepage"}
	saveFile    = Document{"format_version", "a saved game", "give it to --load"}
)

// CheckKind returns an error if n is plainly another kind of document than d.
func (d Document) CheckKind(n *tree.Node) error {
	bareAdventure := Document{"dungeons", "an osrlib adventure", osrlibFile.use}
	if d == osrlibFile && n.Get(bareAdventure.key) != nil {
		return nil
	}
	for _, other := range [...]Document{osrlibFile, bareAdventure, PartyFile, OnePageFile, saveFile} {
		if n.Get(d.key) == nil && n.Get(other.key) != nil {
			return n.At.Problem("this is %s, not %s", other.name, d.name).Hint(other.use)
		}
	}
	return nil
}
