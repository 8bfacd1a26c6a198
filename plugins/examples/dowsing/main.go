// Dowsing is a small osr plugin: one command, one event and a little state.
package main

import "github.com/osr/osr/plugins/sdk"

type state struct{ Tries int }

type wish struct {
	Seeking string `choices:"water,gold" default:"water" doc:"What to look for."`
}

type twitched struct {
	Dowser   sdk.Creature
	Seeking  string
	Strength int `min:"1" max:"6"`
}

func rested(_ *sdk.Game, s *state, _ wish) error {
	if s.Tries >= 3 {
		return sdk.Refuse("spent", "The rod will not stir again today.")
	}
	return nil
}

func dowse(g *sdk.Game, s *state, w wish) error {
	s.Tries++
	g.Emit(twitched{g.Actor, w.Seeking, g.Roll("1d6")})
	return nil
}

func dawn(_ *sdk.Game, s *state, _ sdk.Moment) error {
	s.Tries = 0
	return nil
}

var plugin = sdk.Plugin[state]{
	Name: "dowsing", Version: "1.0.0", Description: "A hazel rod that stirs three times a day.",
	Events: []sdk.EventType{
		sdk.Event[twitched]{Name: "twitched", Message: "{dowser} dowses for {seeking}, and the rod dips {strength} in 6."},
	},
	Handlers: []sdk.Handler[state]{
		sdk.Command[state, wish]{Name: "dowse", Check: rested, Run: dowse},
		sdk.On("day", dawn),
	},
}

func main() { sdk.Serve(plugin) }
