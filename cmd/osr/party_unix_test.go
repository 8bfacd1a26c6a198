//go:build unix

package main

import "testing"

func TestAPartyMayComeThroughAPipe(t *testing.T) {
	t.Parallel()
	const party = `{"members":[{"name":"Hild","class_id":"fighter","max_hp":8,"scores":{"str":9,"int":9,"wis":9,"dex":9,"con":9,"cha":9}}]}`
	osr(t, party, "run", "--party", "/dev/fd/0")
	osr(t, `{"packs":["fenland"],`+party[1:], "run", "--party", "/dev/fd/0") // it brings the built-in pack that it needs
}
