package main

import (
	"os"
	"strings"
	"testing"
)

func TestInputOverALimitIsRefused(t *testing.T) {
	dir := t.TempDir()
	sparse := func(name string, megabytes int64) string {
		path := write(t, dir, name, "")
		if err := os.Truncate(path, megabytes<<20+1); err != nil {
			t.Fatal(err)
		}
		return path
	}
	run := func(flags string) string { return "run --adventure starter/bell_cellars --seed 1 " + flags }
	member := `{"command_type":"add_member","character":{"name":"Ada","class_id":"fighter","max_hp":5,"scores":{"str":9,"int":9,"wis":9,"dex":9,"con":9,"cha":9}}}` + "\n"
	overMB := strings.Repeat("x", 1<<20+1) + "\n"
	for name, c := range map[string]struct{ args, input, want string }{
		"a save":                {"replay " + sparse("save.json", 1024), "", "over the limit of 1024 MB"},
		"an adventure file":     {"run --adventure " + sparse("adventure.json", 32), "", "over the limit of 32 MB"},
		"a party file":          {run("--party " + sparse("party.toml", 32)), "", "over the limit of 32 MB"},
		"a line":                {run(""), overMB, "a line can be at most 1 MB"},
		"nested JSON":           {run(""), `{"a":` + strings.Repeat("[", 33) + strings.Repeat("]", 33) + "}\n", "nested more than 32 deep"},
		"a long JSON list":      {run(""), `{"a":[` + strings.Repeat("1,", 200_001) + "1]}\n", "more than 200000"},
		"a number":              {run(""), `{"command_type":"award_xp","character_id":"character-0001","amount":1000000001}` + "\n", "at most 1000000000"},
		"a list of items":       {run(""), `{"command_type":"sell_treasure","item_ids":[` + strings.Repeat(`"a",`, 1000) + `"a"]}` + "\n", "at most 1000"},
		"a party":               {run(""), strings.Repeat(member, 100), "session.command.too_large"},
		"stat blocks":           {"import statblock " + sparse("blocks.txt", 1), "", "over the limit of 1 MB"},
		"piped stat blocks":     {"import statblock -", overMB, "over the limit of 1 MB"},
		"an import":             {"import onepage " + sparse("map.json", 32), "", "over the limit of 32 MB"},
		"a plugin's script":     {"plugin check none --script " + sparse("script.jsonl", 1), "", "over the limit of 1 MB"},
		"an MCP message":        {"mcp", `"` + overMB, "maximum line length"},
		"trials":                {"sim --vs orc --trials 10000001", "", "from 1 to 10000000"},
		"foes":                  {"sim --vs orc:101", "", "from 1 to 100"},
		"rounds of a try":       {"try sleep --rounds 101", "", "--rounds to 100"},
		"the level of a try":    {"try sleep --level 101", "", "--level can be from 1 to 100"},
		"the distance of a try": {"try sleep --distance 10001", "", "--distance to 10000"},
		"an osrlib import":      {"import osrlib " + sparse("osrlib.json", 32), "", "over the limit of 32 MB"},
		"a new name":            {"new pack " + strings.Repeat("a", 81), "", "from 1 to 80"},
	} {
		t.Run(name, func(t *testing.T) {
			if stdout, stderr, _ := try(t, c.input, strings.Fields(c.args)...); !strings.Contains(stdout+stderr, c.want) {
				t.Errorf("got %.300s%.300s, want %q", stderr, stdout, c.want)
			}
		})
	}
}
