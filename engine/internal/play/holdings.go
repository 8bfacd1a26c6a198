package play

import (
	"cmp"
	"slices"
	"strings"

	"github.com/osr/osr/engine/catalog"
	"github.com/osr/osr/engine/crawl"
	"github.com/osr/osr/engine/event"
	"github.com/osr/osr/engine/internal/kernel"
)

func init() {
	handle(anywhere.useHolding, anywhere.checkUseHolding)
}

// userOf returns the id of the member who takes a holding's action.
func (g *Game) userOf(c crawl.UseHolding) string {
	if h := g.World.Holding(c.HoldingID); c.CharacterID == "" && h != nil && g.World.Keeper(h) != nil {
		return h.OwnerID
	}
	return cmp.Or(c.CharacterID, cmp.Or(append(g.World.Party.Own().Able(), g.World.Party[0])...).ID)
}

// checkReach returns the reason why a holding cannot be used now.
func (g *Game) checkReach(id string) *event.Rejection {
	h := g.World.Holding(id)
	if h == nil {
		return event.Reject("holding.unknown").With("holding", id)
	}
	return refuseIf(!g.World.AtHand(h), "holding.not_at_hand", "holding", id)
}

// checkOwner returns the reason why a member has no say over a holding.
func (g *Game) checkOwner(h *kernel.Holding, memberID string) *event.Rejection {
	if keeper := g.World.Keeper(h); keeper != nil && keeper.ID != memberID {
		return event.Reject("holding.not_owner").With("holding", h.ID).With("character", keeper.ID)
	}
	return nil
}

// carriesFar reports whether an action can be taken now on a holding that is not at hand.
func (g *Game) carriesFar(action *catalog.Action) bool { return action.Afar && g.Mode() == crawl.Town }

// holdingsInReach returns those at hand, and those to which word can be sent.
func (g *Game) holdingsInReach() []*kernel.Holding {
	reached := g.World.HoldingsAtHand()
	if g.Mode() != crawl.Town {
		return reached
	}
	for _, h := range g.World.Holdings() {
		if slices.ContainsFunc(h.Template().Actions, g.carriesFar) && !g.World.AtHand(h) {
			reached = append(reached, h)
		}
	}
	return reached
}

func (g *Game) checkUseHolding(c crawl.UseHolding) *event.Rejection {
	userID := g.userOf(c)
	h := g.World.Holding(c.HoldingID)
	if h == nil {
		return g.checkReach(c.HoldingID)
	}
	grant, has := h.Granted(g.member(userID), c.Action, string(g.Mode()))
	if !has || !g.carriesFar(grant.Action) {
		if refusal := g.checkReach(h.ID); refusal != nil {
			return refusal
		}
	}
	if refusal := g.checkActor(userID); refusal != nil {
		return refusal
	}
	aim, misaimed := g.aimAt(c.Targets, c.Args)
	if refusal := cmp.Or(g.checkOwner(h, userID), refuseIf(!has, "holding.unknown_action", "holding", h.ID), misaimed); refusal != nil {
		return refusal
	}
	return g.World.CheckAction(grant.Action, grant.Owner, &aim)
}

func (g *Game) useHolding(c crawl.UseHolding) {
	user, began := g.member(g.userOf(c)), g.saved.Encounter
	grant, _ := g.World.Holding(c.HoldingID).Granted(user, c.Action, string(g.Mode()))
	aim, _ := g.aimAt(c.Targets, c.Args)
	g.spread(&grant.Action.Power, user, &aim)
	g.World.Act(grant.Action, grant.Owner, &aim)
	if began != nil {
		g.spendRound(began, provokes(&grant.Action.Power, &aim))
	}
}

// holdings lists the actions of those in reach.
func (l *lister) holdings() {
	for _, h := range l.holdingsInReach() {
		cmd := crawl.UseHolding{HoldingID: h.ID}
		cmd.CharacterID = l.userOf(cmd)
		user := l.member(cmd.CharacterID)
		for _, grant := range h.Grants(user) {
			action := grant.Action
			if !action.Admits(string(l.Mode())) || !action.Afar && !l.World.AtHand(h) {
				continue
			}
			for _, w := range l.waysOfGrant(grant, l.holdingLabel(h)+": ") {
				cmd.Action, cmd.Targets, cmd.Args = action.ID, w.targets, w.args
				l.tryWay(nil, w, cmd)
			}
		}
	}
}

// waysOfGrant are those that an action's offers function lists, or else its samples.
func (l *lister) waysOfGrant(grant kernel.Grant, prefix string) (ways []way) {
	action, user := grant.Action, grant.Owner.Subject
	if action.Offers == nil {
		return l.waysToAim(user, &action.Power, kernel.LevelOf(action, user), prefix+strings.ToLower(action.Name))
	}
	for _, offer := range l.World.OffersOf(action, grant.Owner) {
		ways = append(ways, way{label: prefix + offer.Label, args: offer.Args})
	}
	return ways
}

// holdingLabel says where a distant one is, and tells those that look alike apart by the number in their ids.
func (l *lister) holdingLabel(h *kernel.Holding) string {
	if l.holdingLabels == nil {
		for _, other := range l.holdingsInReach() {
			label := l.placedLabel(other)
			put(&l.holdingLabels, label, l.holdingLabels[label]+1)
		}
	}
	label := l.placedLabel(h)
	if l.holdingLabels[label] > 1 {
		return label + " #" + strings.TrimLeft(h.ID[strings.LastIndexByte(h.ID, '-')+1:], "0")
	}
	return label
}

func (l *lister) placedLabel(h *kernel.Holding) string {
	if l.World.AtHand(h) {
		return h.Label()
	}
	return h.Label() + " (" + l.World.Whereabouts(h) + ")"
}

func (vw viewer) holdingViews() (views []crawl.HoldingView) {
	w := vw.World
	for _, h := range w.Holdings() {
		view := crawl.HoldingView{
			ID: h.ID, TemplateID: h.TemplateID, Name: h.Title(), Description: h.Template().Description, Count: h.Count,
			WithParty: h.Site == kernel.WithParty, Where: w.Whereabouts(h), AtHand: w.AtHand(h),
			Cargo: lookalikesIn(&kernel.Inventory{Loot: h.Cargo}).goodsView(&h.Cargo), Load: w.CargoLoad(h), Capacity: w.Capacity(h),
		}
		if w.Keeper(h) != nil {
			view.OwnerID = h.OwnerID
		}
		views = append(views, view)
	}
	return views
}

// EndHolding takes a holding out of play. Its cargo is left to the party if it is at hand, and is otherwise lost.
func (g *Game) EndHolding(h *kernel.Holding) {
	atHand := g.World.AtHand(h)
	cargo := g.World.EndHolding(h)
	if worth := g.World.WorthCP(&cargo); atHand {
		g.drop(cargo, worth)
	} else {
		referee{g}.discount(-worth)
	}
}

// Charge pays a holding's cost from its cargo, then its owner's purse, then the party's. It pays all or nothing,
// and reports which. The payment takes nothing off the XP for treasure.
func (g *Game) Charge(h *kernel.Holding, cp int) bool {
	own, payers := min(cp, h.Cargo.Coins.WorthCP()), g.commonPurse(g.World.Keeper(h))
	if cp == 0 || own+payers.worthCP() < cp {
		return cp == 0
	}
	kernel.Pay(&h.Cargo.Coins, own)
	payers.pay(cp - own)
	referee{g}.discount(-cp)
	g.reportPayment("holding.cost", h, cp)
	return true
}

// Earn adds income to a holding's cargo. It is not treasure, and gives no XP.
func (g *Game) Earn(h *kernel.Holding, cp int) {
	if cp > 0 {
		g.World.AddCargo(h, kernel.Loot{Coins: coinsWorth(cp)})
		referee{g}.discount(cp)
		g.reportPayment("holding.earned", h, cp)
	}
}

func coinsWorth(cp int) event.Coins { return event.Coins{GP: cp / 100, SP: cp % 100 / 10, CP: cp % 10} }

func (g *Game) reportPayment(code string, h *kernel.Holding, cp int) {
	g.World.Changed()
	g.World.Emit(&event.HoldingPaid{Header: kernel.Coded(code), HoldingID: h.ID, DisplayName: h.Label(), Coins: coinsWorth(cp)})
}
