local manor = osr.import("manor")
local orders = osr.import("orders")

osr.test("ventriloquism: the next group that hears the decoy is surprised on 1-3, light or no light", function(t)
  local seer = manor.cast(t, "ventriloquism")
  orders.act(t, seer, "ventriloquism", nil, game.cell:step("south"))
  t:dice { surprise = { 3, 6 } }
  game:move("6")
  t:expect_event("encounter_started", { monsters_surprised = true })
  t:expect(seer:effect("ventriloquism").state.decoy, false)
end)
