package kernel

import (
	"slices"

	"github.com/osr/osr/engine/catalog"
)

// Speaks returns the languages that the creature knows. One who thinks has that of its alignment too.
func (c *Creature) Speaks() (ids []string) {
	cat, trained := c.world.Catalog, c.class != nil && !c.wholly
	var creeds []*catalog.Language
	if trained {
		ids = slices.Concat(c.class.Languages, c.Languages)
	}
	for _, id := range cat.IDs(catalog.Languages) {
		switch language := cat.Language(id); language.Alignment {
		case "":
			if !trained && c.isAny(language.Speakers) {
				ids = append(ids, id)
			}
		case c.Alignment:
			creeds = append(creeds, language)
		}
	}
	for _, language := range creeds {
		thinks := trained || ids != nil || c.isAny(language.Speakers)
		if !trained && c.form != nil && c.form.Intelligent != nil {
			thinks = *c.form.Intelligent
		}
		if thinks && !slices.Contains(ids, language.ID) {
			ids = append(ids, language.ID)
		}
	}
	return ids
}
