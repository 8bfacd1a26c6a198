local grounds = osr.import("grounds")
local maps = osr.import("maps")
local orders = osr.import("orders")

osr.test("wall_of_fire: stops the weak and burns the undead doubly, until the caster acts", function(t)
  local mage = grounds.enter(t, maps.open_road, { spells = "wall_of_fire" })
  local orc, mummy = t:monster("orc", { distance = 30 }), t:monster("mummy", { hp = 30, distance = 25 })
  t:dice { damage = 3, attack = 1 }
  orders.wall_in_battle(t, mage, "wall_of_fire")
  t:expect({ orc.position, mummy.hp }, { 30, 27 }) -- a mummy takes half of all damage
  mummy:remove()
  t:round()
  t:expect(orc.position, 30)
  t:round { source = mage, action = "move", move = "fighting_withdrawal" }
  t:expect({ orc.position < 10, #game.effects, #game.cell:edge("east").effects }, { true, 0, 0 })
end)

osr.test("wall_of_fire: a strong friend can still go through", function(t)
  local mab, ann = grounds.enter(t, maps.open_road, { spells = "wall_of_fire" }, { level = 5, hp = 40 })
  local orc = t:monster("orc", { distance = 30 })
  t:round { source = mab, spell = "wall_of_fire", target = game.cell:edge("east") }
  t:round { source = ann, action = "move", move = "close", target = orc }
  t:expect({ ann.in_melee, mab:sees(orc), orc:sees(mab) }, { true, true, false })
end)
