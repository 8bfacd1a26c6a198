package session

import (
	"slices"

	"github.com/osr/osr/engine/crawl"
	"github.com/osr/osr/engine/internal/play"
)

// An offerSieve takes out of the party's actions whatever one seat may not send.
type offerSieve struct {
	Seat
	lists map[string][]crawl.Variant // what is left of each list of variants, by its name
}

func (seat Seat) ownActions(actions []crawl.Action) []crawl.Action {
	sieve := offerSieve{seat, map[string][]crawl.Variant{}}
	return sift(actions, func(a *crawl.Action) bool {
		a.Offers, a.Members, a.Allies = sift(a.Offers, sieve.offer), sift(a.Members, sieve.member), sift(a.Allies, sieve.member)
		return len(a.Offers)+len(a.Members)+len(a.Allies) > 0
	})
}

// sift returns copies of the items that keep passes, with any changes that it makes to them.
func sift[T any](items []T, keep func(*T) bool) (kept []T) {
	for _, item := range items {
		if keep(&item) {
			kept = append(kept, item)
		}
	}
	return kept
}

func (s offerSieve) offer(o *crawl.Offer) bool {
	if sample, all, narrowed := s.narrow(o.Variants); narrowed {
		o.Label, o.Command, o.Variants = o.Variants.Before+sample.Label+o.Variants.After, sample.Set.Command(o.Command), all
	}
	return s.checkCommand(o.Command) == nil
}

func (s offerSieve) member(m *crawl.MemberOffers) bool {
	if !s.holds(m.CharacterID) {
		return false
	}
	m.Offers = sift(m.Offers, func(o *crawl.DeclarationOffer) bool {
		if sample, all, narrowed := s.narrow(o.Variants); narrowed {
			o.Label, o.Declaration, o.Variants = o.Variants.Before+sample.Label+o.Variants.After, sample.Set.Declaration(o.Declaration), all
		}
		return s.checkActors(play.DeclaredActors(o.Declaration)...) == nil
	})
	return true
}

// narrow cuts variants that differ in who acts down to the seat's own. It returns one, and the list if there
// are more. If none is left it narrows nothing, and the offer falls with its sample.
func (s offerSieve) narrow(v *crawl.Variants) (sample crawl.Variant, all *crawl.Variants, narrowed bool) {
	if v == nil {
		return sample, nil, false
	}
	own, known := s.lists[v.List]
	if !known {
		own = sift(v.Among, func(one *crawl.Variant) bool { return s.checkActors(one.Set.CharacterID, one.Set.ReplacementID) == nil })
		s.lists[v.List] = own
	}
	if len(own) == len(v.Among) {
		return sample, nil, false
	}
	usable := func(one crawl.Variant) bool { return one.ID != v.Except }
	first := slices.IndexFunc(own, usable)
	if first < 0 {
		return sample, nil, false
	}
	if slices.ContainsFunc(own[first+1:], usable) {
		all = new(*v)
		all.Among = own
	}
	return own[first], all, true
}
