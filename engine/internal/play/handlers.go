package play

import (
	"reflect"

	"github.com/osr/osr/engine/crawl"
	"github.com/osr/osr/engine/event"
	"github.com/osr/osr/engine/internal/battle"
)

// A handler is what one type of command does.
type handler struct {
	command reflect.Type
	// check is pure, and returns the reasons to refuse.
	check func(*Game, crawl.Command) (checked, event.Rejections)
	apply func(*Game, checked)
}

// checked is a command with what its check has worked out.
type checked struct {
	command crawl.Command
	round   *battle.Round
}

// on makes a handler. Its first check, which may be nil, gives one reason; any that follows gives them all.
func on[C crawl.Command](apply func(*Game, C), first func(*Game, C) *event.Rejection, then ...func(*Game, C) event.Rejections) *handler {
	check := func(g *Game, cmd crawl.Command) (_ checked, refused event.Rejections) {
		if first != nil {
			refused = first(g, cmd.(C)).Only()
		}
		if refused == nil && then != nil {
			refused = then[0](g, cmd.(C))
		}
		return checked{command: cmd}, refused
	}
	return &handler{reflect.TypeFor[C](), check, func(g *Game, c checked) { apply(g, c.command.(C)) }}
}

var handlers = map[reflect.Type]*handler{}

func handlerOf(cmd crawl.Command) *handler { return handlers[reflect.TypeOf(cmd)] }

// The table is filled late, since some commands issue others.
func init() {
	for _, h := range []*handler{
		on((*Game).actCustom, (*Game).checkCustom),
		on((*Game).openDoor, (*Game).checkOpenDoor),
		on((*Game).closeDoor, (*Game).checkCloseDoor),
		on((*Game).forceDoor, (*Game).checkForceDoor),
		on((*Game).wedgeDoor, (*Game).checkWedgeDoor),
		on((*Game).listenAtDoor, (*Game).checkListenAtDoor),
		on((*Game).pickLock, (*Game).checkPickLock),
		on((*Game).approachGroup, (*Game).checkApproachGroup),
		on((*Game).parley, (*Game).checkParley),
		on((*Game).evade, (*Game).checkEvade),
		on((*Game).engageBattle, nil),
		on((*Game).wait, nil),
		on((*Game).turnUndead, (*Game).checkTurnUndead),
		{reflect.TypeFor[crawl.ResolveBattleRound](), (*Game).planRound, (*Game).resolveRound},
		on((*Game).lightSource, (*Game).checkLightSource),
		on((*Game).extinguishSource, (*Game).checkExtinguishSource),
		on((*Game).prepareSpells, (*Game).checkPrepareSpells, (*Game).checkSelections),
		on((*Game).learnSpell, (*Game).checkLearnSpell),
		on((*Game).castSpell, (*Game).checkCastSpell, (*Game).checkCasting),
		on((*Game).useItem, (*Game).checkUseItem),
		on((*Game).takeAction, (*Game).checkTakeAction),
		on((*Game).moveParty, (*Game).checkMoveParty),
		on((*Game).turnParty, nil),
		on((*Game).reorderParty, (*Game).checkReorderParty),
		on((*Game).useStairs, (*Game).checkUseStairs),
		on((*Game).enterDungeon, (*Game).checkEnterDungeon),
		on((*Game).travelToTown, (*Game).checkTravelToTown),
		on((*Game).dropItems, (*Game).checkDropItems),
		on((*Game).giveItems, (*Game).checkGiveItems),
		on((*Game).equipItem, (*Game).checkEquipItem),
		on((*Game).unequipItem, (*Game).checkUnequipItem),
		on((*Game).grantItem, (*Game).checkGrantItem),
		on((*Game).grantCoins, (*Game).checkGrantCoins),
		on((*Game).removeItem, (*Game).checkRemoveItem),
		on((*Game).removeCoins, (*Game).checkRemoveCoins),
		on((*Game).awardXP, (*Game).checkAwardXP),
		on((*Game).identifyItem, (*Game).checkIdentifyItem),
		on((*Game).addMember, (*Game).checkAddMember),
		on((*Game).removeMember, (*Game).checkRemoveMember),
		on((*Game).setFlag, nil),
		on((*Game).markTriggerFired, nil),
		on((*Game).addJournalEntry, nil),
		on((*Game).recordNote, nil),
		on((*Game).activateQuest, (*Game).checkActivateQuest),
		on((*Game).revealObjective, (*Game).checkRevealObjective),
		on((*Game).completeObjective, (*Game).checkCompleteObjective),
		on((*Game).completeQuest, (*Game).checkCompleteQuest),
		on((*Game).spawnMonsters, (*Game).checkSpawnMonsters),
		on((*Game).spawnNPCParty, (*Game).checkSpawnNPCParty),
		on((*Game).endEncounter, nil),
		on((*Game).setDoorState, (*Game).checkSetDoorState),
		on((*Game).placeParty, (*Game).checkPlaceParty),
		on((*Game).advanceTime, (*Game).checkAdvanceTime),
		on((*Game).rollFreely, nil),
		on((*Game).searchCell, (*Game).checkSearch),
		on((*Game).inspectTreasure, (*Game).checkInspectTreasure),
		on((*Game).removeTreasureTrap, (*Game).checkRemoveTreasureTrap),
		on((*Game).rest, nil),
		on((*Game).purchaseEquipment, (*Game).checkPurchaseEquipment),
		on((*Game).sellTreasure, (*Game).checkSellTreasure),
		on((*Game).purchaseHealing, (*Game).checkPurchaseHealing),
		on((*Game).takeTreasure, (*Game).checkTakeTreasure),
		on((*Game).runProcedure, nil),
	} {
		handlers[h.command] = h
	}
}
