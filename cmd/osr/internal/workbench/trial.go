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
	"github.com/osr/osr/engine/pack"
	"github.com/osr/osr/engine/pack/tree"
	"github.com/osr/osr/engine/stage"
)

const usualRounds = 3

// A trial is a short fight that is staged around one entry.
type trial struct {
	*tryFlags
	catalog  *catalog.Catalog
	ruleset  catalog.Ruleset
	kind     catalog.Kind
	id       string
	foes     []stage.Foes
	naturals map[string][]int
}

// A take is one playing of a trial.
type take struct {
	*trial
	*stage.Scene
	part   part
	heroID string
	taken  map[string]bool // the actions that the hero has taken
}

func (t *trial) run(out io.Writer) error {
	err := t.playFirst(out)
	if _, traits, _ := t.borne(); traits == nil || err == nil || !strings.Contains(err.Error(), ".lua:") {
		return err
	}
	var problems tree.Problems
	problems.Add(err)
	return append(problems, &tree.Problem{Message: "here the hero has " + t.id, Suggestion: "if it is meant for a monster or an item, try that"})
}

// playFirst plays the first part that a hero can.
func (t *trial) playFirst(out io.Writer) error {
	parts, err := t.parts()
	if err != nil {
		return err
	}
	if t.kind == catalog.Rules {
		if err := t.ruleset.Set(t.catalog, t.id, "true"); err != nil {
			return err
		}
	}
	var unplayable error // in the likeliest setting
	for _, p := range parts {
		if err := t.rehearse(p); err != nil {
			if p.calm == parts[0].calm {
				unplayable = err
			}
			continue
		}
		if err = t.play(p, out, false); err != nil {
			// A game with loaded dice cannot be rolled back, which may hide the cause unless it is saved at each step.
			return cmp.Or(t.play(p, io.Discard, true), err)
		}
		return nil
	}
	return unplayable
}

// stage brings a hero and a companion face to face with the foes, or for a calm part to its setting.
func (t *trial) stage(p part, reloads bool) (*take, error) {
	scene, err := stage.New(t.catalog)
	if err != nil {
		return nil, err
	}
	if _, adventure := t.setting(p); adventure != nil {
		if err := scene.Stage(adventure); err != nil {
			return nil, err
		}
	}
	scene.Rules, scene.Seed, scene.Reloads = t.ruleset, t.seed.Get(), reloads
	k := &take{trial: t, Scene: scene, part: p, taken: map[string]bool{}}
	companion := t.soldier("Companion", p.sheet.Level)
	if p.opens || t.kind == catalog.Items { // so that healing shows
		p.sheet.CurrentHP, companion.CurrentHP = new(p.sheet.MaxHP*2/3), new(companion.MaxHP*2/3)
	}
	if k.heroID, err = k.Character(k.Supplied(p.sheet)); err != nil {
		return nil, err
	}
	companionID, err := k.Character(k.Supplied(companion))
	if err != nil {
		return nil, err
	}
	if err = k.equip(companionID); err != nil || p.calm == crawl.Town {
		return k, err
	}
	if p.calm != "" {
		return k, k.Enter()
	}
	for _, foes := range k.groups() {
		if foes.Distance = t.feet(p); err == nil {
			_, err = k.Meet(foes)
		}
	}
	return k, err
}

// equip gives the hero what it is to bear and tells it what its items are, and gives the companion light to read a scroll by.
func (k *take) equip(companionID string) error {
	origin, lantern := &catalog.Entry{ID: "light", Name: "Light", Pack: pack.Stock}, new(catalog.Effect)
	if _, err := k.Catalog.Bind(origin, catalog.Value(nil).With("light", tree.Int(nearFeet)), &lantern); err != nil {
		return err
	}
	borne, _, err := k.borne()
	if err == nil {
		err = errors.Join(k.Identify(k.heroID), k.Bestow(companionID, lantern, origin))
	}
	if err == nil && borne != nil && !k.part.terrain {
		err = k.Bestow(k.heroID, borne, k.entry())
	}
	return err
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

func (k *take) groups() []stage.Foes {
	switch named := func(foes stage.Foes) bool { return foes.Monster == k.id }; {
	case k.kind == catalog.Monsters && !slices.ContainsFunc(k.foes, named):
		return append([]stage.Foes{{Monster: k.id}}, k.foes...)
	case k.foes == nil:
		return []stage.Foes{{Monster: k.anyFoe(k.part), Count: 2}}
	}
	return k.foes
}

func (t *trial) play(p part, out io.Writer, reloads bool) error {
	k, err := t.stage(p, reloads)
	if err != nil {
		return err
	}
	story := newNarrator(out, k.Scene)
	setting, _ := t.setting(p)
	perform := k.fight
	if p.calm != "" {
		perform = k.stroll
	}
	story.rollCall(fmt.Sprintf("%s, with --seed %s. %s", t.entry().Name, k.Seed, setting))
	k.Dice = maps.Clone(t.naturals)
	if err := perform(story); err != nil {
		return err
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
	if _, traits, _ := t.borne(); traits != nil {
		return !p.opens && p.calm == "" && traits.Hooks != nil
	}
	return t.kind == catalog.Rules
}
