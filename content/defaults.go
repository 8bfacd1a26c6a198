package content

import (
	_ "embed"

	"github.com/BurntSushi/toml"
)

//go:embed defaults.toml
var defaults []byte

// Defaults returns the ids of the adventure and the party that a game starts
// with when nobody chooses. Each id begins with the name of an [Example].
func Defaults() (adventure, party string) {
	var ids struct{ Adventure, Party string }
	_ = toml.Unmarshal(defaults, &ids) // a test reads it
	return ids.Adventure, ids.Party
}
