package crawl

var serviceCommands = []Command{TakeOver{}}

// TakeOver makes a hired member the player's own character, in place of an employer who is dead, stone or gone for good.
type TakeOver struct {
	Label       `command:"take_over" modes:"town exploring encounter battle"`
	CharacterID string `json:"character_id" shape:"required,names=actor"`
}

// A ServiceView is the terms of a member who is no player's own character.
type ServiceView struct {
	EmployerID   string `json:"employer_id"`
	EmployerName string `json:"employer_name"` // Empty if they have left the game.
	Share        int    `json:"share"`         // Of treasure, as a percentage of a full one.
}
