local grounds = osr.import("grounds")
local maps = osr.import("maps")
local orders = osr.import("orders")

osr.test("wall_of_stone: stops attacks, pursuit and the party, until it is dispelled", function(t)
  local mage = grounds.enter(t, maps.open_road, { spells = "wall_of_stone" })
  t:monster("hill_giant")
  orders.wall_in_battle(t, mage, "wall_of_stone")
  t:round { source = mage, action = "move", move = "retreat" }
  t:expect({ game.mode, mage.hp }, { "exploring", 60 })
  t:expect(grounds.step(t), { code = "exploration.move.blocked" })
  mage:cast("dispel_magic", { targets = game.cell })
  grounds.step(t)
  t:expect(game.cell.x, 1)
end)

for _, spell in ipairs { "wall_of_stone", "wall_of_fire" } do
  osr.test(spell .. ": no gaze passes it", function(t)
    local mab = grounds.enter(t, maps.open_road, { spells = spell })
    mab:attach { light = 30 }
    local medusa = t:monster("medusa", { distance = 25 })
    medusa:attach { prevents = "moving" }
    mab:cast(spell, { targets = game.cell:edge("east") })
    t:round()
    t:expect_event("saving_throw_rolled", {}, 0)
    t:expect(mab:sees(medusa), false)
  end)
end
