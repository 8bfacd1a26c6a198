package event

var goodsEvents = []Event{
	new(ItemAcquired), new(ItemConsumed), new(ItemsDropped), new(ItemsLeftBehind),
	new(ItemsGiven), new(ItemsRemoved), new(CoinsPaid), new(ItemEquipped), new(LootDropped),
	new(HoardGenerated), new(ItemUsed), new(ItemIdentified), new(CurseRevealed),
	new(CurseLifted), new(TreasureSold), new(HealingPurchased), new(ItemTried),
}

// ItemAcquired lists what a member gained.
type ItemAcquired struct {
	Header `event:"item_acquired" codes:"exploration.item.acquired"`

	CharacterID string `json:"character_id" shape:"required,names=creature"`
	Goods
	Origin string `json:"origin"`
}

// ItemConsumed says that one unit of an item was used up.
type ItemConsumed struct {
	Header `event:"item_consumed" codes:"exploration.item.consumed"`

	CharacterID string `json:"character_id" shape:"required,names=creature"`
	ItemID      string `json:"item_id" shape:"required"`
}

// ItemsDropped lists what a member put down.
type ItemsDropped struct {
	Header `event:"items_dropped" codes:"exploration.item.dropped"`

	CharacterID string `json:"character_id" shape:"required,names=creature"`
	Goods
}

// ItemsLeftBehind lists treasure that nobody had room for.
type ItemsLeftBehind struct {
	Header `event:"items_left_behind" codes:"exploration.item.left_behind"`

	Goods
}

// ItemsGiven lists what one member handed to another, or put in or took from a container, which is then the recipient.
type ItemsGiven struct {
	Header `event:"items_given" codes:"exploration.item.given items.container.packed items.container.unpacked holding.cargo.stowed holding.cargo.taken"`

	CharacterID string `json:"character_id" shape:"required,names=creature"`
	RecipientID string `json:"recipient_id" shape:"required,names=creature"`
	Goods
}

// CoinsPaid sums up what rules have taken from the party's purse in one command, such as wages.
type CoinsPaid struct {
	Header `event:"coins_paid" codes:"session.coins.paid"`

	Coins      Coins        `json:"coins" shape:"required"` // The worth of it all.
	Payers     List[string] `json:"payers" shape:"names=creature"`
	PaymentsCP List[int]    `json:"payments_cp"`
}

// ItemsRemoved lists what a member lost to the referee or to a rule.
type ItemsRemoved struct {
	Header `event:"items_removed" codes:"session.items.removed"`

	CharacterID string `json:"character_id" shape:"required,names=creature"`
	Goods
}

// ItemEquipped says that an item was readied or put away.
type ItemEquipped struct {
	Header `event:"item_equipped" codes:"items.item.equipped items.item.unequipped"`

	CharacterID string `json:"character_id" shape:"required,names=creature"`
	ItemID      string `json:"item_id" shape:"required"`
	DisplayName string `json:"display_name"`
}

// LootDropped lists what the slain left on the floor.
type LootDropped struct {
	Header `event:"loot_dropped" codes:"encounter.loot.dropped"`

	Goods
}

// HoardGenerated describes a newly rolled cache.
type HoardGenerated struct {
	Header `event:"hoard_generated" codes:"treasure.hoard.generated" visibility:"referee"`

	CacheRef      string       `json:"cache_ref" shape:"required"`
	TreasureTypes List[string] `json:"treasure_types"`
	CoinsGPValue  int          `json:"coins_gp_value"`
	ValuableIDs   List[string] `json:"valuable_ids"`
	MagicItemIDs  List[string] `json:"magic_item_ids"`
	Coins         Coins        `json:"coins"`
}

// ItemUsed says that a magic item was drunk, read or activated.
type ItemUsed struct {
	Header `event:"item_used" codes:"items.device.activated items.potion.drunk items.potion.mixed items.scroll.cursed items.scroll.read"`

	CharacterID string       `json:"character_id" shape:"required,names=creature"`
	InstanceID  string       `json:"instance_id" shape:"required"`
	Manual      List[string] `json:"manual"`
	TargetID    Text         `json:"target_id" shape:"names=creature"`
}

// ItemTried says that an experiment with an unidentified item set nothing off, and by its code whether it taught anything.
type ItemTried struct {
	Header `event:"item_tried" codes:"items.experiment.failed items.experiment.understood"`

	CharacterID string `json:"character_id" shape:"required,names=creature"`
	InstanceID  string `json:"instance_id" shape:"required"`
	DisplayName string `json:"display_name"`
}

// ItemIdentified says that the party now knows what an item is.
type ItemIdentified struct {
	Header `event:"item_identified" codes:"items.item.identified"`

	CharacterID       string `json:"character_id,omitempty" shape:"names=creature"` // The member who has it, if any does.
	InstanceID        string `json:"instance_id" shape:"required"`
	TemplateID        string `json:"template_id" shape:"required"`
	DisplayName       string `json:"display_name"`
	DisplayNamePlural string `json:"display_name_plural"`
}

// CurseRevealed says that an item has shown its curse.
type CurseRevealed struct {
	Header `event:"curse_revealed" codes:"items.curse.revealed"`

	CharacterID string `json:"character_id" shape:"required,names=creature"`
	InstanceID  string `json:"instance_id" shape:"required"`
	TemplateID  string `json:"template_id" shape:"required"`
}

// CurseLifted says that a cursed item can now be put away.
type CurseLifted struct {
	Header `event:"curse_lifted" codes:"items.curse.lifted"`

	CharacterID string `json:"character_id" shape:"required,names=creature"`
	InstanceID  string `json:"instance_id" shape:"required"`
}

// TreasureSold lists the valuables that a member sold.
type TreasureSold struct {
	Header `event:"treasure_sold" codes:"town.treasure.sold"`

	CharacterID string       `json:"character_id" shape:"required,names=creature"`
	InstanceIDs List[string] `json:"instance_ids" shape:"required"`
	GPValue     int          `json:"gp_value" shape:"required"`
}

// HealingPurchased says that the temple was paid for a spell.
type HealingPurchased struct {
	Header `event:"healing_purchased" codes:"town.healing.purchased"`

	CharacterID string       `json:"character_id" shape:"required,names=creature"`
	Service     string       `json:"service" shape:"required"`
	CostGP      int          `json:"cost_gp" shape:"required"`
	Payers      List[string] `json:"payers" shape:"names=creature"`
	PaymentsGP  List[int]    `json:"payments_gp"`
}
