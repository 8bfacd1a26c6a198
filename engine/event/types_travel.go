package event

var travelEvents = []Event{&SiteCharted{}, &PartyStrayed{}, &WayFound{}}

// SiteCharted says that a town, a dungeon or a hex has been put on the players' map.
type SiteCharted struct {
	Header `event:"site_charted" codes:"travel.site.found travel.site.heard_of"`

	SiteID      string `json:"site_id" shape:"required"`
	Hex         string `json:"hex" shape:"required"`
	DisplayName string `json:"display_name"`
}

// PartyStrayed says that the party has come to another hex than it thinks.
type PartyStrayed struct {
	Header `event:"party_strayed" codes:"travel.party.strayed" visibility:"referee"`

	Hex      string `json:"hex" shape:"required"`
	Believed string `json:"believed" shape:"required"`
}

// WayFound says that a strayed party has learned where it is.
type WayFound struct {
	Header `event:"way_found" codes:"travel.party.way_found"`

	Hex      string `json:"hex" shape:"required"`
	Believed string `json:"believed" shape:"required"`
}
