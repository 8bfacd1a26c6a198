package catalog

// An Alignment is lawful, neutral or chaotic, or empty if unresolved.
type Alignment string

// Choices lists the valid values.
func (Alignment) Choices() []string { return []string{"lawful", "neutral", "chaotic"} }

// A SaveCategory is one of the five saving throws.
type SaveCategory string

var saveCategories = [...]string{"death", "wands", "paralysis", "breath", "spells"}

// Choices lists the valid values, in the order of [Saves].
func (SaveCategory) Choices() []string { return saveCategories[:] }

// Saves are the numbers needed against death, wands, paralysis, breath and spells.
type Saves [5]int

// Against returns the number for one category.
func (s Saves) Against(category SaveCategory) int {
	for i, name := range saveCategories {
		if name == string(category) {
			return s[i]
		}
	}
	return s[0]
}

// A Score names one of the six ability scores.
type Score string

// The ability scores.
const (
	STR Score = "str"
	INT Score = "int"
	WIS Score = "wis"
	DEX Score = "dex"
	CON Score = "con"
	CHA Score = "cha"
)

// AllScores lists the scores in the order in which they are rolled.
var AllScores = [...]Score{STR, INT, WIS, DEX, CON, CHA}

// Choices lists the valid values.
func (Score) Choices() []string { return []string{"str", "int", "wis", "dex", "con", "cha"} }

// Scores holds a number for each ability.
type Scores struct {
	STR int `json:"str"`
	INT int `json:"int"`
	WIS int `json:"wis"`
	DEX int `json:"dex"`
	CON int `json:"con"`
	CHA int `json:"cha"`
}

// Of returns the place of one score.
func (s *Scores) Of(score Score) *int {
	switch score {
	case STR:
		return &s.STR
	case INT:
		return &s.INT
	case WIS:
		return &s.WIS
	case DEX:
		return &s.DEX
	case CON:
		return &s.CON
	}
	return &s.CHA
}

// Short returns the first score of s that is below its minimum, or "".
func (s Scores) Short(minimums Scores) Score {
	for _, score := range AllScores {
		if *s.Of(score) < *minimums.Of(score) {
			return score
		}
	}
	return ""
}
