package play

import (
	"github.com/osr/osr/engine/catalog"
	"github.com/osr/osr/engine/crawl"
	"github.com/osr/osr/engine/internal/kernel"
)

// scripted offers a command as its own offers function lists it: for each member, or once for the party.
func (l *lister) scripted(action *catalog.Action) {
	users := []*kernel.Creature{nil}
	if action.By == "member" {
		users = l.World.Party.Able()
	}
	for _, user := range users {
		cmd := crawl.Custom{Type: crawl.CustomType(l.World.Catalog, action)}
		if user != nil {
			cmd.CharacterID = user.ID
		}
		for _, offer := range l.World.OffersOf(action, kernel.ActionOwner(action, user)) {
			cmd.Args = offer.Args
			l.tryWay(user, way{label: offer.Label}, cmd)
		}
	}
}
