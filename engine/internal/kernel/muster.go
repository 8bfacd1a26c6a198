package kernel

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"github.com/osr/osr/engine/catalog"
)

// Muster makes the party of a new game. It is called outside Record.
func (w *World) Muster(members []catalog.Sheet) error {
	return w.MusterWith(members, &catalog.Company{})
}

// MusterWith is [World.Muster] for a party that may come from another game. Its clock goes on from that one's.
func (w *World) MusterWith(members []catalog.Sheet, company *catalog.Company) (err error) {
	_, failure := w.Record(func() { err = (&arrival{w: w}).muster(members, company) })
	return cmp.Or(err, failure)
}

func (a *arrival) muster(members []catalog.Sheet, company *catalog.Company) error {
	w, shared := a.w, sharedMemory{}
	ids := a.reserve(members)
	if company.Memory != "" {
		if _, err := open(a, company.Memory, &shared); err != nil || shared.Round < 0 || shared.Round > farBelowOverflow || slices.Contains(shared.Aside, nil) {
			return fmt.Errorf("memory: %w", errDamaged)
		}
		w.Ledger.Now, w.uses, w.aside = shared.Round, shared.Uses, shared.Aside
		if err := w.bringDating(shared.Dating); err != nil {
			return fmt.Errorf("memory: %w", err)
		}
	}
	for i := range members {
		member, err := a.fromSheet(&members[i])
		if err != nil {
			return fmt.Errorf("member %d (%s): %w", i+1, members[i].Name, err)
		}
		if ids != nil {
			member.ID = ids[i]
		}
		w.Join(member)
	}
	for id, state := range shared.States {
		store(&w.states, id, state) // over what the members' coming has set up
	}
	if err := w.admitHoldings(&shared); err != nil {
		return fmt.Errorf("holdings: %w", err)
	}
	for i, ally := range company.Allies {
		if err := a.admitAlly(ally); err != nil {
			return fmt.Errorf("ally %d (%.60s): %w", i+1, ally.Name, err)
		}
	}
	return nil
}

// reserve numbers the members in their order, before anything sealed can name one.
func (a *arrival) reserve(members []catalog.Sheet) (ids []string) {
	if !slices.ContainsFunc(members, func(s catalog.Sheet) bool { return s.Sealed != "" || s.Magic != nil }) {
		return nil
	}
	for i := range members {
		ids = append(ids, a.w.NewID(string(Character)))
		var kept keepsake
		if _, err := peek(members[i].Sealed, &kept); err == nil && kept.Creature != nil && a.ids[foreignID{kept.stamp, kept.Creature.ID}] == "" {
			store(&a.ids, foreignID{kept.stamp, kept.Creature.ID}, ids[i])
		}
	}
	return ids
}

func (a *arrival) openKeepsake(sealed string) (*keepsake, error) {
	kept := new(keepsake)
	ahead, err := open(a, sealed, kept)
	if err != nil || kept.Creature == nil || slices.Contains(kept.Effects, nil) || a.w.checkIssued(kept.Creature.ID) != nil {
		return nil, errDamaged
	}
	c := kept.Creature
	if c.LastDamaged = max(c.LastDamaged+int(ahead), 0); c.Death != nil {
		c.Death.Round += int(ahead)
	}
	for _, e := range kept.Effects {
		if e.Attached = min(e.Attached+ahead, a.w.Ledger.Now); e.Expires != 0 {
			e.Expires = max(e.Expires+ahead, 1)
		}
		if e.Target != c.ID && !isMark(e.Target) || a.w.checkIssued(e.ID) != nil {
			return nil, errDamaged
		}
		if e.Def, err = a.w.Catalog.Effect(e.Ref); err != nil {
			return nil, err
		}
	}
	for _, held := range c.Conditions {
		if a.w.Catalog.Condition(held.Name) == nil {
			return nil, fmt.Errorf("no loaded pack has the condition %q", held.Name)
		}
	}
	return kept, nil
}

// takeRest adds what a sheet has sealed. Where the two differ, the sheet has been edited, and it wins.
func (a *arrival) takeRest(c *Creature, sealed string) error {
	kept, err := a.openKeepsake(sealed)
	if err != nil {
		return fmt.Errorf("sealed: %w", err)
	}
	was := kept.Creature
	c.ID, c.Age, c.LastDamaged, c.CarryingTreasure = was.ID, was.Age, was.LastDamaged, was.CarryingTreasure
	c.Service, c.SavingsCP = was.Service, was.SavingsCP
	if err := c.checkService(); err != nil {
		return fmt.Errorf("sealed: %w", err)
	}
	store(&a.w.arriving, c, kept)
	c.Unhealable, c.DaysWithoutFood, c.DaysWithoutWater = min(was.Unhealable, c.MaxHP-c.HP), was.DaysWithoutFood, was.DaysWithoutWater
	if !c.Alive() && !was.Alive() {
		c.Death = was.Death
	}
	for i := range min(len(c.Memorized), len(was.Memorized)) {
		if c.Memorized[i].SpellID == was.Memorized[i].SpellID {
			c.Memorized[i] = was.Memorized[i] // it may be reversed
		}
	}
	was.Conditions = slices.DeleteFunc(was.Conditions, func(held HeldCondition) bool { return held.Name == dead })
	return nil
}

// settleIn gives a creature that has come into play the state, conditions and effects that it brought.
func (w *World) settleIn(c *Creature, kept *keepsake) {
	for _, e := range kept.Effects {
		for _, twin := range c.effects {
			if twin.Ref == e.Ref {
				w.Release(twin) // its coming has started the same one again
			}
		}
	}
	for _, e := range kept.Effects {
		if w.Ledger.Add(e); e.Target == c.ID {
			c.effects = append(c.effects, e)
		}
	}
	if was := kept.Creature; was != c {
		c.Conditions = append(c.Conditions, was.Conditions...)
		for id, state := range was.State {
			store(&c.State, id, state)
		}
	}
	w.grown = true
	delete(w.arriving, c)
	c.refresh()
}

func (a *arrival) admitAlly(ally catalog.SealedAlly) error {
	kept, err := a.openKeepsake(ally.Sealed)
	if err != nil {
		return err
	}
	w, c := a.w, kept.Creature
	if err := w.link(c); err != nil {
		return err
	}
	if c.Side != PartySide {
		return errors.New("it is not on the party's side")
	}
	for item := range c.Inventory.All {
		retimeParcels(item, w.Ledger.Now-kept.Round)
	}
	if c.Away != Nowhere {
		c.Away = "" // a new game starts in town, where all meet
	}
	if w.byID[c.ID] = c; c.Away != "" {
		w.absent = append(w.absent, c)
	} else if w.creatures = append(w.creatures, c); c.Kind == Character {
		w.Party = append(w.Party, c)
	}
	w.settleIn(c, kept)
	return nil
}
