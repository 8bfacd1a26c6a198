package kernel

import (
	"slices"

	"github.com/osr/osr/engine/catalog"
	"github.com/osr/osr/engine/dice"
)

// Sentience is the mind of a sword.
type Sentience struct {
	Intelligence   int               `json:"intelligence"`
	Ego            int               `json:"ego"`
	Communication  string            `json:"communication"`
	Reading        bool              `json:"reading"`
	Alignment      catalog.Alignment `json:"alignment"`
	Languages      int               `json:"languages"`
	Sensory        []string          `json:"sensory_powers"`
	Extraordinary  []string          `json:"extraordinary_powers"`
	SpecialPurpose string            `json:"special_purpose,omitempty"`
}

func rollSentience(t *catalog.Sentience, stream *dice.Stream) *Sentience {
	s := &Sentience{Communication: "empathy", Sensory: []string{}, Extraordinary: []string{}}
	var purpose catalog.SwordRow
	switch {
	case t.Purposeful.Roll(stream):
		purpose, s.Intelligence, s.Ego = t.Purposes.Roll(stream), t.Intelligence.Max(), t.Ego.Max()
	case t.Sentient.Roll(stream):
		s.Intelligence = t.Intelligence.Total(stream)
	default:
		return nil
	}
	mind := t.Minds.At(s.Intelligence)
	s.Reading = mind.Reads
	if mind.Speaks {
		s.Communication = "speech"
		for left, tries := 1, 0; left > 0 && tries < maxTries; tries++ {
			row := t.Languages.Roll(stream)
			s.Languages, left = s.Languages+row.Count, left-1+row.Again
		}
	}
	s.Alignment = t.Alignment.Roll(stream)
	if purpose.Slays == s.Alignment {
		for _, other := range t.Purposes {
			if other.Value.Slays != "" && other.Value.Slays != s.Alignment {
				purpose = other.Value
			}
		}
	}
	extraordinary := func(count int) { rollPowers(t.Extraordinary, count, &s.Extraordinary, func(int) {}, stream) }
	rollPowers(t.Sensory, mind.Sensory, &s.Sensory, extraordinary, stream)
	extraordinary(mind.Extraordinary)
	s.SpecialPurpose = purpose.Result
	if purpose.Result == "" {
		s.Ego = t.Ego.Total(stream)
	}
	return s
}

func rollPowers(table catalog.Bands[catalog.SwordRow], count int, powers *[]string, extraordinary func(int), stream *dice.Stream) {
	for tries := 0; count > 0 && tries < maxTries; tries++ {
		switch row := table.Roll(stream); {
		case row.Again > 0:
			count += row.Again - 1
		case row.Extraordinary:
			extraordinary(1)
			count--
		case row.Repeats || !slices.Contains(*powers, row.Result):
			*powers = append(*powers, row.Result)
			count--
		}
	}
}

// Awaken gives an item a mind in place of any that it has, or for nil none.
func (w *World) Awaken(item *Item, mind *Sentience) {
	item.Sentience = mind
	w.linkMind(item)
	if holder := w.HolderOf(item); holder != nil {
		holder.refresh()
	}
	w.changes++
}
