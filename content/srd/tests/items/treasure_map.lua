-- The least and the most of each thing.
local hoards = {
  i = { items = { 1, 1 } }, ii = { gems = { 10, 60 }, jewellery = { 2, 20 } }, iii = { items = { 2, 2 } }, iv = { items = { 3, 3 } },
  v = { items = { 4, 4 } }, vi = { items = { 5, 5 } }, vii = { gems = { 5, 30 }, items = { 2, 2 } }, viii = { gp = { 1000, 4000 } },
  ix = { gp = { 5000, 30000 } }, x = { gp = { 5000, 30000 }, items = { 1, 1 } }, xi = { gp = { 5000, 30000 }, gems = { 5, 30 } },
  xii = { gp = { 6000, 36000 } },
}

for numeral, hoard in pairs(hoards) do
  osr.test("treasure_map_" .. numeral .. ": marks a guarded hoard in an unvisited area", function(t)
    t:adventure { levels = { ["1"] = { map = "+---+---+---+\n| @   1 | 2 |\n+---+---+---+", wandering = { chance = 0 } } } }
    local ann = t:character()
    ann:attach { light = 30 }
    t:enter()
    t:send("move_party", { direction = "east" })
    t:send("use_item", { source = ann, item = ann:receive("treasure_map_" .. numeral) })
    local cell = assert(game.cell:step("east"))
    local cache = cell.treasure[1]
    t:expect({ cell.mapped, #cell.waiting > 0, #ann.items }, { true, true, 0 })
    for what, got in pairs { items = #cache.items, gems = cache.gems, jewellery = cache.jewellery, gp = cache.coins.gp } do
      local range = hoard[what] or { 0, 0 }
      assert(got >= range[1] and got <= range[2], what .. ": " .. got)
    end
  end)
end
