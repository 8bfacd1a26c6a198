package workbench

import (
	"cmp"

	"github.com/osr/osr/cmd/osr/internal/cli"
	"github.com/osr/osr/engine/crawl"
)

// next returns what the hero does to show the entry off, if anything is left.
func (k *take) next(story *narrator, first bool) (c choice, found bool, err error) {
	if first && k.part.opens {
		c, err = k.open()
		found = err == nil
	} else {
		c, found, err = k.followUp()
	}
	if found && c.Action != "cast" && c.Action != "use_item" { // no event tells of an action
		k.taken[c.Action] = true
		cli.Printf(story.out, "\n> %s\n", c.label)
	}
	return c, found, err
}

// stroll shows the entry outside battle. In the dungeon, the party then takes a step.
func (k *take) stroll(story *narrator) error {
	for step := range maxRounds {
		c, found, err := k.next(story, step == 0)
		if err != nil {
			return err
		}
		if !found || c.command == nil {
			break
		}
		if err := story.tell(func() error { return k.Must(k.Do(c.command)) }); err != nil {
			return err
		}
	}
	if k.Mode() != crawl.Exploring {
		return nil
	}
	return story.tell(func() error {
		result, err := k.Do(crawl.MoveParty{Direction: "north"})
		if err == nil && !result.Accepted {
			cli.Printf(story.out, "The party cannot step north. %s\n", k.Session().Explain(result.Rejections[0]))
		}
		return err
	})
}

func (k *take) fight(story *narrator) error {
	if err := story.tell(k.Engage); err != nil {
		return err
	}
	lasting := k.Effects()
	for round := 0; round < cmp.Or(k.rounds, usualRounds) && k.Engaged(); round++ {
		c, found, err := k.next(story, round == 0)
		if err != nil {
			return err
		}
		declarations := []crawl.Declaration{c.Declaration} // the companion holds, to leave the stage to the hero
		if !found {
			if k.part.opens && k.rounds == 0 && k.Effects() <= lasting {
				break // all has been shown
			}
			if declarations, err = k.UsualOrders(); err != nil {
				return err
			}
		}
		if err := story.tell(func() error { return k.Must(k.Round(declarations...)) }); err != nil {
			return err
		}
	}
	return nil
}
