package play

import (
	"cmp"
	"slices"

	"github.com/osr/osr/engine/catalog"
	"github.com/osr/osr/engine/crawl"
	"github.com/osr/osr/engine/dungeon"
	"github.com/osr/osr/engine/event"
	"github.com/osr/osr/engine/internal/kernel"
)

// A viewer builds the players' view from what they know.
type viewer struct{ Secrets }

// View returns what the players know. It must run inside the world's Record.
func (g *Game) View() *crawl.View { return viewer{g.Secrets()}.whole() }

// Here returns the party's place as it sees it, or nil in town. It must run inside the world's Record.
func (g *Game) Here() *crawl.PlaceView { return g.place.view() }

func (vw viewer) whole() *crawl.View {
	w, a, home := vw.World, vw.Adventure, vw.Town()
	v := &crawl.View{
		AdventureName: a.Name, AdventureDescription: a.Description, Hooks: slices.Clone(a.Hooks),
		TownName: home.Name, TownDescription: home.Description, TownServices: slices.Clone(home.Services), Region: vw.regionView(),
		Mode: vw.Mode(), ClockRounds: w.Now(), Location: vw.Location(), Lit: w.Illumination().Lit(), MovementRate: w.Pace(),
		Deprivation: map[string]crawl.DeprivationView{}, Piles: map[string]crawl.GoodsView{}, Journal: slices.Clone(vw.saved.Journal),
		Date: crawl.ViewOfDate(w.Date()), Night: w.Night(), Holdings: vw.holdingViews(),
		Here: vw.place.view(), Encounter: vw.encounterView(), Supplies: vw.supplies(),
	}
	for _, member := range w.Party {
		vw.addMemberView(v, member)
	}
	for _, c := range w.Creatures() {
		if c.Side == kernel.PartySide && c.Kind != kernel.Character {
			v.Allies = append(v.Allies, withLoad(vw.creatureView(c), w, c))
		}
	}
	for _, c := range w.Absent() {
		if c.Side == kernel.PartySide {
			v.Away = append(v.Away, withLoad(crawl.CreatureView{ID: c.ID, Name: c.Label()}, w, c))
		}
	}
	for _, found := range vw.saved.Sensed {
		found.EntryID = vw.screenEntry(found.EntryID)
		v.Revealed = append(v.Revealed, found)
	}
	vw.addMaps(v)
	v.People, v.Factions = vw.PeopleViews(), vw.factionViews()
	for _, quest := range a.Quests {
		if state := vw.progress(quest); state.Status == "active" {
			v.Quests = append(v.Quests, questView(quest, state))
		}
	}
	if vw.atLeisure() {
		v.Shop, v.Temple = vw.place.prices()
	}
	return v
}

func questView(quest *dungeon.Quest, state questState) crawl.QuestView {
	view := crawl.QuestView{ID: quest.ID, Name: quest.Name, Narrative: quest.Narrative.Offer, Speaker: quest.Narrative.Speaker}
	for _, o := range quest.Objectives {
		if progress := state.objective(o); progress != "hidden" {
			view.Objectives = append(view.Objectives, crawl.ObjectiveView{ID: o.ID, Name: cmp.Or(o.Name, o.ID), State: progress})
		}
	}
	return view
}

func (vw viewer) addMemberView(v *crawl.View, c *kernel.Creature) {
	w, class, inv, saves := vw.World, c.Class(), &c.Inventory, c.Saves()
	sheet := crawl.MemberView{
		ID: c.ID, Name: c.Name, ClassID: c.ClassID, ClassName: class.Name, XP: c.XP, Alignment: c.Alignment,
		CurrentHP: c.HP, MaxHP: c.MaxHP, AC: c.ApparentAC(), THAC0: class.THAC0.At(c.Level), Movement: c.Movement(), Load: c.Load(),
		Scores: c.ApparentScores(), Conditions: visibleConditions(w, c), MemorizedSpells: slices.Clone(c.Memorized), SpellBook: slices.Clone(c.SpellBook),
		Inventory: inventoryView(w, inv), Saves: crawl.SavesView{Death: saves[0], Wands: saves[1], Paralysis: saves[2], Breath: saves[3], Spells: saves[4]},
	}
	sheet.Level, sheet.Service, sheet.SavingsGP = c.ShownLevel(), serviceView(c), c.SavingsCP/100
	addTraining(&sheet, w.Catalog, c)
	if c.Level < c.LevelCap() {
		sheet.NextLevelXP = event.Some(class.XP[c.Level])
	}
	if v.Party = append(v.Party, sheet); c.DaysWithoutFood+c.DaysWithoutWater > 0 {
		v.Deprivation[c.ID] = crawl.DeprivationView{FoodDays: c.DaysWithoutFood, WaterDays: c.DaysWithoutWater}
	}
	for _, e := range c.Effects() {
		if !vw.knowsEffect(e) {
			continue
		}
		effect := crawl.EffectView{CharacterID: c.ID, Kind: w.Seeming(e).Kind, Name: effectName(w, e)}
		if e.Expires != 0 && !e.Potion {
			effect.RemainingRounds = event.Some(int(e.Expires) - w.Now())
		}
		v.Effects = append(v.Effects, effect)
		v.Fatigued = v.Fatigued || c.Alive() && e.Def.Kind == w.System.Effects.Fatigue.Kind
		v.Exhausted = v.Exhausted || c.Alive() && e.Def.Kind == w.System.Effects.Exhausted.Kind
	}
}

// addTraining leaves out what items add, which could tell what they are.
func addTraining(m *crawl.MemberView, cat *catalog.Catalog, c *kernel.Creature) {
	class := c.Class()
	m.Languages, m.Skills, m.SpellNames = c.Speaks(), map[catalog.Skill]int{}, map[string]string{}
	if len(class.Titles) > 0 {
		m.Title = class.Titles[min(c.Level, len(class.Titles))-1]
	}
	for skill, byLevel := range class.Skills {
		if len(byLevel) > 0 {
			m.Skills[skill] = byLevel[min(c.Level, len(byLevel))-1]
		}
	}
	for level := 1; class.Slots(c.Level, level) > 0; level++ {
		m.SpellSlots = append(m.SpellSlots, c.ApparentSlots(level))
	}
	spells := slices.Clone(c.SpellBook)
	for _, prepared := range c.Memorized {
		spells = append(spells, prepared.SpellID)
	}
	for _, id := range spells {
		if spell := cat.Spell(id); spell != nil {
			m.SpellNames[id] = spell.Name
		}
	}
}

func visibleConditions(w *kernel.World, c *kernel.Creature) (names []string) {
	for _, held := range c.Conditions {
		if !slices.Contains(names, held.Name) && (c.Kind == kernel.Character || !w.Catalog.Condition(held.Name).Hidden) {
			names = append(names, held.Name)
		}
	}
	return names
}
