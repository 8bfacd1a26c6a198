package bot

import (
	"fmt"
	"slices"

	"github.com/osr/osr/engine/crawl"
	"github.com/osr/osr/engine/event"
)

// secretChecks are the refusals that rest on what the party learns only by trying.
var secretChecks = []string{
	"exploration.door.locked", "exploration.door.stuck", "exploration.door.not_stuck", "exploration.lock.not_locked",
	"exploration.door.gate_refused", "exploration.transition.gate_refused",
}

// Foreseeable returns the refusals that rest on no secret check and no unidentified item.
func (s Step) Foreseeable() (refusals event.Rejections) {
	for _, refusal := range s.Result.Rejections {
		if !slices.Contains(secretChecks, refusal.Code) && !s.triesUnknownItem(refusal) && !s.triesHeldDoor(refusal) {
			refusals = append(refusals, refusal)
		}
	}
	return refusals
}

// Misled returns an error if the command, as an offer, should not have been made.
func (s Step) Misled() error {
	if refusal := s.Foreseeable().First(); refusal != nil {
		return fmt.Errorf("it was offered, and is refused: %w", refusal)
	}
	return nil
}

// triesHeldDoor reports a refusal by an effect on a door, which the party cannot see.
func (s Step) triesHeldDoor(refusal *event.Rejection) bool {
	switch s.Command.(type) {
	case crawl.OpenDoor, crawl.ForceDoor:
		return refusal.Code == "rule.refused"
	}
	return false
}

// triesUnknownItem reports a refusal to wear an unidentified item, or to use one other than as the experiment that is offered.
func (s Step) triesUnknownItem(refusal *event.Rejection) bool {
	switch cmd := s.Command.(type) {
	case crawl.UseItem:
		return !cmd.Experiment && s.unknown(cmd.ItemID)
	case crawl.EquipItem:
		return s.unknown(cmd.ItemID)
	case crawl.ResolveBattleRound:
		return slices.ContainsFunc(cmd.Declarations, func(d crawl.Declaration) bool {
			return d.Action == "use_item" && !d.Experiment && refusal.Params["character"] == event.ScalarOf(d.CharacterID) && s.unknown(d.ItemID)
		})
	}
	return false
}

func (s Step) unknown(itemID string) bool {
	return slices.ContainsFunc(s.View.Party, func(m crawl.MemberView) bool {
		held := slices.Concat(m.Inventory.Items, m.Inventory.Wielded, m.Inventory.Rings)
		for _, worn := range [...]*crawl.ItemView{m.Inventory.Armour, m.Inventory.Shield} {
			if worn != nil {
				held = append(held, *worn)
			}
		}
		return slices.ContainsFunc(held, func(item crawl.ItemView) bool { return item.ID == itemID && item.TemplateID == "" })
	})
}
