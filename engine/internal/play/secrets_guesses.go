package play

import (
	"encoding/json"
	"reflect"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/osr/osr/engine/catalog"
	"github.com/osr/osr/engine/crawl"
	"github.com/osr/osr/engine/event"
	"github.com/osr/osr/engine/internal/kernel"
	"github.com/osr/osr/engine/pack/shape"
	"github.com/osr/osr/engine/pack/tree"
)

// A spoiler makes a copy of a command in which each right guess is a wrong one.
type spoiler struct {
	Secrets
	original crawl.Command
	// latest holds the last id that has been met of each kind, as the names tags of the fields give it.
	latest map[string]string
	// masks pairs each letter that has been put at the start of a guess with the one that it replaced.
	masks []string
}

// RefuseGuesses answers a player's command as if each id in it that the players
// could only have guessed were wrong. It returns nil if the guesses do not matter.
// The check is [Game.Check] or [Game.Preview].
func (k Secrets) RefuseGuesses(cmd crawl.Command, check func(crawl.Command) event.Rejections) event.Rejections {
	s := spoiler{Secrets: k, original: cmd, latest: map[string]string{}}
	spoiled := reflect.New(reflect.TypeOf(cmd)).Elem()
	spoiled.Set(reflect.ValueOf(cmd))
	s.visit(spoiled, "")
	if refused := k.refuseWorkings(cmd); refused != nil || s.masks == nil {
		return refused
	}
	cmd = spoiled.Interface().(crawl.Command)
	refused, unmask := k.ScreenRefusals(cmd, check(cmd)), strings.NewReplacer(s.masks...)
	for _, refusal := range refused {
		for key, value := range refusal.Params {
			if text, isText := textOf(value); isText {
				refusal.Params[key] = event.ScalarOf(unmask.Replace(text))
			}
		}
		for _, list := range refusal.Lists {
			for i := range list {
				list[i] = unmask.Replace(list[i])
			}
		}
	}
	return refused
}

func textOf(value event.Scalar) (text string, isText bool) {
	literal, _ := value.MarshalJSON() // it cannot fail
	isText = literal[0] == '"' && json.Unmarshal(literal, &text) == nil
	return text, isText
}

// spoil swaps the first letter of an id for one that the command does not hold,
// so that it can be put back wherever a refusal quotes the id, even in part.
func (s *spoiler) spoil(id string) string {
	_, size := utf8.DecodeRuneInString(id)
	for i := 1; i < len(s.masks); i += 2 {
		if s.masks[i] == id[:size] {
			return s.masks[i-1] + id[size:]
		}
	}
	written, _ := crawl.MarshalCommand(s.original) // it has been validated
	taken := map[rune]bool{}
	for _, letter := range string(written) + strings.Join(s.masks, "") {
		taken[letter] = true
	}
	mask := '\u4e00' // the first of a long run of printable letters
	for taken[mask] || !utf8.ValidRune(mask) {
		mask++
	}
	s.masks = append(s.masks, string(mask), id[:size])
	return string(mask) + id[size:]
}

func (s *spoiler) visit(v reflect.Value, kind string) {
	switch v.Kind() {
	case reflect.String:
		if s.latest[kind] = v.String(); v.Len() > 0 && s.isGuess(kind, v.String()) {
			v.SetString(s.spoil(v.String()))
		}
	case reflect.Slice:
		if v.Len() > 0 {
			v.Set(reflect.AppendSlice(reflect.Zero(v.Type()), v))
		}
		for i := range v.Len() {
			s.visit(v.Index(i), kind)
		}
	case reflect.Struct:
		for _, field := range shape.Fields(v.Type()) {
			s.visit(v.FieldByIndex(field.Index), field.Names)
		}
		if custom, ok := v.Addr().Interface().(*crawl.Custom); ok { // these two have no key of their own
			s.latest["command"] = custom.Type
			s.visit(reflect.ValueOf(&custom.Args).Elem(), "")
		}
	case reflect.Pointer:
		if args, _ := v.Interface().(catalog.Value); args.Is(tree.Table) {
			for _, arg := range args.Items {
				if arg.Is(tree.Text) && (s.concealsTarget(arg.Text) || s.concealsMonster(arg.Text) && s.takesAnyMonster(arg.Key, arg.Text)) {
					args = args.With(arg.Key, tree.String(s.spoil(arg.Text)))
				}
			}
			v.Set(reflect.ValueOf(args))
		}
	}
}

func (s *spoiler) isGuess(kind, id string) bool {
	switch kind {
	case "actor", "creature":
		return s.concealsTarget(id)
	case "item":
		return s.concealsItem(id)
	case "spell":
		return s.concealsSpell(id) && !s.studies(s.World.Catalog.Spell(id))
	case "action":
		grants := s.grantsCalled(id)
		return len(grants) > 0 && !slices.ContainsFunc(grants, s.knowsGrant)
	case "feature":
		return s.level != nil && id != pileID && !s.onLevel().makesOutFeatures()
	}
	return false
}

// studies reports whether the command learns or prepares a spell on the actor's list, as the offers let anyone do.
func (s *spoiler) studies(spell *catalog.Spell) bool {
	switch s.original.(type) {
	case crawl.LearnSpell, crawl.PrepareSpells:
		actor := s.member(s.latest["actor"])
		return actor != nil && actor.Class().SpellLevel(spell) > 0
	}
	return false
}

func (s *spoiler) grantsCalled(id string) []kernel.Grant {
	actor := s.World.Creature(s.latest["actor"])
	if actor == nil {
		return nil
	}
	return slices.DeleteFunc(actor.Grants(), func(grant kernel.Grant) bool { return !slices.Contains(grant.Action.Lineage, id) })
}

// takesAnyMonster reports whether an argument of the power that is being used is a monster, and does not suggest this one.
func (s *spoiler) takesAnyMonster(name, monsterID string) bool {
	cat := s.World.Catalog
	var powers []*catalog.Power
	if spell := cat.Spell(s.latest["spell"]); spell != nil {
		for _, reversed := range [...]bool{false, true} {
			if mode := spell.Mode(s.latest["mode"], reversed); mode != nil {
				powers = append(powers, &mode.Power)
			}
		}
	}
	actions := []*catalog.Action{cat.Command(s.latest["command"]), cat.Action(s.latest["action"])}
	if item := s.World.PartyItem(s.latest["item"]); item != nil {
		actions = append(actions, item.Template().Powers...)
	}
	for _, grant := range s.grantsCalled(s.latest["action"]) {
		actions = append(actions, grant.Action)
	}
	for _, action := range actions {
		if action != nil {
			powers = append(powers, &action.Power)
		}
	}
	return slices.ContainsFunc(powers, func(p *catalog.Power) bool {
		return slices.ContainsFunc(p.Args, func(arg catalog.Arg) bool {
			suggested := arg.Default.Scalar() == monsterID || slices.Contains(slices.Concat(arg.Choices, arg.Samples), monsterID)
			return arg.Name == name && arg.Type == "monster" && !suggested
		})
	})
}
