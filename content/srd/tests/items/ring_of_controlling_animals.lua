local observe = osr.import("observe")
local orders = osr.import("orders")
local scenes = osr.import("scenes")

osr.test("ring_of_controlling_animals: 1d6 animals obey until the wearer moves, then react at -1", function(t)
  local ann, ring = scenes.bearer(t, { equipped = "ring_of_controlling_animals" })
  local wolves = t:monster("normal_wolf", { count = 3 }).group
  t:dice { ring_of_controlling_animals = { 2, 6, 7 } }
  t:round { source = ann, item = ring }
  t:expect(#observe.allies("normal_wolf"), 2)
  orders.step_back(t, ann)
  t:expect({ wolves[1].side, wolves[2].position == nil }, { "monsters", true })
  t:expect(t:round { source = ann, item = ring }, { reason = "It works only once a turn." })
end)
