package workbench

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"maps"
	"slices"
	"strings"

	"github.com/osr/osr/cmd/osr/internal/cli"
	"github.com/osr/osr/engine/catalog"
	"github.com/osr/osr/engine/crawl"
	"github.com/osr/osr/engine/event"
	"github.com/osr/osr/engine/session"
	"github.com/osr/osr/internal/backstage"
	"github.com/osr/osr/internal/engine/battle"
	"github.com/osr/osr/internal/engine/kernel"
	"github.com/osr/osr/internal/library"
	"github.com/osr/osr/internal/scene"
	"github.com/osr/osr/internal/tree"
)

const usualRounds = 3

// A trial is a short fight that is staged around one entry.
type trial struct {
	*tryFlags
	catalog  *catalog.Catalog
	ruleset  catalog.Ruleset
	kind     catalog.Kind
	id       string
	foes     []scene.Foes
	naturals map[string][]int
}

// A take is one playing of a trial.
type take struct {
	*trial
	*scene.Scene
	part   part
	heroID string
}

func (t *trial) run(out io.Writer) error {
	parts, err := t.parts()
	if err != nil {
		return err
	}
	if t.kind == catalog.Rules {
		if err := t.ruleset.Set(t.catalog, t.id, "true"); err != nil {
			return err
		}
	}
	for _, p := range parts {
		if err = t.rehearse(p); err != nil {
			continue
		}
		if err = t.play(p, out, false); err != nil {
			// A game with loaded dice cannot be rolled back, which may hide the cause unless it is saved at each step.
			return cmp.Or(t.play(p, io.Discard, true), err)
		}
		break
	}
	return err
}

// stage brings a hero and a companion face to face with the foes.
func (t *trial) stage(p part, reloads bool) (*take, error) {
	stage, err := scene.New(t.catalog)
	if err != nil {
		return nil, err
	}
	stage.Rules, stage.Seed, stage.Reloads = t.ruleset, t.seed.Get(), reloads
	k := &take{trial: t, Scene: stage, part: p}
	companion := t.soldier("Companion", p.sheet.Level)
	if p.opens || t.kind == catalog.Items { // so that healing shows
		p.sheet.CurrentHP, companion.CurrentHP = new(p.sheet.MaxHP*2/3), new(companion.MaxHP*2/3)
	}
	if k.heroID, err = k.Character(p.sheet); err != nil {
		return nil, err
	}
	if _, err = k.Character(companion); err != nil {
		return nil, err
	}
	err = k.equip()
	for _, foes := range k.groups() {
		if foes.Distance = t.feet(p); err == nil {
			_, err = k.Meet(foes)
		}
	}
	return k, err
}

// equip tells the hero what its items are, and gives the companion light to read a scroll by.
func (k *take) equip() error {
	origin, lantern := &catalog.Entry{ID: "light", Name: "Light", Pack: library.Stock}, new(catalog.Effect)
	if err := library.Of(k.Catalog).Bind(origin, catalog.Value(nil).With("light", tree.Int(nearFeet)), &lantern); err != nil {
		return err
	}
	return k.Act(func(w *kernel.World) {
		hero, companion := w.Party[0], w.Party[1]
		for item := range hero.Inventory.All {
			w.Identify(hero, item)
		}
		w.Attach(lantern, &kernel.Moment{Origin: origin, Source: companion, Target: companion, Level: 1})
	})
}

// rehearse finds whether a hero can play the part.
func (t *trial) rehearse(p part) error {
	k, err := t.stage(p, true)
	if err == nil && p.opens {
		if err = k.Engage(); err == nil {
			_, err = k.open()
		}
	}
	return err
}

func (k *take) groups() []scene.Foes {
	switch named := func(foes scene.Foes) bool { return foes.Monster == k.id }; {
	case k.kind == catalog.Monsters && !slices.ContainsFunc(k.foes, named):
		return append([]scene.Foes{{Monster: k.id}}, k.foes...)
	case k.foes == nil:
		return []scene.Foes{{Monster: k.anyFoe(k.part), Count: 2}}
	}
	return k.foes
}

// open returns the hero's use of the spell or the item, aimed at foes if it harms and otherwise at friends.
func (k *take) open() (crawl.Declaration, error) {
	e, hero := backstage.Game(k.Session()).Encounter(), k.Creature(k.heroID)
	actions, err := k.Session().Actions(event.Player)
	if err != nil || e == nil {
		return crawl.Declaration{}, cmp.Or(err, errors.New("the fight ended before it began"))
	}
	wanted := crawl.Declaration{CharacterID: hero.ID, Action: "use_item"}
	if k.kind == catalog.Spells {
		wanted.Action, wanted.SpellID, wanted.Reversed = "cast", k.id, k.reversed
		wanted.SpellMode = k.catalog.Spell(k.id).Mode(k.mode, k.reversed).Key
	} else if item := hero.Inventory.FindLike(func(item *kernel.Item) bool { return item.TemplateID == k.id }); item != nil {
		wanted.ItemID = item.Ref()
	}
	var offers []crawl.Declaration
	for _, action := range actions {
		for _, member := range action.Members {
			for _, offer := range member.Offers {
				d := offer.Declaration
				sameSpell := wanted.SpellID == "" || d.SpellID == wanted.SpellID && d.SpellMode == wanted.SpellMode && d.Reversed == wanted.Reversed
				if d.CharacterID == hero.ID && d.Action == wanted.Action && d.ItemID == wanted.ItemID && sameSpell {
					offers = append(offers, d)
				}
			}
		}
	}
	if p := k.part.power; p != nil && p.Harms() && p.Target.Kind != "party" {
		offers = slices.DeleteFunc(offers, func(d crawl.Declaration) bool { return !k.atFoes(e, d) })
	}
	if len(offers) == 0 {
		return wanted, k.whyNot(e, wanted)
	}
	return offers[max(slices.IndexFunc(offers, func(d crawl.Declaration) bool { return k.atFoes(e, d) == k.hostile() }), 0)], nil
}

// hostile guesses whom the opening is for. Most that is not plainly kind is for foes.
func (k *take) hostile() bool {
	p := k.part.power
	return p == nil || p.Harms() || p.Target.Side == "" && p.Range != catalog.Touch && p.Heal == nil && p.Cure == nil && !p.Revive
}

func (k *take) atFoes(e *battle.Encounter, d crawl.Declaration) bool {
	if d.TargetGroupID != "" {
		return e.Group(d.TargetGroupID).Side == kernel.MonsterSide
	}
	return len(d.Targets) > 0 && k.Creature(d.Targets[0]) != nil && k.Creature(d.Targets[0]).Side == kernel.MonsterSide
}

func (k *take) whyNot(e *battle.Encounter, d crawl.Declaration) error {
	if p := k.part.power; p != nil && p.Target.Kind != "self" && p.Target.Kind != "party" {
		aim := k.World().Creatures()[len(k.World().Creatures())-1]
		if d.Targets = []string{aim.ID}; !k.hostile() {
			d.Targets = []string{k.heroID}
		}
	}
	var refusal *event.Rejection
	_, err := k.World().Record(func() { refusal = e.CheckDeclaration(d) })
	if refusal == nil {
		return cmp.Or(err, fmt.Errorf("%s cannot be used in this scene; set a scene for it in a test", k.id))
	}
	return fmt.Errorf("%s cannot be used in this scene: %s Change it with --vs or --distance, or set one in a test", k.id, k.Session().Explain(refusal))
}

func (t *trial) play(p part, out io.Writer, reloads bool) error {
	k, err := t.stage(p, reloads)
	if err != nil {
		return err
	}
	story := newNarrator(out, k.Scene)
	story.rollCall(fmt.Sprintf("%s, with --seed %s. The foes start %d' away.", t.catalog.Entry(t.kind, t.id).Head().Name, k.Seed, t.feet(p)))
	k.Dice = maps.Clone(t.naturals)
	if err := story.tell(k.Engage); err != nil {
		return err
	}
	lasting := len(k.World().Ledger.Effects)
	for round := range cmp.Or(t.rounds, usualRounds) {
		shown := round > 0 && p.opens && t.rounds == 0 && len(k.World().Ledger.Effects) <= lasting
		if shown || backstage.Game(k.Session()).Encounter() == nil {
			break
		}
		if err := k.fight(story, p.opens && round == 0); err != nil {
			return err
		}
	}
	story.rollCall("\nAt the end:")
	if t.needsHooks(p) && !story.ran[t.id] {
		cli.Printf(out, "Nothing in this fight called on %s. Set a scene for it in a test.\n", t.id)
	}
	for _, kind := range slices.Sorted(maps.Keys(k.Dice)) {
		cli.Printf(out, "The dice fixed for %s were never rolled: %s\n", kind, strings.Trim(fmt.Sprint(k.Dice[kind]), "[]"))
	}
	return nil
}

// needsHooks reports whether the entry shows nothing unless one of its hooks runs.
func (t *trial) needsHooks(p part) bool {
	if t.kind == catalog.Items {
		item := t.catalog.Item(t.id)
		return !p.opens && item.Bonus == 0 && !item.Has(catalog.Weapon|catalog.Armour|catalog.Shield)
	}
	return t.kind == catalog.Rules
}

// fight plays a round. In the opening one the companion holds, to leave the stage to the hero.
func (k *take) fight(story *narrator, opening bool) (err error) {
	var declarations []crawl.Declaration
	if e := backstage.Game(k.Session()).Encounter(); opening {
		declarations = make([]crawl.Declaration, 1)
		declarations[0], err = k.open()
	} else {
		_, err = k.World().Record(func() {
			for _, f := range e.Declarers() {
				declarations = append(declarations, e.Suggest(f))
			}
		})
	}
	if err != nil {
		return err
	}
	var result session.Result
	err = story.tell(func() (err error) {
		result, err = k.Round(declarations...)
		return err
	})
	if err == nil && !result.Accepted {
		return errors.New(k.Session().Explain(result.Rejections[0]))
	}
	return err
}
