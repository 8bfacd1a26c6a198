// Hirelings is an osr plugin for retainers. A member recruits them in town, as
// many as Charisma allows. They fight as allies, draw a daily wage and a half
// share of treasure, and check loyalty in peril and after each adventure.
package main

import (
	_ "embed"

	"github.com/osr/osr/plugins/sdk"
)

//go:embed pack.toml
var pack string

type state struct {
	Retainers []retainer `json:"retainers"`
	// IllWill lists the members who hire at -1, until the party next comes home.
	IllWill []sdk.Creature `json:"ill_will,omitempty"`
}

type retainer struct {
	ID       sdk.Creature `json:"id"`
	Employer sdk.Creature `json:"employer"`
	Wage     int          `json:"wage"`
	Loyalty  int          `json:"loyalty"`
	// Tested is set once loyalty has been checked in this battle.
	Tested bool `json:"tested,omitempty"`
}

type (
	hired struct {
		Employer, Retainer sdk.Creature
		Wage               int
	}
	declined struct {
		Employer sdk.Creature
		Trade    string
		Offended bool
	}
	paid struct {
		Employer, Retainer sdk.Creature
		GP                 int
	}
	loyaltyChecked struct {
		Retainer      sdk.Creature
		Roll, Loyalty int
	}
	left struct {
		Retainer sdk.Creature
		Why      string `choices:"dismissed,unpaid,terrified,discontented"`
	}
)

var plugin = sdk.Plugin[state]{
	Name: "hirelings", Version: "1.0.0", Description: "Retainers: recruiting, wages, loyalty and fighting as allies.",
	Pack: pack,
	Events: []sdk.EventType{
		sdk.Event[hired]{Name: "hired", Message: "{employer} hires {retainer} for {wage} gp a day."},
		sdk.Event[declined]{Name: "declined", Message: "The {trade} turns {employer} down[, and spreads ill will{offended}]."},
		sdk.Event[paid]{Name: "paid", Message: "{employer} pays {retainer} {gp} gp."},
		sdk.Event[loyaltyChecked]{Name: "loyalty_checked", Message: "{retainer} rolls {roll} against loyalty {loyalty}.", Secret: true},
		sdk.Event[left]{Name: "left", Message: "{retainer} leaves the party, {why}."},
	},
	Handlers: []sdk.Handler[state]{
		sdk.Command[state, offer]{Name: "hire", Description: "Offer work to a retainer.", Modes: []string{"town"}, Check: canHire, Run: hire},
		sdk.Command[state, notice]{Name: "dismiss", Description: "Let a retainer go.", By: sdk.Party, Check: canDismiss, Run: dismiss},
		sdk.On("day", payWages),
		sdk.On("round_end", facePeril),
		sdk.On("battle_end", recoverNerve),
		sdk.On("adventure_xp_award", comeHome),
	},
}

func main() { sdk.Serve(plugin) }
