package event

var explorationEvents = []Event{
	new(PartyMoved), new(PartyReordered), new(LocationEntered), new(Door),
	new(Listened), new(DetectionRolled), new(SearchCompleted), new(Trap),
	new(Light), new(Rested), new(Fatigue), new(Provisions),
	new(WanderingCheck), new(DowntimePassed),
}

// PartyMoved is a step or a turn on the spot.
type PartyMoved struct {
	Header `event:"party_moved" codes:"exploration.party.moved exploration.party.turned"`

	X         int    `json:"x" shape:"required"`
	Y         int    `json:"y" shape:"required"`
	Facing    string `json:"facing" shape:"required"`
	Narrative Text   `json:"narrative"`
}

// PartyReordered gives the new marching order.
type PartyReordered struct {
	Header `event:"party_reordered" codes:"exploration.party.reordered"`

	Order List[string] `json:"order" shape:"required,names=creature"`
}

// LocationEntered says that the party reached an area, a level, a dungeon or town.
type LocationEntered struct {
	Header `event:"location_entered" codes:"exploration.location.entered"`

	LocationKind  string     `json:"location_kind" shape:"required"` // Such as area, level, dungeon or town.
	LocationID    string     `json:"location_id" shape:"required"`
	LevelNumber   Maybe[int] `json:"level_number"`
	DungeonID     Text       `json:"dungeon_id"`
	Narrative     Text       `json:"narrative"`
	Via           Text       `json:"via"` // A kind of transition, or trap, entrance or placed.
	TransitionRef Text       `json:"transition_ref"`
	DisplayName   string     `json:"display_name"`
}

// Door is a change to a door, or a failure to force it.
type Door struct {
	Header `event:"door" codes:"exploration.door.closed exploration.door.forced exploration.door.opened exploration.door.stuck exploration.door.swung_shut exploration.door.unlocked exploration.door.wedged"`

	X           int    `json:"x" shape:"required"`
	Y           int    `json:"y" shape:"required"`
	Direction   string `json:"direction" shape:"required"`
	CharacterID Text   `json:"character_id" shape:"names=creature"`
	Narrative   Text   `json:"narrative"`
}

// Listened is what a member made of the sounds behind a door.
type Listened struct {
	Header `event:"listened" codes:"exploration.listen.heard exploration.listen.silent"`

	CharacterID string `json:"character_id" shape:"required,names=creature"`
	Direction   string `json:"direction" shape:"required"`
}

// DetectionRolled is a secret roll to find, hear, pick or spring something.
type DetectionRolled struct {
	Header `event:"detection_rolled" codes:"exploration.detection.rolled" visibility:"referee"`

	CharacterID Text       `json:"character_id" shape:"names=creature"`
	Kind        string     `json:"kind" shape:"required"` // Such as secret_doors, room_traps, construction, treasure_traps, listening, open_locks or trap_spring.
	Chance      int        `json:"chance" shape:"required"`
	Roll        Maybe[int] `json:"roll"`
	Passed      bool       `json:"passed" shape:"required"`
}

// SearchCompleted lists what a search turned up.
type SearchCompleted struct {
	Header `event:"search_completed" codes:"exploration.search.found exploration.search.nothing"`

	CharacterID string       `json:"character_id" shape:"required,names=creature"`
	Kind        string       `json:"kind" shape:"required"` // Such as secret_doors, room_traps, construction or treasure_traps.
	Found       List[string] `json:"found"`
	FeatureIDs  List[string] `json:"feature_ids"`
}

// Trap says that a trap was found, sprung, removed or escaped.
type Trap struct {
	Header `event:"trap" codes:"exploration.trap.found exploration.trap.removed exploration.trap.safe exploration.trap.sprung exploration.trap.removal_failed"`

	TrapRef     string `json:"trap_ref" shape:"required"`
	CharacterID Text   `json:"character_id" shape:"names=creature"`
	Direction   Text   `json:"direction"`
	FeatureID   Text   `json:"feature_id"`
}

// Light says that a light was lit, failed to catch, or went out.
type Light struct {
	Header `event:"light" codes:"exploration.light.expired exploration.light.extinguished exploration.light.failed exploration.light.lit"`

	CharacterID Text   `json:"character_id" shape:"names=creature"`
	Source      string `json:"source" shape:"required"`
}

// Rested says that a rest was completed or cut short.
type Rested struct {
	Header `event:"rested" codes:"exploration.rest.interrupted exploration.rest.rested"`

	Kind string `json:"kind" shape:"required"` // Such as turn, night or day.
}

// DowntimePassed ends a stay in town. It is interrupted by what wants attention, and paused by the limit on one command's work.
type DowntimePassed struct {
	Header `event:"downtime_passed" codes:"town.downtime.passed town.downtime.interrupted town.downtime.paused"`

	Days   int          `json:"days" shape:"required"`
	Date   string       `json:"date" shape:"required"` // The day that has come, as the calendar writes it.
	Eaters List[string] `json:"eaters" shape:"names=creature"`
	Meals  List[int]    `json:"meals"` // Of each of those. A meal took a ration from the pack, while there was one.
}

// Fatigue says that the party has tired, or has recovered.
type Fatigue struct {
	Header `event:"fatigue" codes:"exploration.fatigue.gained exploration.fatigue.recovered"`
}

// Provisions says whether a member ate or drank today.
type Provisions struct {
	Header `event:"provisions" codes:"exploration.provisions.consumed exploration.provisions.short"`

	CharacterID string `json:"character_id" shape:"required,names=creature"`
	Kind        string `json:"kind" shape:"required"` // Such as food or water.
}

// WanderingCheck is the roll for wandering monsters.
type WanderingCheck struct {
	Header `event:"wandering_check" codes:"exploration.wandering.checked" visibility:"referee"`

	Chance    int        `json:"chance" shape:"required"`
	Roll      Maybe[int] `json:"roll"`
	Encounter bool       `json:"encounter" shape:"required"`
}
