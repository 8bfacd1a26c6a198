package dungeon

import (
	"slices"
	"strings"

	"github.com/osr/osr/engine/catalog"
	"github.com/osr/osr/engine/pack/tree"
)

// FactionProblem reports an id that is no faction's, or returns nil.
func (c *Cast) FactionProblem(at *tree.Mark, id string) *tree.Problem {
	if c.Faction(id) != nil {
		return nil
	}
	return at.Problem("there is no faction %q", id).Hint(suggest(id, c.Factions, func(f *Faction) string { return f.ID }))
}

// PersonProblem reports a PERSON or a PERSON.TOPIC that there is not, or returns nil.
func (c *Cast) PersonProblem(at *tree.Mark, key string) *tree.Problem {
	id, topic, hasTopic := strings.Cut(key, ".")
	switch p := c.Person(id); {
	case p == nil:
		return at.Problem("there is no person %q", id).Hint(suggest(id, c.People, func(p *Person) string { return p.ID }))
	case hasTopic && p.Topic(topic) == nil:
		return at.Problem("%s has no topic %q", id, topic).Hint(suggest(topic, p.Topics, func(t *Topic) string { return t.ID }))
	}
	return nil
}

// CheckRevealed returns a problem unless id names something that an outcome can reveal: a faction, or a site of the region.
func (a *Adventure) CheckRevealed(at tree.Place, id string) *tree.Problem {
	if a.Cast.Faction(id) != nil {
		return nil
	}
	return a.Region.CheckSite(at, id)
}

// suggest looks at only so many, so that many slips in a large cast cost no more than they are long.
func suggest[T any](slip string, among []T, id func(T) string) string {
	var ids []string
	for _, one := range among[:min(len(among), maxSuggestions)] {
		ids = append(ids, id(one))
	}
	return tree.Suggest(slip, ids)
}

// aboutCast checks the key of a condition or a pattern, if it is one that names a faction or a person.
func (c *checker) aboutCast(at *tree.Mark, kind, key string) {
	var problem *tree.Problem
	switch cast := &c.adventure.Cast; {
	case kind == FactionAttitude:
		problem = cast.FactionProblem(at, key)
	case kind == PersonAttitude && key == "":
		problem = at.Problem("say whose attitude, with `faction` or `person`")
	case (kind == PersonAttitude || kind == Overcome) && strings.Contains(key, "."):
		problem = at.Problem("%q is not the id of a person", key)
	case kind == PersonAttitude, kind == Overcome, kind == Talked:
		problem = cast.PersonProblem(at, key)
	}
	if problem != nil {
		problem.Message = c.where + ": " + problem.Message
		c.problems = append(c.problems, problem)
	}
}

// wanderers checks the factions in a table of them, which may be nil, and in those that it leads to.
// Tables with a bare id are the stock ones, and are left unread.
func (c *checker) wanderers(at *tree.Mark, table *catalog.EncounterTable, seen map[*catalog.EncounterTable]bool) {
	if table == nil || seen[table] {
		return
	}
	seen[table] = true
	for _, row := range table.Rows {
		if id := row.Value.Faction; id != "" {
			c.aboutCast(at, FactionAttitude, id)
		}
		if strings.Contains(row.Value.Table, "/") {
			c.wanderers(at, c.catalog.Encounters(row.Value.Table), seen)
		}
	}
}

func (c *checker) people() {
	seen := map[*catalog.EncounterTable]bool{}
	for _, d := range c.adventure.Dungeons {
		for _, l := range d.Levels {
			if c.where = "the wanderers of " + d.ID; l.Wandering != nil {
				c.wanderers(&l.Mark, l.Wandering.Own, seen)
			}
		}
	}
	if r := c.adventure.Region; r != nil {
		terrains := map[*catalog.Terrain]bool{}
		for _, terrain := range r.Terrain {
			if !terrains[terrain] && strings.Contains(terrain.Encounters, "/") {
				c.where = "the wanderers of " + terrain.ID
				c.wanderers(&r.Mark, c.catalog.Encounters(terrain.Encounters), seen)
			}
			terrains[terrain] = true
		}
	}
	for _, p := range c.adventure.Cast.People {
		c.where = "person " + p.ID
		c.terms(p.Terms, false)
		for _, t := range p.Topics {
			c.where = "topic " + p.ID + "." + t.ID
			c.terms(t.Terms, true)
			for _, id := range t.Outcome.Reveals {
				if problem := c.adventure.CheckRevealed(tree.Place{}, id); problem != nil {
					c.problems = append(c.problems, c.problem(&t.Mark, "%s", problem.Message).Hint(problem.Suggestion))
				}
			}
		}
	}
}

func (c *checker) terms(terms Terms, mayConsume bool) {
	for i, condition := range slices.Concat(terms.Requires, terms.Unless) {
		if c.condition(condition); condition.Consumes && (!mayConsume || i >= len(terms.Requires)) {
			c.fault(&condition.Mark, "only what a gate or a topic requires can consume an item")
		}
	}
}
