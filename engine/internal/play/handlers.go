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

// rules is the receiver of a command's methods: the kind of place where it can be given, or else [anywhere].
type rules interface{ ~struct{ *Game } }

// anywhere has the commands that do not depend on the place.
type anywhere struct{ *Game }

// on makes a handler. Its first check, which may be nil, gives one reason; any that follows gives them all.
func on[R rules, C crawl.Command](apply func(R, C), first func(R, C) *event.Rejection, then ...func(R, C) event.Rejections) *handler {
	check := func(g *Game, cmd crawl.Command) (_ checked, refused event.Rejections) {
		if first != nil {
			refused = first(R{g}, cmd.(C)).Only()
		}
		if refused == nil && then != nil {
			refused = then[0](R{g}, cmd.(C))
		}
		return checked{command: cmd}, refused
	}
	return &handler{reflect.TypeFor[C](), check, func(g *Game, c checked) { apply(R{g}, c.command.(C)) }}
}

var handlers = map[reflect.Type]*handler{}

func handlerOf(cmd crawl.Command) *handler { return handlers[reflect.TypeOf(cmd)] }

// The table is filled late, since some commands issue others.
func init() {
	for _, h := range []*handler{
		on(anywhere.actCustom, anywhere.checkCustom),
		on(dungeonLevel.openDoor, dungeonLevel.checkOpenDoor),
		on(dungeonLevel.closeDoor, dungeonLevel.checkCloseDoor),
		on(dungeonLevel.forceDoor, dungeonLevel.checkForceDoor),
		on(dungeonLevel.wedgeDoor, dungeonLevel.checkWedgeDoor),
		on(dungeonLevel.listenAtDoor, dungeonLevel.checkListenAtDoor),
		on(dungeonLevel.pickLock, dungeonLevel.checkPickLock),
		on(dungeonLevel.approachGroup, dungeonLevel.checkApproachGroup),
		on(anywhere.parley, anywhere.checkParley),
		on(anywhere.evade, anywhere.checkEvade),
		on(anywhere.engageBattle, nil),
		on(anywhere.wait, nil),
		on(anywhere.turnUndead, anywhere.checkTurnUndead),
		{reflect.TypeFor[crawl.ResolveBattleRound](), (*Game).planRound, (*Game).resolveRound},
		on(anywhere.lightSource, anywhere.checkLightSource),
		on(anywhere.extinguishSource, anywhere.checkExtinguishSource),
		on(anywhere.prepareSpells, anywhere.checkPrepareSpells, anywhere.checkSelections),
		on(anywhere.learnSpell, anywhere.checkLearnSpell),
		on(anywhere.castSpell, anywhere.checkCastSpell, anywhere.checkCasting),
		on(anywhere.useItem, anywhere.checkUseItem),
		on(anywhere.takeAction, anywhere.checkTakeAction),
		on(dungeonLevel.moveParty, dungeonLevel.checkMoveParty),
		on(dungeonLevel.turnParty, nil),
		on(anywhere.reorderParty, anywhere.checkReorderParty),
		on(dungeonLevel.useStairs, dungeonLevel.checkUseStairs),
		on(town.enterDungeon, town.checkEnterDungeon),
		on(dungeonLevel.travelToTown, dungeonLevel.checkTravelToTown),
		on(anywhere.dropItems, anywhere.checkDropItems),
		on(anywhere.giveItems, anywhere.checkGiveItems),
		on(anywhere.equipItem, anywhere.checkEquipItem),
		on(anywhere.unequipItem, anywhere.checkUnequipItem),
		on(anywhere.grantItem, anywhere.checkGrantItem),
		on(anywhere.grantCoins, anywhere.checkGrantCoins),
		on(anywhere.removeItem, anywhere.checkRemoveItem),
		on(anywhere.removeCoins, anywhere.checkRemoveCoins),
		on(anywhere.awardXP, anywhere.checkAwardXP),
		on(anywhere.identifyItem, anywhere.checkIdentifyItem),
		on(anywhere.addMember, anywhere.checkAddMember),
		on(anywhere.removeMember, anywhere.checkRemoveMember),
		on(anywhere.setFlag, nil),
		on(anywhere.markTriggerFired, nil),
		on(anywhere.addJournalEntry, nil),
		on(anywhere.recordNote, nil),
		on(anywhere.activateQuest, anywhere.checkActivateQuest),
		on(anywhere.revealObjective, anywhere.checkRevealObjective),
		on(anywhere.completeObjective, anywhere.checkCompleteObjective),
		on(anywhere.completeQuest, anywhere.checkCompleteQuest),
		on(anywhere.spawnMonsters, anywhere.checkSpawnMonsters),
		on(anywhere.spawnNPCParty, anywhere.checkSpawnNPCParty),
		on(anywhere.endEncounter, nil),
		on(anywhere.setDoorState, anywhere.checkSetDoorState),
		on(anywhere.placeParty, anywhere.checkPlaceParty),
		on(anywhere.advanceTime, anywhere.checkAdvanceTime),
		on(anywhere.rollFreely, nil),
		on(dungeonLevel.searchCell, dungeonLevel.checkSearch),
		on(dungeonLevel.inspectTreasure, dungeonLevel.checkInspectTreasure),
		on(dungeonLevel.removeTreasureTrap, dungeonLevel.checkRemoveTreasureTrap),
		on(anywhere.rest, nil),
		on(town.purchaseEquipment, town.checkPurchaseEquipment),
		on(town.sellTreasure, town.checkSellTreasure),
		on(town.purchaseHealing, town.checkPurchaseHealing),
		on(dungeonLevel.takeTreasure, dungeonLevel.checkTakeTreasure),
		on(anywhere.runProcedure, nil),
	} {
		handlers[h.command] = h
	}
}
