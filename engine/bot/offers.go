package bot

import (
	"slices"

	"github.com/osr/osr/engine/crawl"
)

// Commands returns every offer, variants too, as a command. Each declaration comes in a round in which the other members hold.
func Commands(actions []crawl.Action) (commands []crawl.Command) {
	for _, action := range actions {
		for _, offer := range crawl.Expand(action.Offers...) {
			commands = append(commands, offer.Command)
		}
		var holding []crawl.Declaration
		for _, member := range action.Members {
			holding = append(holding, crawl.Declaration{CharacterID: member.CharacterID, Action: "hold"})
		}
		for _, fighter := range slices.Concat(action.Members, action.Allies) {
			others := slices.DeleteFunc(slices.Clone(holding), func(d crawl.Declaration) bool { return d.CharacterID == fighter.CharacterID })
			for _, offer := range fighter.Expand() {
				commands = append(commands, crawl.ResolveBattleRound{Declarations: append(slices.Clip(others), offer.Declaration)})
			}
		}
	}
	return commands
}
