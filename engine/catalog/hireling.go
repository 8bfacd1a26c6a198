package catalog

// MaxShare is the greatest share of treasure that a hired member can have, as a percentage of a full one.
const MaxShare = 1000

// A Hireling is someone whom a script rolls up to serve a member.
type Hireling struct {
	Name      string    `json:"name" shape:"required,min=1,max=100"`     // What players call them.
	Class     string    `json:"class" shape:"required,ref=classes"`      // It gives them its kit, and random spells.
	Level     int       `json:"level" shape:"default=1,min=1,max=100"`   // At most the class's last.
	Share     int       `json:"share" shape:"default=50,min=0,max=1000"` // Of treasure, as a percentage of a full one.
	Alignment Alignment `json:"alignment"`                               // By default the employer's.
	HP        int       `json:"hp" shape:"min=0,max=10000"`              // Their hit points, if not rolled.
	Gear      []string  `json:"gear" shape:"ref=items,max=20"`           // What they wear, wield and carry, in place of the kit.
}
