package battle

import (
	"slices"

	"github.com/osr/osr/engine/catalog"
	"github.com/osr/osr/engine/event"
	"github.com/osr/osr/engine/hook"
	"github.com/osr/osr/engine/internal/kernel"
)

// threatens reports whether f is a foe who has still to be dealt with.
func (f *Fighter) threatens() bool {
	return f.Kind != kernel.Character && f.present() && !f.Petrified()
}

func (f *Fighter) fightsForParty() bool {
	return f.Kind == kernel.Character && f.Alive() && !f.Petrified()
}

// Settle ends a battle that has been decided outside its rounds.
func (e *Encounter) Settle() {
	if e.InBattle && !e.resolving {
		e.decided()
	}
}

// decided is the end check. It reports whether the battle is over.
func (e *Encounter) decided() bool {
	switch {
	case e.over || !e.InBattle:
	case !slices.ContainsFunc(e.PartyLine, (*Fighter).fightsForParty):
		e.endBattle("defeat")
		e.Abandon()
		e.site.Lost()
	case !slices.ContainsFunc(e.FoeLine, (*Fighter).threatens):
		e.endBattle("victory")
		e.End("victory", false)
	default:
		return false
	}
	return true
}

func (e *Encounter) endBattle(result string) {
	e.InBattle, e.MonstersSurprised = false, false
	for f := range e.everyone {
		f.HeldBy, f.Hiding, f.Hidden, f.FiredRound, f.JoinedRound, f.Braced = "", false, false, 0, 0, ""
	}
	e.Round = 0
	e.w.Emit(&event.BattleEnded{Header: kernel.Coded("battle.ended." + result)})
	e.w.Broadcast(hook.OnBattleEnd, result)
}

func (e *Encounter) breakOff() {
	e.endBattle("fled")
	e.flee(true, "", func() { e.End("evaded", false) }, func() {})
}

// Escape takes a stranger out of the encounter at once, as one who has been routed.
func (e *Encounter) Escape(f *Fighter) {
	if f.present() {
		f.Gone, f.Routed, f.HeldBy = true, true, ""
		e.w.Emit(&event.CreatureVanished{TargetID: f.ID})
	}
}

// Quit ends the encounter with no pursuit, as when the party vanishes.
func (e *Encounter) Quit() {
	if e.InBattle && !e.over {
		e.endBattle("fled")
	}
	e.End("evaded", false)
}

// Abandon drops the encounter with no records and no loot, as when the party falls.
func (e *Encounter) Abandon() {
	if !e.over {
		e.over = true
		e.disband()
		e.site.Closed()
	}
}

// End closes the encounter with an outcome. With resolved, its foes count as
// dealt with whatever became of them.
func (e *Encounter) End(outcome string, resolved bool) {
	if e.over {
		return
	}
	e.over = true
	e.w.Broadcast(hook.OnEncounterEnd, outcome)
	if outcome != "evaded" && outcome != "escaped" {
		e.retrieveThrown()
	}
	xp, cleared := e.record()
	if loot := e.loot(); !loot.Empty() {
		e.w.Emit(&event.LootDropped{Goods: loot.Goods()})
		e.w.Scene.Drop(loot)
	}
	if !cleared && !resolved {
		e.site.Remain(e)
	}
	e.disband()
	e.site.Concluded(xp, cleared || resolved)
	e.w.Emit(&event.EncounterEnded{Outcome: outcome})
	e.site.Closed()
	if slices.ContainsFunc(e.w.Absent(), e.w.LiesHere) {
		return // the party cannot take its ease beside a body that may rise
	}
	now := e.w.Now()
	e.site.PassRounds(max(e.Opened+catalog.Turn, (now+catalog.Turn-1)/catalog.Turn*catalog.Turn) - now)
}

// retrieveThrown has those of a party that holds the field pick up the weapons that they threw.
func (e *Encounter) retrieveThrown() {
	for _, f := range e.PartyLine {
		if f.ready() {
			e.w.Retrieve(f.Creature, f.Thrown)
		}
	}
}

// report tells of a foe's defeat, and returns its XP.
func (e *Encounter) report(f *Fighter, outcome string) int {
	defeated := &event.MonsterDefeated{MonsterID: f.ID, TemplateID: f.TemplateID, Outcome: outcome, XP: f.XPWorth()}
	if f.Kind == kernel.NPC {
		defeated.TemplateID = "npc:" + f.ClassID
	}
	e.w.Emit(defeated)
	return defeated.XP
}

func (e *Encounter) record() (xp int, cleared bool) {
	xp, cleared = e.Earned, true
	for f := range e.everyone {
		if f.Kind == kernel.Character || f.Side == kernel.PartySide && !f.WonOver {
			continue
		}
		outcome := "slain"
		if f.Alive() {
			if outcome = "routed"; f.Surrendered {
				outcome = "disarmed"
			}
			if !f.defeated() {
				cleared = false
				continue
			}
		}
		xp += e.report(f, outcome)
		if f.WonOver {
			f.Worth = new(0) // should it turn on the party later
		}
	}
	return xp, cleared
}

func (e *Encounter) loot() (loot kernel.Loot) {
	for _, f := range e.FoeLine {
		if !f.keepsGoods() && f.Kind != kernel.Character {
			loot.Merge(e.w.Strip(f.Creature))
		}
	}
	for _, g := range e.Groups {
		beaten := !g.Broken && !slices.ContainsFunc(g.fighters, (*Fighter).keepsGoods)
		if beaten || g.AtHome && !slices.ContainsFunc(g.fighters, func(f *Fighter) bool { return f.Alive() && !f.defeated() }) {
			loot.Merge(g.Shared)
		}
	}
	return loot
}

// disband takes the foes, and the allies who are lost, out of play.
func (e *Encounter) disband() {
	for f := range e.everyone {
		switch {
		case f.Kind == kernel.Character:
			f.Side = kernel.PartySide
		case f.Side == kernel.MonsterSide || !f.present():
			e.w.Remove(f.Creature)
		}
	}
}
