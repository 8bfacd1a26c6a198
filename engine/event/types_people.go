package event

var peopleEvents = []Event{new(PersonSpoke), new(PersonOvercome), new(AttitudeChanged), new(FactionSeen), new(StrangersSighted)}

// PersonSpoke is a person's greeting, or what they say on a topic.
type PersonSpoke struct {
	Header `event:"person_spoke" codes:"people.talk.greeted people.talk.answered"`

	PersonID    string `json:"person_id" shape:"required"`
	Name        string `json:"name" shape:"required"`
	CharacterID string `json:"character_id" shape:"required,names=creature"`
	Topic       Text   `json:"topic"`
	PriceGP     int    `json:"price_gp"`
	Narrative   Text   `json:"narrative"` // Their description, the first time.
	Text        Text   `json:"text"`
}

// PersonOvercome says that a person is dead, or has left their home for good.
type PersonOvercome struct {
	Header `event:"person_overcome" codes:"people.person.dead people.person.gone" visibility:"referee"`

	PersonID string `json:"person_id" shape:"required"`
	Name     string `json:"name" shape:"required"`
}

// AttitudeChanged gives the new attitude of a faction, or of a person who has none.
// The players are told of a person who is at hand, and of a faction by [FactionSeen].
type AttitudeChanged struct {
	Header `event:"attitude_changed" codes:"people.attitude.changed" visibility:"referee"`

	FactionID Text   `json:"faction_id"`
	PersonID  Text   `json:"person_id"`
	Name      string `json:"name" shape:"required"`
	Attitude  string `json:"attitude" shape:"required"`
}

// FactionSeen says that the players have learned of a faction, or of a change in its attitude.
type FactionSeen struct {
	Header `event:"faction_seen" codes:"people.faction.learned people.faction.changed"`

	FactionID string `json:"faction_id" shape:"required"`
	Name      string `json:"name" shape:"required"`
	Attitude  Text   `json:"attitude"`  // Null if they have only heard of it.
	Narrative Text   `json:"narrative"` // Its description, the first time.
}

// StrangersSighted is a meeting that opens no encounter: the strangers are at peace with the party, or do not notice it.
type StrangersSighted struct {
	Header `event:"strangers_sighted" codes:"encounter.sighted.peaceful encounter.sighted.unnoticed"`

	GroupLabels       List[string] `json:"group_labels" shape:"required"`
	GroupLabelsPlural List[string] `json:"group_labels_plural" shape:"required"`
	GroupCounts       List[int]    `json:"group_counts" shape:"required"`
}
