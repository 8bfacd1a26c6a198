package event

// A Question is a choice that a rule puts to a player or the referee.
type Question struct {
	Prompt      string     `json:"prompt"`
	Choices     []string   `json:"choices"`
	Default     string     `json:"default"`
	For         Visibility `json:"for"`          // Who must answer.
	CharacterID Text       `json:"character_id"` // The member whom it concerns.
}
