local watch = 4 * 360

---Sets out from Chipping with a walker who makes 12 miles a watch in the open.
---@param t Test
---@return Creature
local function set_out(t)
  t:adventure("knappers_road")
  local ann = t:character { gp = 20, carried = { "rations_iron", "waterskin" } }
  t:send("go_outside")
  return ann
end

osr.test("a hex costs a whole watch, however quick the road", function(t)
  set_out(t)
  t:dice { watch_travel = { 12, 12 } }
  t:send("travel", { to = "0301" })
  t:expect(game, { round = 2 * watch, hex = { id = "0301" } })
end)

osr.test("a slow party needs more watches, and rolls for the way and for monsters in each", function(t)
  set_out(t):attach { set = { movement = 30 } }
  t:dice { watch_travel = { 6, 12, 6, 12 } }
  t:send("travel", { direction = "south" })
  t:expect(game, { round = 2 * watch, hex = { id = "0102" }, astray = false })
end)

osr.test("a failed roll for the way leads into another hex", function(t)
  set_out(t)
  game:enter_hex(game:find_hex("0502"))
  t:dice { watch_travel = { 1, 12 } }
  t:send("travel", { direction = "south" })
  t:expect(game.hex.id, "0503")
  t:expect(game.astray ~= nil, true)
end)

osr.test("monsters end the journey in the watch when they come", function(t)
  set_out(t)
  t:dice { watch_travel = 1 }
  t:send("travel", { to = "0301" })
  t:expect_event("encounter_started")
  t:expect(game.hex.id, "0101")
end)

osr.test("the sixth watch is slept", function(t)
  set_out(t):attach { set = { movement = 20 } }
  t:dice { watch_travel = { 12, 12, 12, 12, 12, 12 } }
  t:send("travel", { to = "great_knapton" })
  t:expect(game, { round = 6 * watch, hex = { id = "0301" } })
  t:dice { watch_travel = 12 }
  t:send("travel", { to = "0401" })
  t:expect(game, { round = 7 * watch, hex = { id = "0401" } })
end)

osr.test("flints cut whoever fails to save", function(t)
  local ann = set_out(t)
  t:dice { watch_travel = { 12, 12, 6, 12 }, save = 1 }
  t:send("travel", { to = "0301" })
  t:expect(ann, { hp = 10 })
  t:send("travel", { direction = "south" })
  t:expect(ann, { hp = 9 })
end)

for town, offered in pairs { chipping = false, scald = true, great_knapton = true } do
  osr.test("whether the waters can be taken in " .. town, function(t)
    local ann = set_out(t)
    game:enter_hex(game:find_hex(town))
    t:send("enter_town", { town_id = town })
    ann:set_hp(1)
    t:expect(t:offers("take_the_waters"), offered)
    if not offered then return end
    t:dice { heal = 3 }
    t:send("take_the_waters", { source = ann })
    t:expect(ann, { hp = 4, gp = 15 })
  end)
end
