local grounds = osr.import("grounds")
local manor = osr.import("manor")
local maps = osr.import("maps")

for spell, far in pairs { detect_evil_c = 1, detect_evil_mu = 0 } do
  osr.test(spell .. ": flags curses and hostile thinkers, but not poison or beasts", function(t)
    local seer = manor.cast(t, spell)
    seer:gain { item = { "sword_minus_1_cursed", "potion_of_poison" } }
    manor.told(t, "Orc", 0)
    assert(game.cell:step("east")):edge("east"):set { open = true }
    manor.told(t, "Orc (3), 20' to the east: it means harm.")
    manor.told(t, "evil glow")
    t:monster("cave_bear")
    t:monster("gnoll", { distance = 100 })
    manor.told(t, "Bear", 0)
    manor.told(t, "Gnoll", far)
    t:expect(seer:effect("detect_evil").remaining, (far == 1 and 360 or 120) - 1)
  end)
end

osr.test("detect_evil_c: a hostile centaur means harm", function(t)
  local mab = grounds.enter(t, maps.open_road, { class = "cleric" })
  mab:attach { light = 30 }
  mab:cast("detect_evil_c")
  t:monster("centaur", { distance = 100 })
  t:round()
  t:expect(t:shows("means harm"), true)
end)

osr.test("detect_evil_c: picks out those who think from two hordes", function(t)
  local mab = grounds.enter(t, maps.open_road, { class = "cleric" })
  mab:attach { light = 30 }
  t:monster("goblin", { count = 100, distance = 100 })
  t:monster("skeleton", { count = 100, distance = 100 })
  t:send("engage_battle")
  mab:cast("detect_evil_c")
  t:expect({ t:shows("Goblin 1, 100' away: it means harm"), t:shows("Skeleton 1, 100' away") }, { true, false })
end)
