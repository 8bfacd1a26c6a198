package event

var holdingEvents = []Event{new(HoldingChanged), new(HoldingPaid)}

// HoldingChanged says that a holding has come to be, has moved, has changed hands or has ended.
type HoldingChanged struct {
	Header `event:"holding_changed" codes:"holding.founded holding.moved holding.transferred holding.ended"`

	HoldingID   string `json:"holding_id" shape:"required"`
	TemplateID  string `json:"template_id" shape:"required"`
	DisplayName string `json:"display_name"`
	OwnerID     Text   `json:"owner_id" shape:"names=creature"` // Null for the party.
	Where       string `json:"where"`                           // In words.
}

// HoldingPaid is money that a holding has cost or brought in.
type HoldingPaid struct {
	Header `event:"holding_paid" codes:"holding.cost holding.earned"`

	HoldingID   string `json:"holding_id" shape:"required"`
	DisplayName string `json:"display_name"`
	Coins       Coins  `json:"coins"`
}
