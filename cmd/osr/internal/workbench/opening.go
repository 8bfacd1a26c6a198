package workbench

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/osr/osr/engine/catalog"
	"github.com/osr/osr/engine/crawl"
	"github.com/osr/osr/engine/event"
	"github.com/osr/osr/engine/session"
)

// A choice is something that the hero can do. Outside battle it is a command,
// and its declaration only says which.
type choice struct {
	crawl.Declaration
	command crawl.Command
	label   string
}

// choices lists the spells, items and actions that the players are offered for the hero.
func (k *take) choices() (choices []choice, err error) {
	actions, err := k.Session().Actions(event.Player)
	for _, action := range actions {
		for _, member := range action.Members {
			for _, offer := range member.Offers {
				choices = append(choices, choice{Declaration: offer.Declaration, label: "Hero: " + offer.Label})
			}
		}
		for _, offer := range action.Offers {
			choices = append(choices, choice{k.declarationOf(offer.Command), offer.Command, offer.Label})
		}
	}
	return slices.DeleteFunc(choices, func(c choice) bool { return c.CharacterID != k.heroID }), session.Unveil(err)
}

func (k *take) declarationOf(command crawl.Command) crawl.Declaration {
	switch c := command.(type) {
	case crawl.CastSpell:
		return crawl.Declaration{CharacterID: c.CharacterID, Action: "cast", SpellID: c.SpellID, SpellMode: c.Mode, Reversed: c.Reversed}
	case crawl.UseItem:
		return crawl.Declaration{CharacterID: c.CharacterID, Action: "use_item", ItemID: c.ItemID, SpellMode: c.Mode}
	case crawl.TakeAction:
		return crawl.Declaration{CharacterID: c.CharacterID, Action: c.Action}
	case crawl.Custom:
		return crawl.Declaration{CharacterID: cmp.Or(c.CharacterID, k.heroID), Action: c.Type}
	}
	return crawl.Declaration{}
}

// open returns the hero's use of the spell, the item or the action.
func (k *take) open() (choice, error) {
	if k.part.calm == "" && !k.Engaged() {
		return choice{}, errors.New("the fight ended before it began")
	}
	wanted := crawl.Declaration{CharacterID: k.heroID, Action: "use_item", SpellMode: k.mode}
	held := k.ItemRefs(k.heroID, k.id)
	switch {
	case k.part.action != nil:
		wanted.Action, wanted.SpellMode = k.part.action.ID, ""
	case k.kind == catalog.Spells:
		wanted.Action, wanted.SpellID, wanted.Reversed = "cast", k.id, k.reversed
		wanted.SpellMode = k.catalog.Spell(k.id).Mode(k.mode, k.reversed).Key
	case held != nil:
		wanted.ItemID = held[0]
	}
	picked, found, err := k.pick(wanted, k.part.power)
	if err == nil && !found {
		err = k.whyNot(wanted)
	}
	return picked, err
}

// followUp returns an action that the entry grants, and that the hero can take and has yet to.
func (k *take) followUp() (choice, bool, error) {
	granted, err := k.Granted(k.heroID)
	if err != nil {
		return choice{}, false, err
	}
	for _, a := range granted {
		owner, _, _ := strings.Cut(a.ID, ".")
		if owner != k.id || a.Key == "dismiss" || k.taken[a.ID] || k.mode != "" && k.part.action != nil {
			continue
		}
		if picked, found, err := k.pick(crawl.Declaration{Action: a.ID}, &a.Power); found || err != nil {
			return picked, found, err
		}
	}
	return choice{}, false, nil
}

// pick finds what is wanted among the choices, aimed at foes if it harms and otherwise at friends.
func (k *take) pick(wanted crawl.Declaration, p *catalog.Power) (picked choice, found bool, err error) {
	choices, err := k.choices()
	choices = slices.DeleteFunc(choices, func(c choice) bool {
		sameUse := c.Action == wanted.Action && c.ItemID == wanted.ItemID && (wanted.SpellMode == "" || c.SpellMode == wanted.SpellMode)
		sameSpell := wanted.SpellID == "" || c.SpellID == wanted.SpellID && c.Reversed == wanted.Reversed
		if slices.Contains(c.Options, wanted.Action) {
			return false
		}
		return !sameUse || !sameSpell || p != nil && p.Harms() && p.Target.Kind != "party" && k.part.action == nil && !k.atFoes(c.Declaration)
	})
	if len(choices) == 0 {
		return choice{}, false, err
	}
	return choices[max(slices.IndexFunc(choices, func(c choice) bool { return k.atFoes(c.Declaration) == hostile(p) }), 0)], true, err
}

// hostile guesses whom a power is for. Most that is not plainly kind is for foes.
func hostile(p *catalog.Power) bool {
	return p == nil || p.Harms() || p.Target.Side == "foes" || p.Target.Side == "" && p.Range != catalog.Touch && p.Heal == nil && p.Cure == nil && !p.Revive
}

func (k *take) atFoes(d crawl.Declaration) bool {
	return k.IsFoe(d.TargetGroupID) || d.TargetGroupID == "" && len(d.Targets) > 0 && k.IsFoe(d.Targets[0])
}

func (k *take) whyNot(d crawl.Declaration) error {
	everyone := k.Standings()
	foe := everyone[len(everyone)-1]
	switch p := k.part.power; {
	case k.part.action != nil && k.part.action.Option:
		d.Action, d.Options, d.Targets = "attack", []string{d.Action}, []string{foe.ID}
	case p == nil, p.Target.Kind == "self", p.Target.Kind == "party":
	case p.Target.Kind == "cell", p.Target.Kind == "edge":
		return fmt.Errorf("%s can be aimed at no %s in this scene; set a scene for it in a test", k.id, p.Target.Kind)
	case hostile(p):
		d.Targets = []string{foe.ID}
	default:
		d.Targets = []string{k.heroID}
	}
	var refusal *event.Rejection
	var err error
	if k.Engaged() {
		refusal, err = k.CheckDeclaration(d)
	} else if k.kind == catalog.Commands {
		result, _ := k.Session().Preview(event.Player, crawl.Custom{Type: k.id, CharacterID: k.heroID}) // an error leaves no reason to give
		if len(result.Rejections) > 0 {
			return fmt.Errorf("%s cannot be used in this scene: %s Set one for it in a test", k.id, k.Session().Explain(result.Rejections[0]))
		}
	}
	if refusal == nil {
		return cmp.Or(err, fmt.Errorf("%s cannot be used in this scene; set a scene for it in a test", k.id))
	}
	return fmt.Errorf("%s cannot be used in this scene: %s Change it with --vs or --distance, or set one in a test", k.id, k.Session().Explain(refusal))
}
