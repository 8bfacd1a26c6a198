local crypt = osr.import("crypt")
local scenes = osr.import("scenes")

osr.test("charm: a harpy's song turns those who fail, until the last harpy dies", function(t)
  local ann, bo = scenes.pair(t)
  local harpy = t:monster("harpy", { count = 2 })
  local other = harpy.group[2]
  t:round()
  t:round()
  t:expect({ ann.side, ann:can("casting"), bo.side }, { "monsters", false, "party" })
  t:expect_event("saving_throw_rolled", { target_id = bo }, 1)
  t:expect_event("attack_rolled", { attacker_id = ann, defender_id = harpy }, 0)
  harpy:kill()
  t:expect(ann.side, "monsters")
  other:kill()
  t:expect({ ann.side, ann:is("charmed") }, { "party", false })
end)

osr.test("charm: a victim who is dragged away can use no magic item", function(t)
  local ann = scenes.pair(t, { hp = 300, carried = "potion_of_healing" })
  t:monster("harpy")
  t:round()
  game:end_encounter()
  t:expect(t:send("use_item", { source = ann, item = ann.items[1] }), { reason = "A charm holds them back." })
end)

for _, id in ipairs { "vampire_7", "devil_swine" } do
  osr.test("charm: a " .. id .. " charms at -2, until it falls", function(t)
    local ann, bo = t:character { hp = 900 }, t:character { hp = 900 }
    local master = t:monster(id)
    master:become(id, { abilities = { summon_allies = false } })
    crypt.muzzle(master)
    t:dice { save = 1 }
    crypt.play_until(t, function() return ann:is("charmed") or bo:is("charmed") end)
    t:expect_event("saving_throw_rolled", { modifier = -2 })
    master:damage(200, { type = "magic" })
    t:expect(#game:find { only = "charmed" }, 0)
  end)
end

for count, charmed in pairs { [9] = false, [10] = true } do
  osr.test("charm: " .. count .. " nixies " .. (charmed and "charm for a year" or "are too few"), function(t)
    local ann = scenes.pair(t)
    t:monster("nixie", { count = count })
    for _ = 1, 8 do t:round() end
    t:expect({ ann:is("charmed"), ann:is("breathes_water") }, { charmed, charmed })
    if charmed then t:expect(math.ceil(ann:effect("charmed").remaining / 8640), 365) end
  end)
end
