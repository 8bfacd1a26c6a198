package kernel

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/osr/osr/engine/catalog"
	"github.com/osr/osr/engine/event"
	"github.com/osr/osr/engine/hook"
	"github.com/osr/osr/engine/ledger"
)

const (
	maxHoldings = 1_000
	// MaxHoldingCount is the most that one holding can number.
	MaxHoldingCount = 1_000_000
	// WithParty is the site of a holding that goes where the party goes.
	WithParty = "party"
)

// A Holding is one live copy of a [catalog.Holding].
type Holding struct {
	ID         string                   `json:"id"`
	TemplateID string                   `json:"template_id"`
	Name       string                   `json:"name,omitempty"`  // in place of its entry's
	OwnerID    string                   `json:"owner,omitempty"` // "" for the party
	Site       string                   `json:"site"`            // WithParty, or one of the scene's
	Count      int                      `json:"count"`
	Founded    ledger.Clock             `json:"founded,omitempty"`
	State      map[string]catalog.Value `json:"state,omitempty"` // by entry: its own, and its abilities
	Cargo      Loot                     `json:"cargo,omitzero"`

	def           *catalog.Holding
	owners        []Owner
	ending, ended bool
}

// Sites are the places where holdings can be: towns and cells.
type Sites interface {
	// Site is where the party is, and whether that is inside a dungeon, past its entrance.
	Site() (site string, underground bool)
	// HasSite reports whether a site is in the adventure.
	HasSite(site string) bool
	// HomeSite is where the adventure begins.
	HomeSite() string
	// DescribeSite words a site for the players, as in "in Eelmarket".
	DescribeSite(site string) string
}

func (bareScene) Site() (string, bool)       { return InTown, false }
func (bareScene) HasSite(string) bool        { return true }
func (bareScene) HomeSite() string           { return InTown }
func (bareScene) DescribeSite(string) string { return "in town" }

// An estate lists the holdings of a world. It never changes a list that it has handed out.
type estate struct {
	holdings     []*Holding // oldest first
	holdingsAt   map[string][]*Holding
	holdingsHear hook.Set
}

// Template returns the holding's entry.
func (h *Holding) Template() *catalog.Holding { return h.def }

// Title is what the holding is called, without its count.
func (h *Holding) Title() string { return cmp.Or(h.Name, h.def.Name) }

// Label is what players call the holding.
func (h *Holding) Label() string {
	if h.Count == 1 {
		return h.Title()
	}
	return fmt.Sprintf("%s (%d)", h.Title(), h.Count)
}

// Ended reports whether the holding has left play.
func (h *Holding) Ended() bool { return h.ended }

// In returns the holding as a later load of its game has it, which may be as one that has ended.
func (h *Holding) In(w *World) *Holding {
	gone := *h
	gone.ending, gone.ended = true, true
	return cmp.Or(w.Holding(h.ID), &gone)
}

// Is reports whether word is the holding's entry, one that it extends, a tag or an ability.
func (h *Holding) Is(word string) bool {
	return slices.Contains(h.def.Lineage, word) || h.def.Tagged(word)
}

// Self returns the holding as the self of its own entry's hooks.
func (h *Holding) Self() Owner { return h.owners[0] }

func (h *Holding) link(def *catalog.Holding) {
	h.def, h.owners = def, appendOwner(nil, Owner{Traits: &def.Traits, Holding: h})
}

// Holdings returns all that are in play, oldest first.
func (e *estate) Holdings() []*Holding { return e.holdings }

// Holding returns the one in play with that id, or nil.
func (e *estate) Holding(id string) *Holding {
	if i := slices.IndexFunc(e.holdings, func(h *Holding) bool { return h.ID == id }); i >= 0 {
		return e.holdings[i]
	}
	return nil
}

// HasHoldingAt reports whether any stays at a site.
func (e *estate) HasHoldingAt(site string) bool { return e.holdingsAt[site] != nil }

// HoldingsAtHand returns those that are where the party is.
func (w *World) HoldingsAtHand() []*Holding {
	if len(w.holdings) == 0 {
		return nil
	}
	site, _ := w.Scene.Site()
	return slices.DeleteFunc(slices.Concat(w.holdingsAt[WithParty], w.holdingsAt[site]), func(h *Holding) bool { return !w.AtHand(h) })
}

// AtHand reports whether a holding is where the party is.
func (w *World) AtHand(h *Holding) bool {
	site, underground := w.Scene.Site()
	return !h.ended && (h.Site == site || h.Site == WithParty && (!underground || h.def.Underground))
}

// Keeper returns the member who owns a holding, or nil for the party. The party has it while that member is dead or gone.
func (w *World) Keeper(h *Holding) *Creature {
	if c := w.Party.Member(h.OwnerID); c != nil && c.Alive() {
		return c
	}
	return nil
}

// SettleHoldings follows any change in the holdings or the map. One whose site is no more goes to the adventure's first town.
func (w *World) SettleHoldings() {
	w.Spend(10 * len(w.holdings))
	w.holdingsAt, w.holdingsHear = nil, hook.Set{}
	for _, h := range w.holdings {
		if h.Site != WithParty && w.holdingsAt[h.Site] == nil && !w.Scene.HasSite(h.Site) {
			h.Site = w.Scene.HomeSite()
		}
		store(&w.holdingsAt, h.Site, append(w.holdingsAt[h.Site], h))
		w.holdingsHear.Join(h.def.Hears)
	}
	w.anyone.Join(w.holdingsHear)
	w.gatherAmbient()
}

// Found brings a holding into play. It needs only its site and its count.
func (w *World) Found(def *catalog.Holding, h *Holding) {
	if len(w.holdings) >= maxHoldings {
		w.Exceed("%s: there would be more than %d holdings", def.ID, maxHoldings)
	}
	h.ID, h.TemplateID, h.Founded = w.NewID("holding"), def.ID, w.Ledger.Now
	h.link(def)
	w.holdings, w.grown = append(slices.Clip(w.holdings), h), true
	w.SettleHoldings()
	w.reportHolding("holding.founded", h)
	w.fireHolding(hook.OnStart, h, &Moment{})
}

// MoveHolding puts a holding at a site, at once.
func (w *World) MoveHolding(h *Holding, site string) {
	if h.Site != site {
		h.Site = site
		w.SettleHoldings()
		w.reportHolding("holding.moved", h)
	}
}

// TransferHolding gives a holding to a member, or for "" to the party.
func (w *World) TransferHolding(h *Holding, ownerID string) {
	if h.OwnerID != ownerID {
		h.OwnerID = ownerID
		w.reportHolding("holding.transferred", h)
	}
}

// EndHolding takes a holding out of play, and returns its cargo.
func (w *World) EndHolding(h *Holding) (cargo Loot) {
	if h.ending {
		return cargo
	}
	h.ending = true
	w.fireHolding(hook.OnFinish, h, &Moment{Name: "released"})
	w.holdings = slices.DeleteFunc(slices.Clone(w.holdings), func(other *Holding) bool { return other == h })
	cargo, h.Cargo, h.ended = h.Cargo, Loot{}, true
	w.Spend(len(w.uses))
	w.forgetUses(h.ID)
	w.SettleHoldings()
	w.reportHolding("holding.ended", h)
	return cargo
}

// Whereabouts says in words where a holding is.
func (w *World) Whereabouts(h *Holding) string {
	switch {
	case h.Site != WithParty:
		return w.Scene.DescribeSite(h.Site)
	case h.ended || w.AtHand(h):
		return "with the party"
	}
	return "at the entrance"
}

func (w *World) reportHolding(code string, h *Holding) {
	w.changes++
	w.Emit(&event.HoldingChanged{
		Header: Coded(code), HoldingID: h.ID, TemplateID: h.TemplateID, DisplayName: h.Label(),
		OwnerID: idOf(w.Keeper(h)), Where: w.Whereabouts(h),
	})
}
