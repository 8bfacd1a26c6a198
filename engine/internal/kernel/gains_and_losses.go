package kernel

import (
	"slices"

	"github.com/osr/osr/engine/catalog"
	"github.com/osr/osr/engine/dice"
	"github.com/osr/osr/engine/event"
)

// change makes a lasting gain, or with a negative sign a loss.
func (w *World) change(change *catalog.Change, sign int, m *Moment) {
	if change == nil {
		return
	}
	w.grown = w.grown || sign > 0
	w.Spend(20 + (len(change.Item)+len(change.Spell))*(10+len(m.Target.Inventory.Items)+len(m.Target.Memorized)))
	c, stream := m.Target, w.Dice.OfPack(m.Origin.Pack)
	roll := func(amount dice.Expr) int {
		total, _ := w.RollFor(m.Origin, amount, stream)
		return max(total, 0)
	}
	coins := event.Coins{PP: roll(change.PP), GP: roll(change.GP), EP: roll(change.EP), SP: roll(change.SP), CP: roll(change.CP)}
	if sign > 0 {
		w.gainGoods(c, coins, change.Item)
	} else {
		w.loseGoods(c, coins, change.Item, stream)
	}
	if change.Valuable != nil && sign > 0 {
		w.Acquire(c, w.prize(change.Valuable, m), "grant")
	}
	if def := w.Catalog.Holding(change.Holding); def != nil && sign > 0 {
		here, _ := w.Scene.Site()
		w.Found(def, &Holding{OwnerID: string(idOf(w.Party.Member(c.ID))), Site: here, Count: 1})
	}
	if xp := roll(change.XP); xp > 0 && c.class != nil && sign > 0 {
		w.AwardXP(c, xp)
	} else if xp > 0 && c.class != nil {
		w.adjust(c, "xp", &c.XP, max(c.XP-xp, 0))
	}
	if hp := sign * roll(change.MaxHP); hp != 0 {
		w.adjust(c, "max_hp", &c.MaxHP, min(max(c.MaxHP+hp, 1), 1_000_000))
		if c.Alive() {
			c.HP = min(c.HP+max(hp, 0), c.MaxHP)
		}
		w.reportHP(c)
	}
	w.adjust(c, "age", &c.Age, min(max(c.Age+sign*roll(change.Age), -1_000_000), 1_000_000))
	for i, amount := range [...]dice.Expr{change.STR, change.INT, change.WIS, change.DEX, change.CON, change.CHA} {
		if score := c.Scores.Of(catalog.AllScores[i]); c.class != nil {
			w.adjust(c, string(catalog.AllScores[i]), score, min(max(*score+sign*roll(amount), 3), 18))
		}
	}
	for _, id := range change.Spell {
		held := slices.IndexFunc(c.Memorized, func(p event.PreparedSpell) bool { return p.SpellID == id })
		if sign > 0 {
			c.Memorized = append(c.Memorized, event.PreparedSpell{SpellID: id})
			w.Emit(&event.SpellsMemorized{Header: c.private(), CasterID: c.ID, Prepared: slices.Clone(c.Memorized)})
		} else if held >= 0 {
			w.forget(c, held)
		}
	}
}

// prize rolls a valuable, which is sold as jewellery is.
func (w *World) prize(p *catalog.Prize, m *Moment) Loot {
	w.Spend(itemSteps)
	gp, _ := w.RollFor(m.Origin, p.GP, w.Dice.OfPack(m.Origin.Pack))
	return Loot{Valuables: []*Valuable{{ID: w.NewID("valuable"), Kind: "jewellery", Name: p.Name, GP: max(gp, 0), Weight: p.Weight}}}
}

func (w *World) adjust(c *Creature, what string, figure *int, value int) {
	if amount := value - *figure; amount != 0 {
		*figure = value
		w.changes++
		w.Emit(&event.CreatureAdjusted{Header: c.private(), TargetID: c.ID, What: what, Amount: amount})
	}
}

// private returns a header that hides an event from players unless it is about one of them.
func (c *Creature) private() event.Header {
	if c.Kind == Character {
		return event.Header{}
	}
	return event.Header{Visibility: event.Referee}
}

func heldItem(ref catalog.ItemRef) *Item {
	if ref.Held == nil {
		return nil
	}
	item, _ := ref.Held.Ref.(*Item)
	return item
}

func (w *World) gainGoods(c *Creature, coins event.Coins, refs []catalog.ItemRef) {
	loot := Loot{Coins: coins}
	for _, ref := range refs {
		if item := heldItem(ref); item != nil {
			if holder := w.HolderOf(item); holder != nil {
				item = w.TakeUnit(holder, item)
				w.reportLoss(holder, Loot{Items: []*Item{item}})
			}
			loot.Items = append(loot.Items, item.unit())
		} else if def := w.Catalog.Item(ref.ID); def != nil {
			loot.Items = append(loot.Items, w.NewItem(def, 1))
		}
	}
	if loot.Empty() {
		return
	}
	gained := &event.ItemAcquired{Header: c.private(), CharacterID: c.ID, Goods: loot.Goods(), Origin: "grant"}
	c.Inventory.Merge(loot)
	w.Stow(c, Loot{}) // for its limit on the pack
	w.changes++
	w.Emit(gained)
}

func (w *World) loseGoods(c *Creature, coins event.Coins, refs []catalog.ItemRef, stream *dice.Stream) {
	before := c.Inventory.Coins
	Pay(&c.Inventory.Coins, min(coins.WorthCP(), before.WorthCP()))
	lost := Loot{Coins: coins}
	if coins.WorthCP() >= before.WorthCP() {
		lost.Coins = before
	}
	for _, ref := range refs {
		item, owned := heldItem(ref), slices.Collect(c.Inventory.All)
		if item == nil && ref.ID != "" {
			item = c.Inventory.FindLike(func(i *Item) bool { return i.TemplateID == ref.ID })
		} else if item == nil && len(owned) > 0 {
			item = owned[stream.Below(len(owned))]
		}
		if slices.Contains(owned, item) {
			lost.Items = append(lost.Items, w.takeOneOf(c, item))
		}
	}
	w.reportLoss(c, lost)
}

func (w *World) reportLoss(c *Creature, lost Loot) {
	if !lost.Empty() {
		w.changes++
		w.Emit(&event.ItemsRemoved{Header: c.private(), CharacterID: c.ID, Goods: lost.Goods()})
	}
}
