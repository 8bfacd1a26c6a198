local grounds = osr.import("grounds")
local manor = osr.import("manor")
local maps = osr.import("maps")
local observe = osr.import("observe")

osr.test("detect_magic_mu: an enchanted creature glows before it is met", function(t)
  local mage = grounds.enter(t, { map = maps.bare_hall.map, areas = { ["1"] = { encounter = "gargoyle" } } }, { spells = "detect_magic_mu" })
  t:send("cast_spell", { source = mage, spell = "detect_magic_mu" })
  t:expect(observe.told(t, "Gargoyle, 40' to the east: it glows."), true)
end)

for _, spell in ipairs { "detect_magic_c", "detect_magic_mu" } do
  osr.test(spell .. ": flags the items, creatures and cells in sight, and identifies nothing", function(t)
    local seer = manor.cast(t, spell)
    local dagger = seer:receive("dagger_plus_1")
    seer:cast("shield")
    t:send("move_party", { direction = "east" })
    t:expect_event("revealed", { kind = "magic", item_id = dagger, text = "Ysolde's Dagger glows." }, 1)
    manor.told(t, "Ysolde glows")
    manor.told(t, "treasure", 0)
    game.cell:edge("north"):set { found = true, open = true }
    game.cell:attach { dispellable = true }
    t:send("turn_party", { facing = "south" })
    t:expect_event("revealed", { kind = "magic", bearing = "north", distance_feet = 10, count = 1 })
    manor.told(t, "The ground here glows")
    t:expect({ dagger.identified, t:shows("glows") }, { false, true })
    game:pass_time("2 turns")
    t:expect(t:shows("glows"), false)
  end)
end
