package play

import (
	"slices"
	"strconv"
	"strings"

	"github.com/osr/osr/engine/crawl"
	"github.com/osr/osr/engine/internal/kernel"
)

// few is the most creatures that are each checked for each offer. More are a crowd.
const few = 12

// A fan is something that can be done with any one of several creatures.
type fan struct {
	// kind is the same for fans that the same creatures suit. A crowd is checked once for each kind.
	kind          string
	actorID       string
	among         []crawl.Variant
	before, after string // the label, around a variant's
}

// A variantList is those of a fan's creatures that suit it.
type variantList struct {
	name     string
	variants []crawl.Variant
	index    map[string]int // by id
}

func (l *lister) variantsOf(creatures []*kernel.Creature, set func(id string) crawl.Named) []crawl.Variant {
	variants := make([]crawl.Variant, len(creatures))
	for i, c := range creatures {
		variants[i] = crawl.Variant{ID: c.ID, Label: l.creatureLabel(c), Set: set(c.ID)}
	}
	return variants
}

// fold returns one variant that works, and the list of them all if there are more.
func (l *lister) fold(f fan, works func(crawl.Variant) bool) (sample crawl.Variant, all *crawl.Variants, found bool) {
	list := l.listFor(f, works)
	all, count := &crawl.Variants{List: list.name, Before: f.before, After: f.after, Among: list.variants}, len(list.variants)
	own, listed := list.index[f.actorID]
	if !listed {
		own = -1
	} else if !works(list.variants[own]) {
		all.Except, count = f.actorID, count-1
	}
	if count < 2 {
		all = nil
	}
	// With the actor's neighbour as the sample, a client that reads no variants can still pass a thing along to anyone.
	for i := range min(len(list.variants), few) {
		if sample = list.variants[(own+1+i)%len(list.variants)]; works(sample) {
			return sample, all, true
		}
	}
	return sample, nil, false
}

// A survey is what is known of whom a kind of fan suits.
type survey struct {
	*variantList
	// doubted is an actor who is listed only because it could not judge itself.
	doubted string
}

// listFor checks each of a few creatures every time, and a crowd until two actors have covered it.
func (l *lister) listFor(f fan, works func(crawl.Variant) bool) *variantList {
	if len(f.among) <= few {
		return l.suited(f, works, true)
	}
	known, surveyed := l.surveys[f.kind]
	switch {
	case !surveyed, known.variants == nil && slices.ContainsFunc(f.among[:few], works):
		// The last actor may have found nobody for reasons of its own.
		known = survey{l.suited(f, works, true), f.actorID}
	case known.variants != nil && known.doubted != "" && known.doubted != f.actorID &&
		slices.ContainsFunc(known.variants[:min(len(known.variants), few)], works):
		_, listed := known.index[f.actorID]
		known = survey{l.suited(f, works, listed), ""}
	}
	l.surveys[f.kind] = known
	return known.variantList
}

// suited returns the variants that work. The actor's own can be kept in any case, so that other actors can share the list.
func (l *lister) suited(f fan, works func(crawl.Variant) bool, keepActor bool) *variantList {
	list, anyWorks := &variantList{index: map[string]int{}}, false
	var content strings.Builder
	for _, v := range f.among {
		suits := works(v)
		if anyWorks = anyWorks || suits; suits || keepActor && v.ID == f.actorID {
			list.index[v.ID], list.variants = len(list.variants), append(list.variants, v)
			content.WriteString(strings.Join(append([]string{v.Set.CharacterID, v.Set.RecipientID, v.Set.ReplacementID}, v.Set.Targets...), ",") + ";")
		}
	}
	if !anyWorks {
		return &variantList{}
	}
	if l.listsByContent[content.String()] == nil {
		list.name, l.listsByContent[content.String()] = "list_"+strconv.Itoa(len(l.listsByContent)+1), list
	}
	return l.listsByContent[content.String()]
}

// offerFan makes one offer for all the variants of a command that pass their checks.
func (l *lister) offerFan(offer crawl.Offer, f fan) {
	sample, all, found := l.fold(f, func(v crawl.Variant) bool { return l.passes(v.Set.Command(offer.Command)) })
	if found {
		offer.Label, offer.Command, offer.Variants = f.before+sample.Label+f.after, sample.Set.Command(offer.Command), all
		l.add(offer)
	}
}

// offerFan is [lister.offerFan] for a declaration. Whom it can name depends on where the fighter stands.
func (d *declarer) offerFan(offer crawl.DeclarationOffer, f fan) {
	f.kind, f.actorID, offer.Declaration.CharacterID = f.kind+d.stance, d.fighter.ID, d.fighter.ID
	sample, all, found := d.fold(f, func(v crawl.Variant) bool { return d.passes(v.Set.Declaration(offer.Declaration)) })
	if found {
		offer.Label, offer.Declaration, offer.Variants = f.before+sample.Label+f.after, sample.Set.Declaration(offer.Declaration), all
		d.offers = append(d.offers, offer)
	}
}

// tryEach offers a declaration for each of a few creatures, or one for all of a crowd.
func (d *declarer) tryEach(declaration crawl.Declaration, f fan) {
	if len(f.among) > few {
		d.offerFan(crawl.DeclarationOffer{Declaration: declaration}, f)
		return
	}
	for _, v := range f.among {
		d.try(v.Set.Declaration(declaration), "%s%s%s", f.before, v.Label, f.after)
	}
}
