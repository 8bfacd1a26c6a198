package dice_test

import (
	"fmt"
	"log"

	"github.com/osr/osr/engine/dice"
)

func Example() {
	expr, err := dice.Parse("3d6+1")
	if err != nil {
		log.Fatal(err)
	}
	stream := dice.Derive(dice.SeedOf(1), "omens")
	total, rolls := expr.Roll(&stream)
	fmt.Println(total, rolls, "from", expr.Min(), "to", expr.Max())
	// Output: 12 [3 6 2] from 4 to 19
}
