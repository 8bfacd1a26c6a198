local casting = osr.import("casting")
local grounds = osr.import("grounds")
local maps = osr.import("maps")

osr.test("raise_dead/restore_life: the weakness ends with 14 days of rest, and not with time alone", function(t)
  local mab, ann = t:character { class = "cleric", level = 9, gp = 500 }, t:character { gp = 500 }
  ann:kill()
  mab:cast("raise_dead", { mode = "restore_life", targets = { ann } })
  game:pass_time("15 days")
  t:send("rest", { kind = "night" })
  for _ = 1, 13 do t:send("rest", { kind = "day" }) end
  t:expect(ann:is("weakened"), true)
  t:send("rest", { kind = "day" })
  t:expect(ann:is("weakened"), false)
end)

osr.test("raise_dead/restore_life, raise_dead/reverse/kill: raise dead undoes a finger of death, and leaves weakness", function(t)
  local mab, ann = casting.caster(t, "cleric"), t:character()
  t:dice { save = 1 }
  mab:cast("raise_dead", { reversed = true, targets = { ann } })
  t:expect(ann, { alive = false })
  mab:cast("raise_dead", { mode = "restore_life", targets = { ann } })
  t:expect(ann, { alive = true, hp = 1, movement = 60 })
end)

osr.test("raise_dead/destroy_undead: one who fails a save is gone for good", function(t)
  local mab = casting.caster(t, "cleric")
  local wight = t:monster("wight")
  t:dice { save = 1 }
  mab:cast("raise_dead", { mode = "destroy_undead", targets = { wight } })
  t:expect(wight.death, { permanent = true })
end)

osr.test("raise_dead/restore_life: raises any person who has fallen in the encounter, but no beast", function(t)
  local mab = t:character { class = "cleric", level = 9 }
  t:monster("yellow_mould", { distance = 100 })
  local orc, wolf = t:monster("orc"), t:monster("normal_wolf")
  for _, who in ipairs { orc, wolf } do
    who:kill()
    mab:cast("raise_dead", { targets = { who } })
  end
  t:expect({ orc.hp, orc:is("weakened"), wolf.alive }, { 1, true, false })
end)

osr.test("raise_dead/destroy_undead: a vampire does not escape as gas", function(t)
  local mab = grounds.enter(t, maps.open_road, { class = "cleric" })
  local vampire = t:monster("vampire_7")
  t:dice { save = 1 }
  mab:cast("raise_dead", { mode = "destroy_undead", targets = vampire })
  t:expect(vampire.death, { permanent = true })
end)
