package crawl

import (
	"cmp"
	"slices"

	"github.com/osr/osr/engine/catalog"
	"github.com/osr/osr/engine/dungeon"
	"github.com/osr/osr/engine/event"
	"github.com/osr/osr/engine/rules"
)

// A View is what the players know. It is built by allow-list: nothing is in it
// unless it is copied here.
type View struct {
	AdventureName        string                     `json:"adventure_name"`
	AdventureDescription string                     `json:"adventure_description"`
	Hooks                event.List[string]         `json:"hooks"`
	TownName             string                     `json:"town_name"`
	TownDescription      string                     `json:"town_description"`
	TownServices         event.List[string]         `json:"town_services"`
	Mode                 Mode                       `json:"mode"`
	ClockRounds          int                        `json:"clock_rounds"`
	Location             Location                   `json:"location"`
	Here                 *PlaceView                 `json:"here"` // Null in town.
	Lit                  bool                       `json:"lit"`
	MovementRate         int                        `json:"movement_rate"`
	Fatigued             bool                       `json:"fatigued"`
	Exhausted            bool                       `json:"exhausted"`
	Deprivation          map[string]DeprivationView `json:"deprivation"` // By member, for those who have gone short.
	Party                event.List[MemberView]     `json:"party"`
	Allies               event.List[CreatureView]   `json:"allies"`
	Away                 event.List[CreatureView]   `json:"away"`     // Members and allies who are elsewhere.
	Revealed             event.List[event.Finding]  `json:"revealed"` // What spells and items are sensing now.
	Effects              event.List[EffectView]     `json:"effects"`
	Explored             event.List[LevelView]      `json:"explored"`
	Piles                map[string]GoodsView       `json:"piles"`          // By cell reference.
	EmptiedCaches        event.List[string]         `json:"emptied_caches"` // Handles.
	Journal              event.List[JournalEntry]   `json:"journal"`
	Quests               event.List[QuestView]      `json:"quests"`
	Encounter            *EncounterView             `json:"encounter"`
	Shop                 event.List[PriceView]      `json:"shop"`   // In town.
	Temple               event.List[PriceView]      `json:"temple"` // In town.
}

// DeprivationView is the days in a row that a member has gone without.
type DeprivationView struct {
	FoodDays  int `json:"food_days"`
	WaterDays int `json:"water_days"`
}

// A PriceView is something for sale.
type PriceView struct {
	ID     string `json:"id"`
	Name   string `json:"name"`
	CostCP int    `json:"cost_cp"`
	Lot    int    `json:"lot"`
}

// An EffectView is an effect on a member.
type EffectView struct {
	CharacterID     string           `json:"character_id"`
	Kind            string           `json:"kind"`
	Name            string           `json:"name"`
	RemainingRounds event.Maybe[int] `json:"remaining_rounds"` // Null for a potion's, and for one with no end.
}

// A QuestView is an active quest.
type QuestView struct {
	ID         string                    `json:"id"`
	Name       string                    `json:"name"`
	Narrative  string                    `json:"narrative"`
	Speaker    string                    `json:"speaker"`
	Objectives event.List[ObjectiveView] `json:"objectives"`
}

// An ObjectiveView is an objective that the players know of.
type ObjectiveView struct {
	ID    string `json:"id"`
	Name  string `json:"name"`
	State string `json:"state"` // Either incomplete or complete.
}

// A MemberView is a character sheet.
type MemberView struct {
	ID              string                          `json:"id"`
	Name            string                          `json:"name"`
	ClassID         string                          `json:"class_id"`
	ClassName       string                          `json:"class_name"`
	Title           string                          `json:"title"` // Empty where the class has none.
	Level           int                             `json:"level"`
	XP              int                             `json:"xp"`
	NextLevelXP     event.Maybe[int]                `json:"next_level_xp"`
	Alignment       catalog.Alignment               `json:"alignment"`
	Scores          catalog.Scores                  `json:"scores"`
	CurrentHP       int                             `json:"current_hp"`
	MaxHP           int                             `json:"max_hp"`
	AC              int                             `json:"ac"` // Descending, as the players reckon it.
	THAC0           int                             `json:"thac0"`
	Saves           catalog.Saves                   `json:"saves"` // Death, wands, paralysis, breath and spells.
	Movement        int                             `json:"movement"`
	Load            int                             `json:"load"`
	Conditions      event.List[string]              `json:"conditions"`
	Inventory       InventoryView                   `json:"inventory"`
	MemorizedSpells event.List[event.PreparedSpell] `json:"memorized_spells"`
	SpellBook       event.List[string]              `json:"spell_book"`
	SpellSlots      event.List[int]                 `json:"spell_slots"` // By spell level.
	SpellNames      map[string]string               `json:"spell_names"` // By id, for those in the book or in mind.
	Languages       event.List[string]              `json:"languages"`
	Skills          map[catalog.Skill]int           `json:"skills"` // Those that the class gives, as a chance in 6 or in 100.
}

// A GoodsView is a pack or a pile.
type GoodsView struct {
	Purse     event.Coins                `json:"purse"`
	Items     event.List[ItemView]       `json:"items"`
	Valuables event.List[rules.Valuable] `json:"valuables"`
}

// An InventoryView is what a member carries.
type InventoryView struct {
	GoodsView
	Armour  *ItemView            `json:"worn_armour"`
	Shield  *ItemView            `json:"shield"`
	Wielded event.List[ItemView] `json:"wielded"`
	Rings   event.List[ItemView] `json:"rings"`
}

// An ItemView is an item as the players know it.
type ItemView struct {
	ID         string     `json:"id"` // What commands call it.
	Display    string     `json:"display"`
	Quantity   int        `json:"quantity"`
	TemplateID string     `json:"template_id,omitempty"` // Once it is identified.
	Magic      bool       `json:"magic,omitempty"`
	Cursed     bool       `json:"cursed,omitempty"`   // Once that is revealed.
	Spells     []string   `json:"spells,omitempty"`   // On an identified scroll.
	Contents   []HeldView `json:"contents,omitempty"` // Of a container that a member has.
}

// View returns what the players know. It must run inside the world's Record.
func (g *Game) View() *View {
	w, a := g.World, g.Adventure
	v := &View{
		AdventureName: a.Name, AdventureDescription: a.Description, Hooks: slices.Clone(a.Hooks),
		TownName: a.Town.Name, TownDescription: a.Town.Description, TownServices: slices.Clone(a.Town.Services),
		Mode: g.Mode(), ClockRounds: w.Now(), Location: g.Location(), Lit: w.Illumination().Lit(), MovementRate: w.Pace(),
		Deprivation: map[string]DeprivationView{}, Piles: map[string]GoodsView{}, Journal: slices.Clone(g.saved.Journal),
		Here: g.placeView(), Encounter: g.encounterView(),
	}
	for _, member := range w.Party {
		v.addMember(w, member)
	}
	for _, c := range w.Creatures() {
		if c.Side == rules.PartySide && c.Kind != rules.Character {
			v.Allies = append(v.Allies, g.creatureView(c))
		}
	}
	for _, c := range w.Absent() {
		if c.Side == rules.PartySide {
			v.Away = append(v.Away, CreatureView{ID: c.ID, Name: c.Label()})
		}
	}
	v.Revealed = slices.Clone(g.saved.Sensed)
	g.addMaps(v)
	for _, quest := range a.Quests {
		if state := g.progress(quest); state.Status == "active" {
			v.Quests = append(v.Quests, questView(quest, state))
		}
	}
	if g.Mode() == Town {
		v.Shop = g.shop()
		for _, service := range g.TempleServices() {
			v.Temple = append(v.Temple, PriceView{service.Name, w.Catalog.Spell(service.Spell).Name, 100 * service.GP, 1})
		}
	}
	return v
}

func (g *Game) shop() (stock []PriceView) {
	for _, id := range g.World.Catalog.Stocked() {
		def := g.World.Catalog.Item(id)
		stock = append(stock, PriceView{id, cmp.Or(def.ListedAs, def.Name), int(*def.Cost), def.Lot})
	}
	return stock
}

func questView(quest *dungeon.Quest, state questState) QuestView {
	view := QuestView{ID: quest.ID, Name: quest.Name, Narrative: quest.Narrative.Offer, Speaker: quest.Narrative.Speaker}
	for _, o := range quest.Objectives {
		if progress := state.objective(o); progress != "hidden" {
			view.Objectives = append(view.Objectives, ObjectiveView{o.ID, cmp.Or(o.Name, o.ID), progress})
		}
	}
	return view
}

func (v *View) addMember(w *rules.World, c *rules.Creature) {
	class, inv := c.Class(), &c.Inventory
	sheet := MemberView{
		ID: c.ID, Name: c.Name, ClassID: c.ClassID, ClassName: class.Name, Level: c.Level, XP: c.XP, Alignment: c.Alignment,
		CurrentHP: c.HP, MaxHP: c.MaxHP, AC: c.ApparentAC(), THAC0: class.THAC0.At(c.Level), Saves: c.Saves(), Movement: c.Movement(), Load: c.Load(),
		Scores: c.ApparentScores(), Conditions: visibleConditions(w, c), MemorizedSpells: slices.Clone(c.Memorized), SpellBook: slices.Clone(c.SpellBook),
		Inventory: InventoryView{packView(w, &inv.Loot), itemView(inv.Armour), itemView(inv.Shield), itemViews(inv.Wielded), itemViews(inv.Rings)},
	}
	sheet.addTraining(w.Catalog, c)
	if c.Level < c.LevelCap() {
		sheet.NextLevelXP = event.Some(class.XP[c.Level])
	}
	if v.Party = append(v.Party, sheet); c.DaysWithoutFood+c.DaysWithoutWater > 0 {
		v.Deprivation[c.ID] = DeprivationView{c.DaysWithoutFood, c.DaysWithoutWater}
	}
	for _, e := range c.Effects() {
		if item := inv.Find(e.Item); e.Def.Secret || item != nil && !item.Known() {
			continue
		}
		seeming := w.Seeming(e)
		effect := EffectView{CharacterID: c.ID, Kind: seeming.Kind, Name: cmp.Or(e.Label, seeming.Kind)}
		if seeming.Kind == seeming.Origin.ID {
			effect.Name = seeming.Origin.Name
		}
		if e.Expires != 0 && !e.Potion {
			effect.RemainingRounds = event.Some(int(e.Expires) - w.Now())
		}
		v.Effects = append(v.Effects, effect)
		v.Fatigued = v.Fatigued || c.Alive() && e.Def.Kind == w.System.Effects.Fatigue.Kind
		v.Exhausted = v.Exhausted || c.Alive() && e.Def.Kind == w.System.Effects.Exhausted.Kind
	}
}

// addTraining leaves out what items add, which could tell what they are.
func (m *MemberView) addTraining(cat *catalog.Catalog, c *rules.Creature) {
	class := c.Class()
	m.Languages, m.Skills, m.SpellNames = slices.Concat(class.Languages, c.Languages), map[catalog.Skill]int{}, map[string]string{}
	if len(class.Titles) > 0 {
		m.Title = class.Titles[min(c.Level, len(class.Titles))-1]
	}
	for skill, byLevel := range class.Skills {
		if len(byLevel) > 0 {
			m.Skills[skill] = byLevel[min(c.Level, len(byLevel))-1]
		}
	}
	for level := 1; class.Slots(c.Level, level) > 0; level++ {
		m.SpellSlots = append(m.SpellSlots, class.Slots(c.Level, level))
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

func visibleConditions(w *rules.World, c *rules.Creature) (names []string) {
	for _, held := range c.Conditions {
		if !slices.Contains(names, held.Name) && (c.Kind == rules.Character || !w.Catalog.Condition(held.Name).Hidden) {
			names = append(names, held.Name)
		}
	}
	return names
}

func goodsView(loot *rules.Loot) GoodsView {
	view := GoodsView{Purse: loot.Coins, Items: itemViews(loot.Items)}
	for _, valuable := range loot.Valuables {
		view.Valuables = append(view.Valuables, *valuable)
	}
	return view
}

func itemViews(items []*rules.Item) (views []ItemView) {
	for _, item := range items {
		views = append(views, *itemView(item))
	}
	return views
}

func itemView(item *rules.Item) *ItemView {
	if item == nil {
		return nil
	}
	view := &ItemView{ID: item.Ref(), Display: item.Label(), Quantity: item.Quantity, Magic: item.ID != "", Cursed: item.CurseRevealed}
	if item.Known() {
		view.TemplateID, view.Spells = item.SeemingID(), slices.Clone(item.Spells)
	}
	return view
}
