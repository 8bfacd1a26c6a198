package english_test

import (
	"strings"
	"testing"

	"github.com/osr/osr/engine/english"
)

func TestPluralAndSingularUndoEachOther(t *testing.T) {
	for pair := range strings.SplitSeq("Dire Wolf/Dire Wolves|Lizard Man/Lizard Men|Merman/Mermen|Normal Human/Normal Humans|"+
		"Goblin Shaman/Goblin Shamans|Ochre Jelly/Ochre Jellies|Devil Swine/Devil Swine|Giant Catfish/Giant Catfish|Cyclops/Cyclopes|"+
		"Woolly Rhinoceros/Woolly Rhinoceroses|Triceratops/Triceratops|Man-at-arms/Men-at-arms|Potion of Speed/Potions of Speed|"+
		"Sword +1, Light/Swords +1, Light|Staff of Power/Staves of Power|Quarterstaff/Quarterstaves|Lizardfolk/Lizardfolk|"+
		"Djinni (Lesser)/Djinn (Lesser)|10' pole/10' poles|Zombie/Zombies|Pixie/Pixies|hoof/hooves|kiss/kisses|Tin Mouse/Tin Mice|"+
		"Will-o'-wisp/Will-o'-wisps|Doppelgänger/Doppelgängers|ORC/ORCS|Pumpkin/Pumpkins|/", "|") {
		one, many, _ := strings.Cut(pair, "/")
		if got := english.Plural(one); got != many {
			t.Errorf("Plural(%q) = %q, want %q", one, got, many)
		}
		for _, name := range []string{one, many} {
			if got := english.Singular(name); got != one {
				t.Errorf("Singular(%q) = %q, want %q", name, got, one)
			}
		}
	}
}

func TestACatalogueNameIsSpokenInOrder(t *testing.T) {
	for name, want := range map[string]string{
		"Centipede, Giant": "Giant Centipede", "Beetle, Giant, Fire": "Giant Fire Beetle", "Ape, white": "White Ape",
		"Air Elemental (Greater)": "Greater Air Elemental", "Hydra (5)": "Hydra", "Ape, Red (Elder)": "Red Ape (Elder)",
		"Grak, Chief of the Orcs": "Grak, Chief of the Orcs", "Ulf, the Red": "Ulf, the Red", "Ogre": "Ogre",
	} {
		if got := english.Spoken(name); got != want {
			t.Errorf("Spoken(%q) = %q, want %q", name, got, want)
		}
	}
}

func TestOneOfAThingTakesItsArticle(t *testing.T) {
	for want, noun := range map[string]english.Noun{
		"an Ogre": {Name: "Ogre"}, "a Unicorn": {Name: "Unicorn"}, "an hourglass": {Name: "hourglass"}, "an 8' pole": {Name: "8' pole"},
		"a 10' pole": {Name: "10' pole"}, "some Boots of Levitation": {Name: "Boots of Levitation"}, "a King Cobra": {Name: "King Cobra"},
		"a Goblin King": {Name: "Goblin King"}, "Brother Oswin": {Name: "Brother Oswin"}, "Old Mother Gritch": {Name: "Old Mother Gritch"},
		"Ulf the Red": {Name: "Ulf the Red"}, "The Pale Lady": {Name: "The Pale Lady"}, "Grub": {Name: "Grub", Article: english.None},
		"some garlic": {Name: "garlic", Article: english.Some}, "the Bell": {Name: "Bell", Article: english.Definite},
	} {
		if got := noun.Count(1); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestCountsAndLists(t *testing.T) {
	got := english.List([]string{english.Count(1, "turn"), english.Count(0, "day"), english.Noun{Name: "Armour +1"}.Count(2)})
	if want := "1 turn, 0 days and 2 Suits of Armour +1"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}
