local fauna = osr.import("fauna")
local sheets = osr.import("sheets")

for _, case in ipairs {
  { "caecilia", 18, false }, { "caecilia", 19, true }, { "toad_giant", 20, false }, { "toad_giant", 20, true, "halfling" },
  { "sperm_whale", 5, false }, { "sperm_whale", 6, true },
} do
  osr.test("swallow_whole: " .. case[1] .. (case[3] and " swallows on a " or " does not on a ") .. case[2], function(t)
    local ann = t:character { hp = 200, class = case[4] }
    t:dice { attack = case[2] }
    t:monster(case[1]):attack(ann)
    t:expect(ann.holder ~= nil, case[3])
  end)
end

osr.test("swallow_whole: the victim is hurt each round, and cuts a way out", function(t)
  local ann = t:character { level = 5, hp = 200, equipped = { "mace", "sword" } }
  local fish = t:monster("giant_sturgeon", { hp = 3 })
  t:dice { attack = 18, damage = { 2, 7 }, save = 20 }
  t:round()
  t:round()
  t:expect(ann.hp, 191)
  t:expect(t:round { source = ann, target = fish, weapon = "mace" }, { accepted = false })
  t:dice { attack = 19, damage = 3 }
  t:round { source = ann, target = fish, weapon = "sword" }
  t:expect_event("attack_rolled", { attacker_id = ann, modifier = -4, defender_ac = 7 })
  t:expect({ game.mode, ann.hp, ann:is("swallowed") }, { "exploring", 191, false })
end)

osr.test("swallow_whole: a sturgeon's belly paralyses, until it dies", function(t)
  local ann = t:character(sheets.stout)
  local fish = t:monster("giant_sturgeon")
  t:dice { attack = 18, save = 1 }
  t:round()
  t:expect(ann.able, false)
  fish:kill()
  t:expect(ann.able, true)
end)

osr.test("swallow_whole: a whale's victim drowns in ten rounds", function(t)
  local pip = t:character { class = "halfling", hp = 200 }
  t:monster("killer_whale")
  t:dice { attack = 20 }
  for _ = 1, 10 do t:round() end
  t:expect(pip.alive, true)
  t:round()
  t:expect(pip.alive, false)
end)

for slain, lost in pairs { [true] = false, [false] = true } do
  osr.test("swallow_whole: a corpse is " .. (lost and "digested in six turns" or "saved if the monster is slain"), function(t)
    local ann = fauna.hall(t, nil, sheets.stout, sheets.stout)
    local worm = t:monster("caecilia")
    t:send("engage_battle")
    t:dice { attack = 19 }
    worm:attack(ann)
    ann:kill()
    if slain then worm:kill() else game:end_encounter() end
    game:pass_time("4 turns")
    t:expect(ann.death, { permanent = false })
    game:pass_time("1 turn")
    t:expect(ann.death, { permanent = lost })
  end)
end

osr.test("swallow_whole: a silver dagger serves inside a caecilia", function(t)
  local ann = t:character { hp = 200, equipped = { "sword", "silver_dagger" } }
  local worm = t:monster("caecilia")
  t:dice { attack = 19 }
  t:round()
  t:expect(t:round { source = ann, target = worm, weapon = "sword" }, { accepted = false })
  t:expect(t:round { source = ann, target = worm, weapon = "silver_dagger" }, { accepted = true })
end)
