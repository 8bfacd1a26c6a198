package pack

import (
	"maps"
	"slices"

	"github.com/osr/osr/engine/catalog"
	"github.com/osr/osr/engine/internal/kernel"
	"github.com/osr/osr/engine/pack/tree"
)

// engineWords are those that the rules themselves answer to.
var engineWords = slices.Concat(
	kernel.Marks(0).Names(), catalog.ItemKind(0).Names(), catalog.Skill("").Choices(), catalog.Score("").Choices(),
	catalog.SaveCategory("").Choices(), catalog.Alignment("").Choices(),
	[]string{
		"any", "anything", "character", "npc", "monster", "person", "human", "caster", "arcane", "divine", "other_alignment",
		"small", "medium", "large", "huge", "edged", "unarmed", "misc", "potion", "rod", "staff", "wand", "scroll", "sword",
		"natural", "regeneration", "basic", "detailed", "curse", "healing", "undead", "under_orders", "wandering", "keyed", "lair", "placed", "returning", "close", "retreat", "fighting_withdrawal",
		"turn_undead", "tinder", "flame", "trap_spring", "resting", "party", "monsters", "turn", "night", "day",
		"expired", "released", "dispelled", "cured", "victory", "defeat", "fled", "cast", "move", "hold", "hide", "use_item", "give_item",
	},
)

var wordKinds = []catalog.Kind{
	catalog.Tags, catalog.Conditions, catalog.DamageTypes, catalog.Monsters, catalog.Classes, catalog.Items, catalog.Spells,
	catalog.Abilities, catalog.Effects, catalog.Options, catalog.Rules, catalog.Tables, catalog.Actions, catalog.Commands, catalog.Terrains,
	catalog.Holdings,
}

// learnWords notes the tags, races and effect kinds that an entry brings in.
func (l *Library) learnWords(n *tree.Node) {
	n.Find(func(field *tree.Node) bool {
		if field.Key == "tags" || field.Key == "race" || field.Key == "kind" {
			field.Find(func(word *tree.Node) bool {
				l.words[tree.Normal(word.Text)] = word.Is(tree.Text)
				return false
			})
		}
		return false
	})
}

func (l *Library) declared(word string) bool {
	return slices.Contains(engineWords, word) || slices.ContainsFunc(wordKinds, func(kind catalog.Kind) bool {
		return l.exact(kind, word) != nil
	})
}

// knows returns a name as only, except and is compare it, and whether anything has that name.
func (l *Library) knows(name string) (word string, known bool) {
	if l.declared(name) {
		return name, true
	}
	word = tree.Normal(name)
	known = l.declared(word) || slices.ContainsFunc(wordKinds, func(kind catalog.Kind) bool { return len(l.candidates(kind, word, "", nil)) > 0 })
	for ancestor := l; ancestor != nil; ancestor = ancestor.parent {
		known = known || ancestor.words[word]
	}
	return word, known || l.coined(word) || l.namesTime(word)
}

// Word returns a name as only, except and is compare it, or a problem if nothing has that name.
func (l *Library) Word(n *tree.Node) (string, *tree.Problem) {
	word, known := l.knows(n.Text)
	if known {
		return word, nil
	}
	choices := slices.Concat(engineWords, slices.Sorted(maps.Keys(l.words)))
	for _, kind := range wordKinds {
		choices = append(choices, l.IDs(kind)...)
	}
	return word, n.At.Problem("nothing has the id or tag %s", n.Describe()).Hint(tree.Suggest(word, choices))
}

// tag takes a new word as a declaration, unless it looks like a slip for an old one.
func (l *Library) tag(n *tree.Node) (string, *tree.Problem) {
	word := tree.Normal(n.Scalar())
	if l.declared(n.Text) {
		return n.Text, nil
	} else if l.declared(word) {
		return word, nil
	}
	old := slices.DeleteFunc(slices.Clone(l.IDs(catalog.Tags)), func(id string) bool { return l.exact(catalog.Tags, id).givesWay() })
	if near := tree.Nearest(word, slices.Concat(old, catalog.ItemKind(0).Names(), []string{"person", "undead"})); near != "" && len(word) > 4 {
		return word, n.At.Problem("the tag %q is new, and very like %q", word, near).Hint("correct it, or declare it in tags.toml")
	}
	return word, nil
}
