package play

import (
	"fmt"
	"reflect"
	"slices"
	"strings"

	"github.com/osr/osr/engine/catalog"
	"github.com/osr/osr/engine/crawl"
	"github.com/osr/osr/engine/internal/battle"
	"github.com/osr/osr/engine/internal/kernel"
)

// A declarer gathers what one member can declare.
type declarer struct {
	*lister
	fighter *battle.Fighter
	stance  string // the same for fighters who can reach the same creatures
	offers  []crawl.DeclarationOffer
}

func (l *lister) battle() {
	e := l.saved.Encounter
	var round crawl.ResolveBattleRound
	var members []crawl.MemberOffers
	for _, usual := range e.Orders(nil) {
		offers := l.declarations(e.Fighter(usual.CharacterID), usual)
		members, round.Declarations = append(members, offers), append(round.Declarations, offers.Offers[0].Declaration)
	}
	if l.try(round, "Fight a round") {
		l.actions[0].Members = members
		for _, f := range e.Commanded() {
			l.actions[0].Allies = append(l.actions[0].Allies, l.declarations(f, e.Suggest(f)))
		}
	}
}

func (l *lister) declarations(f *battle.Fighter, usual crawl.Declaration) crawl.MemberOffers {
	d := declarer{lister: l, fighter: f, stance: fmt.Sprint(f.Position, f.HeldBy, l.saved.Encounter.InFrontRank(f))}
	if !f.Can(catalog.StandingGround) { // any other order would be accepted, and come to nothing
		if d.try(crawl.Declaration{Action: "move", Move: "retreat"}, "run away") || d.try(crawl.Declaration{Action: "hold"}, "cower") {
			return crawl.MemberOffers{CharacterID: f.ID, Offers: d.offers}
		}
	}
	d.attacks()
	d.magic()
	d.others(usual)
	d.pickedAttacks(usual)
	d.weighRisks()
	d.suggest(usual)
	return crawl.MemberOffers{CharacterID: f.ID, Offers: d.offers}
}

func (d *declarer) try(declaration crawl.Declaration, format string, args ...any) bool {
	declaration.CharacterID = d.fighter.ID
	if !d.passes(declaration) {
		return false
	}
	d.offers = append(d.offers, crawl.DeclarationOffer{Label: fmt.Sprintf(format, args...), Declaration: declaration})
	return true
}

func (d *declarer) passes(declaration crawl.Declaration) bool {
	return d.saved.Encounter.CheckDeclaration(declaration) == nil
}

func (d *declarer) tryWay(w way, declaration crawl.Declaration, prefix string) {
	if w.crowd != nil {
		d.offerFan(crawl.DeclarationOffer{Declaration: declaration, OpenArgs: w.open}, w.fan(prefix, d.fighter.ID))
	} else if d.try(declaration, "%s%s", prefix, w.label) {
		d.offers[len(d.offers)-1].OpenArgs = w.open
	}
}

// suggest moves the policy's choice to the front, adding it if need be.
func (d *declarer) suggest(choice crawl.Declaration) {
	i := slices.IndexFunc(d.offers, func(offer crawl.DeclarationOffer) bool {
		return offer.Variants == nil && reflect.DeepEqual(offer.Declaration, choice)
	})
	if i < 0 {
		label := strings.TrimSpace(spaced(choice.Action) + " " + d.name("spell", choice.SpellID))
		if choice.Targets != nil && choice.Action != "attack" {
			label += " on"
		}
		if choice.Targets != nil {
			label += " " + d.creatureLabel(d.World.Creature(choice.Targets[0]))
		}
		i, d.offers = len(d.offers), append(d.offers, crawl.DeclarationOffer{Label: label, Declaration: choice})
	}
	d.offers = slices.Concat(d.offers[i:i+1], d.offers[:i], d.offers[i+1:])
}

func (d *declarer) attacks() {
	weapons := slices.DeleteFunc(distinct(d.fighter.Inventory.Wielded), func(item *kernel.Item) bool {
		return !item.Template().Has(catalog.Melee|catalog.Missile) || !item.Known() && item.Template().Magic == "staff"
	})
	for _, group := range d.saved.Encounter.Groups {
		if group.Side == kernel.PartySide {
			continue
		}
		foes := d.groupLabel(group, d.name("", group.ID))
		if group.Living() == 1 && len(group.Fighters()) > 1 && foes == group.LabelPlural {
			foes = "the last " + group.Label
		}
		for _, weapon := range weapons {
			d.attack(crawl.Declaration{Action: "attack", TargetGroupID: group.ID, WeaponID: weapon.Ref()}, foes+" with "+d.label(weapon))
		}
		if !slices.ContainsFunc(weapons, func(item *kernel.Item) bool { return item.Template().Has(catalog.Melee) }) {
			d.attack(crawl.Declaration{Action: "attack", TargetGroupID: group.ID}, foes)
		}
		for _, item := range distinct(slices.Collect(d.fighter.Inventory.All)) {
			if item.Known() && item.Template().Has(catalog.Splash) {
				d.try(crawl.Declaration{Action: "use_item", ItemID: item.Ref(), TargetGroupID: group.ID}, "throw %s at %s", d.label(item), foes)
			}
		}
		d.try(crawl.Declaration{Action: "move", Move: "close", TargetGroupID: group.ID}, "close on %s", foes)
	}
}

// pickedAttacks aims the usual attack at each foe by name.
func (d *declarer) pickedAttacks(usual crawl.Declaration) {
	foes := d.targets(crowdKey{side: d.fighter.Side.Other(), count: 1})
	if usual.Action != "attack" || len(foes) < 2 {
		return
	}
	kind := "attack " + usual.Move
	if weapon := d.fighter.Inventory.Find(usual.WeaponID); weapon != nil {
		kind += weapon.TemplateID
	}
	usual.TargetGroupID = ""
	d.tryEach(usual, fan{kind: kind, among: foes, before: "attack only "})
}

func (d *declarer) attack(attack crawl.Declaration, whom string) {
	closing, withdrawing, stab := attack, attack, attack
	closing.Move, withdrawing.Move, stab.BackStab = "close", "fighting_withdrawal", true
	attack.CharacterID = d.fighter.ID
	standing := whom
	if d.saved.Encounter.Throws(attack) {
		standing += ", thrown"
	}
	inReach := d.try(attack, "attack %s", standing)
	if inReach {
		d.try(withdrawing, "attack %s, then step back", standing)
	}
	weapon := d.fighter.Inventory.Find(attack.WeaponID)
	shoots := inReach && weapon != nil && !weapon.Template().Has(catalog.Melee) // closing would lose the shot
	if !shoots && !d.saved.Encounter.InMelee(d.fighter) {
		d.try(closing, "close and attack %s", whom)
	}
	if !d.try(stab, "back-stab %s", whom) {
		stab.Move = "close"
		d.try(stab, "close and back-stab %s", whom)
	}
}

func (w way) declaration(action string) crawl.Declaration {
	return crawl.Declaration{Action: action, SpellID: w.spellID, SpellMode: w.mode, Reversed: w.reversed, TargetGroupID: w.groupID, Targets: w.targets, Args: w.args}
}

func (d *declarer) magic() {
	for _, way := range d.waysToCast(d.fighter.Creature) {
		d.tryWay(way, way.declaration("cast"), "")
	}
	d.try(crawl.Declaration{Action: "turn_undead"}, "turn the undead")
	for _, item := range distinct(slices.Collect(d.fighter.Inventory.All)) {
		if item.ID == "" {
			continue
		}
		for _, way := range d.waysToUse(d.fighter.Creature, item) {
			use := way.declaration("use_item")
			use.ItemID, use.Experiment = item.ID, !item.Known()
			d.tryWay(way, use, "")
		}
	}
}

func (d *declarer) others(usual crawl.Declaration) {
	d.try(crawl.Declaration{Action: "hold"}, "hold")
	d.try(crawl.Declaration{Action: "hide"}, "hide in the shadows")
	d.try(crawl.Declaration{Action: "move", Move: "fighting_withdrawal"}, "give ground")
	d.try(crawl.Declaration{Action: "move", Move: "retreat"}, "retreat")
	if d.replacements == nil {
		d.replacements = d.variantsOf(d.World.Party, func(id string) crawl.Named { return crawl.Named{ReplacementID: id} })
	}
	d.tryEach(crawl.Declaration{Action: "move", Move: "fighting_withdrawal"}, fan{kind: "swap", among: d.replacements, before: "swap places with "})
	for _, item := range distinct(d.fighter.Inventory.Items) {
		d.offerFan(crawl.DeclarationOffer{Declaration: crawl.Declaration{Action: "give_item", ItemID: item.Ref()}},
			fan{kind: "give", among: d.targets(crowdKey{side: kernel.PartySide, count: 1}), before: "give " + d.label(item) + " to "})
	}
	actions := d.granted(d.fighter.Creature)
	for _, id := range d.World.Catalog.IDs(catalog.Actions) {
		actions = append(actions, d.World.Catalog.Action(id))
	}
	for _, action := range actions {
		if action.OfferedAgainst != nil && !d.faces(action.OfferedAgainst) {
			continue
		}
		for _, way := range d.waysToAim(d.fighter.Creature, &action.Power, kernel.LevelOf(action, d.fighter.Creature), strings.ToLower(action.Name)) {
			if added := way.declaration(action.ID); !action.Option {
				d.tryWay(way, added, "")
			} else if usual.Options, usual.Args = []string{action.ID}, way.args; usual.Action == "attack" {
				d.tryWay(way, usual, "attack, with ")
			}
		}
	}
}

// faces reports whether a foe can be seen to be one of some things. One in disguise cannot.
func (d *declarer) faces(words []string) bool {
	e := d.saved.Encounter
	return slices.ContainsFunc(e.FoeLine, func(f *battle.Fighter) bool {
		return f.Alive() && !f.Gone && e.Visible(f) && f.Guise() == "" && slices.ContainsFunc(words, f.Is)
	})
}
