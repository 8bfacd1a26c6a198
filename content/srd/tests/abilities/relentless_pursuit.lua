local fauna = osr.import("fauna")
local sheets = osr.import("sheets")

osr.test("relentless_pursuit: a cat chases even from a friendly meeting", function(t)
  fauna.hall(t, nil, sheets.elf)
  t:dice { surprise = 6, reaction = 12 }
  game:encounter { monster = "panther" }
  t:send("evade")
  t:expect_event("encounter.evasion.pursuit")
end)

for hurt, code in pairs { [0] = "encounter.evasion.succeeded", [1] = "encounter.evasion.pursuit" } do
  osr.test("relentless_pursuit: a slow swarm that has lost " .. hurt .. " hp", function(t)
    t:character()
    local swarm = t:monster("insect_swarm_2", { hp = 9, distance = 30 })
    swarm:set_hp(9 - hurt)
    t:send("evade")
    t:expect_event(code)
  end)
end

osr.test("relentless_pursuit: a weasel that is outrun tracks the party to its rest", function(t)
  local ann = fauna.hall(t, nil, sheets.elf)
  ann:attach { multiply = { movement = 2 } }
  local weasel = t:monster("weasel_giant", { distance = 30 })
  t:send("evade")
  for _ = 2, 30 do t:send("wait") end
  t:expect(game.mode, "exploring")
  t:expect(weasel.away, true)
  t:send("rest", { kind = "turn" })
  t:expect(game.met, "returning")
end)
