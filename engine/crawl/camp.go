package crawl

var campCommands = []Command{LightSource{}, ExtinguishSource{}, Rest{}, Downtime{}}

// LightSource lights a torch, a lantern, or oil that lies in the cell. It takes a round.
type LightSource struct {
	Label       `command:"light_source" modes:"town exploring"`
	CharacterID string `json:"character_id" shape:"required,names=actor"`
	ItemID      string `json:"item_id" shape:"required,names=item"`
}

// ExtinguishSource puts out a member's torches and lanterns. What fuel was left is lost.
type ExtinguishSource struct {
	Label       `command:"extinguish_source" modes:"town exploring"`
	CharacterID string `json:"character_id" shape:"required,names=actor"`
}

// Rest rests for a turn, a night or a day. A night lets casters prepare spells,
// and a day heals too.
type Rest struct {
	Label  `command:"rest" modes:"town exploring"`
	Kind   string `json:"kind" shape:"required,enum=turn|night|day"`
	Hidden bool   `json:"hidden,omitempty"` // Accepted, and changes nothing.
}
