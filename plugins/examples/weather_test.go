// Package examples_test drives the example that is not written in Go.
package examples_test

import (
	"os"
	"os/exec"
	"regexp"
	"strings"
	"testing"

	"github.com/osr/osr/plugins/audit"
	"github.com/osr/osr/plugins/host"
	"github.com/osr/osr/plugins/plugintest"
)

func TestWeather(t *testing.T) {
	if _, err := exec.LookPath("node"); err != nil {
		t.Skip("the weather example needs Node")
	}
	if _, err := os.Stat("weather/node_modules"); err != nil {
		t.Skip("the weather example needs: npm ci --prefix plugins/examples/weather")
	}
	plugin, err := host.Start("weather/weather.js", host.Options{Log: t.Output()})
	if err != nil {
		t.Fatal(err)
	}
	defer plugin.Stop()
	const (
		forecast = `{"command_type": "weather/forecast", "character_id": "character-0003"}`
		restADay = `{"command_type": "rest", "kind": "day"}`
		storm    = `{"command_type": "weather/set", "sky": "stormy"}`
		enter    = `{"command_type": "enter_dungeon", "dungeon_id": "bell_cellars"}`
	)
	if summary, err := audit.Run(plugin, forecast, restADay, storm, enter); err != nil || len(summary.Untried) > 0 {
		t.Fatal(summary, err)
	}

	game := plugintest.NewGame(t, 1, plugin)
	foretold := regexp.MustCompile(`Tace expects tomorrow to be (\w+)`).FindStringSubmatch(game.Play(forecast))
	if foretold == nil {
		t.Fatal("there was no forecast")
	}
	game.Expect(forecast, "refused weather.already_read")
	game.Expect(restADay, "The weather turns "+foretold[1])
	game.Play(storm)
	game.Expect(enter, "The storm has drenched everyone")
	if save, err := game.Save(); err != nil || !strings.Contains(string(save), `"kind":"drenched"`) {
		t.Errorf("nobody is drenched: %v", err)
	}
}
