package crawl

import "cmp"

// Variants lets one offer stand for several that differ only in whom they name,
// so that a party's offers do not grow with the square of its size.
type Variants struct {
	List   string `json:"list"`             // The key of the action's "variants" that holds them.
	Except string `json:"except,omitempty"` // The id of one there that this offer cannot take.
	// A variant's label goes between Before and After.
	Before string `json:"before"`
	After  string `json:"after"`
	// Among is the list itself, which offers share.
	Among []Variant `json:"-"`
}

// A Variant is someone whom an offer can name.
type Variant struct {
	ID    string `json:"id"`
	Label string `json:"label"`
	Set   Named  `json:"set"`
}

// Named is the keys of a command or a declaration that a [Variant] replaces.
type Named struct {
	CharacterID   string   `json:"character_id,omitempty"`
	RecipientID   string   `json:"recipient_id,omitempty"`
	ReplacementID string   `json:"replacement_id,omitempty"`
	Targets       []string `json:"targets,omitempty"`
}

// Command returns cmd with the keys replaced.
func (n Named) Command(cmd Command) Command {
	switch c := cmd.(type) {
	case PurchaseEquipment:
		c.CharacterID = n.CharacterID
		return c
	case Talk:
		c.CharacterID = n.CharacterID
		return c
	case BuyWare:
		c.CharacterID = n.CharacterID
		return c
	case GiveItems:
		c.RecipientID = n.RecipientID
		return c
	case CastSpell:
		c.Targets = n.Targets
		return c
	case UseItem:
		c.Targets = n.Targets
		return c
	case TakeAction:
		c.Targets = n.Targets
		return c
	case Custom:
		c.Targets = n.Targets
		return c
	}
	return cmd
}

// Declaration returns d with the keys replaced.
func (n Named) Declaration(d Declaration) Declaration {
	if d.ReplacementID = cmp.Or(n.ReplacementID, d.ReplacementID); n.Targets != nil {
		d.Targets = n.Targets
	}
	return d
}

// all yields each variant that the offer can take, with its whole label.
func (v *Variants) all(yield func(string, Named) bool) {
	for _, variant := range v.Among {
		if variant.ID != v.Except && !yield(v.Before+variant.Label+v.After, variant.Set) {
			return
		}
	}
}

// Expand returns offers with each variant as an offer of its own.
func Expand(offers ...Offer) (expanded []Offer) {
	for _, offer := range offers {
		variants := offer.Variants
		if offer.Variants = nil; variants == nil {
			expanded = append(expanded, offer)
			continue
		}
		for label, named := range variants.all {
			offer.Label, offer.Command = label, named.Command(offer.Command)
			expanded = append(expanded, offer)
		}
	}
	return expanded
}

// Expand returns a member's offers with each variant as an offer of its own.
func (m MemberOffers) Expand() (expanded []DeclarationOffer) {
	for _, offer := range m.Offers {
		variants := offer.Variants
		if offer.Variants = nil; variants == nil {
			expanded = append(expanded, offer)
			continue
		}
		for label, named := range variants.all {
			offer.Label, offer.Declaration = label, named.Declaration(offer.Declaration)
			expanded = append(expanded, offer)
		}
	}
	return expanded
}

// VariantLists returns the lists that the action's offers refer to, by name.
func (a Action) VariantLists() map[string][]Variant {
	lists := map[string][]Variant{}
	note := func(v *Variants) {
		if v != nil {
			lists[v.List] = v.Among
		}
	}
	for _, offer := range a.Offers {
		note(offer.Variants)
	}
	for _, side := range [...][]MemberOffers{a.Members, a.Allies} {
		for _, member := range side {
			for _, offer := range member.Offers {
				note(offer.Variants)
			}
		}
	}
	return lists
}
