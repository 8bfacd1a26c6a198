package crawl

import (
	"cmp"
	"fmt"

	"github.com/osr/osr/engine/catalog"
	"github.com/osr/osr/engine/dungeon"
	"github.com/osr/osr/engine/event"
)

// A Mode is the phase that a game is in. Each command names those that admit it.
type Mode string

// The modes.
const (
	Town        Mode = "town"
	Exploring   Mode = "exploring"
	InEncounter Mode = "encounter"
	InBattle    Mode = "battle"
	GameOver    Mode = "game_over"
	Victory     Mode = "victory"
)

// A Location is in town, on a cell of a dungeon, or in a hex of the region.
type Location struct {
	Kind        string            `json:"kind" shape:"required,enum=town|dungeon|region"`
	DungeonID   string            `json:"dungeon_id,omitempty"`
	LevelNumber int               `json:"level_number,omitempty"`
	Position    *dungeon.Cell     `json:"position,omitempty"`
	Facing      dungeon.Direction `json:"facing,omitempty"`
	TownID      string            `json:"town_id,omitempty"` // In a town of a region.
	Hex         string            `json:"hex,omitempty"`     // Anywhere in a region: the hex where the party thinks it is.
}

// A JournalEntry is a line of the players' journal.
type JournalEntry struct {
	Text   string `json:"text"`
	Rounds int    `json:"rounds"`
}

// A View is what the players know. It is built by allow-list: nothing is in it
// unless it is copied here.
type View struct {
	AdventureName        string                     `json:"adventure_name"`
	AdventureDescription string                     `json:"adventure_description"`
	Hooks                event.List[string]         `json:"hooks"`
	TownName             string                     `json:"town_name"` // Of the town that the party is in, or was in last.
	TownDescription      string                     `json:"town_description"`
	TownServices         event.List[string]         `json:"town_services"`
	Mode                 Mode                       `json:"mode"`
	ClockRounds          int                        `json:"clock_rounds"` // A turn is 60 rounds, and a day 144 turns.
	Date                 DateView                   `json:"date"`
	Night                bool                       `json:"night"`
	Location             Location                   `json:"location"`
	Here                 *PlaceView                 `json:"here"` // Null in town.
	Lit                  bool                       `json:"lit"`
	MovementRate         int                        `json:"movement_rate"`
	Fatigued             bool                       `json:"fatigued"`
	Exhausted            bool                       `json:"exhausted"`
	Deprivation          map[string]DeprivationView `json:"deprivation"` // By member, for those who have gone short.
	Supplies             SuppliesView               `json:"supplies"`
	Party                event.List[MemberView]     `json:"party"`
	Allies               event.List[CreatureView]   `json:"allies"`
	Away                 event.List[CreatureView]   `json:"away"` // Members and allies who are elsewhere.
	Holdings             event.List[HoldingView]    `json:"holdings"`
	Revealed             event.List[event.Finding]  `json:"revealed"` // What spells and items are sensing now.
	Effects              event.List[EffectView]     `json:"effects"`
	Explored             event.List[LevelView]      `json:"explored"`
	Region               *RegionView                `json:"region,omitempty"` // If the adventure has one.
	Piles                map[string]GoodsView       `json:"piles"`            // By a cell's ref, such as "cell:crypt:1:3,0".
	EmptiedCaches        event.List[string]         `json:"emptied_caches"`   // The ids of features.
	Panels               event.List[PanelView]      `json:"panels"`           // What packs show of the party as a whole.
	Journal              event.List[JournalEntry]   `json:"journal"`
	Quests               event.List[QuestView]      `json:"quests"`
	People               []PersonView               `json:"people,omitempty"`   // Those who are at hand.
	Factions             []FactionView              `json:"factions,omitempty"` // Those that the players have heard of.
	Encounter            *EncounterView             `json:"encounter"`
	Shop                 event.List[PriceView]      `json:"shop"`   // In town.
	Temple               event.List[PriceView]      `json:"temple"` // In town.
}

// DeprivationView is the days in a row that a member has gone without.
type DeprivationView struct {
	FoodDays  int `json:"food_days"`
	WaterDays int `json:"water_days"`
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
	Saves           SavesView                       `json:"saves"`
	Movement        int                             `json:"movement"` // In feet a turn.
	Load            int                             `json:"load"`     // In coins.
	Conditions      event.List[string]              `json:"conditions"`
	Inventory       InventoryView                   `json:"inventory"`
	MemorizedSpells event.List[event.PreparedSpell] `json:"memorized_spells"`
	SpellBook       event.List[string]              `json:"spell_book"`
	SpellSlots      event.List[int]                 `json:"spell_slots"` // By spell level.
	SpellNames      map[string]string               `json:"spell_names"` // By id, for those in the book or in mind.
	Languages       event.List[string]              `json:"languages"`
	Skills          map[catalog.Skill]int           `json:"skills"`     // Those that the class gives, as a chance in 6 or in 100.
	Panels          event.List[PanelView]           `json:"panels"`     // What packs add to the sheet.
	Service         *ServiceView                    `json:"service"`    // Null for a player's own character.
	SavingsGP       int                             `json:"savings_gp"` // What it has earned in service, and does not carry.
}

// A SavesView is the least that a d20 must show for each saving throw.
type SavesView struct {
	Death     int `json:"death"`
	Wands     int `json:"wands"`
	Paralysis int `json:"paralysis"`
	Breath    int `json:"breath"`
	Spells    int `json:"spells"`
}

// A GoodsView is a pack, a pile or what is in a bag.
type GoodsView struct {
	Purse     event.Coins              `json:"purse"`
	Items     event.List[ItemView]     `json:"items"`
	Valuables event.List[ValuableView] `json:"valuables"`
}

// An InventoryView is what a member carries.
type InventoryView struct {
	GoodsView
	Armour     *ItemView            `json:"worn_armour"`
	Shield     *ItemView            `json:"shield"`
	Wielded    event.List[ItemView] `json:"wielded"`
	Rings      event.List[ItemView] `json:"rings"`
	Containers map[string]GoodsView `json:"containers"` // By an item's id, what is in each that is not empty.
}

// A LoadView is what a pack animal carries.
type LoadView struct {
	GoodsView
	Containers map[string]GoodsView `json:"containers"` // By an item's id, what is in each that is not empty.
	Load       int                  `json:"load"`       // In coins.
	MaxLoad    int                  `json:"max_load"`
	Movement   int                  `json:"movement"` // In feet a turn, with this load.
}

// An ItemView is an item as the players know it.
type ItemView struct {
	ID            string   `json:"id"`             // What commands call it.
	Display       string   `json:"display"`        // With a number, such as "Wand #15", if its holder has another that looks the same.
	DisplayPlural string   `json:"display_plural"` // Such as "Torches".
	Quantity      int      `json:"quantity"`
	TemplateID    string   `json:"template_id,omitempty"` // Once it is identified.
	Magic         bool     `json:"magic,omitempty"`
	Cursed        bool     `json:"cursed,omitempty"` // Once that is revealed.
	Spells        []string `json:"spells,omitempty"` // On an identified scroll.
}

// A ValuableView is a gem or a piece of jewellery.
type ValuableView struct {
	ID     string `json:"id"` // What commands call it.
	Kind   string `json:"kind"`
	Name   string `json:"name,omitempty"`
	GP     int    `json:"value_gp"`
	Weight int    `json:"weight_coins"`
}

// Label is what players call the valuable.
func (v ValuableView) Label() string { return fmt.Sprintf("%s (%d gp)", cmp.Or(v.Name, v.Kind), v.GP) }
