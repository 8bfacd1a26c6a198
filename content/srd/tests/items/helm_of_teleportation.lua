local grounds = osr.import("grounds")
local maps = osr.import("maps")

osr.test("helm_of_teleportation: works once, and then freely after a teleport is cast into it", function(t)
  local mage = grounds.enter(t, maps.cellar, { spells = "teleport", equipped = "helm_of_teleportation" })
  local helm, entrance = mage:has("helm_of_teleportation"), game.cell
  local function jump() return t:send("use_item", { source = mage, item = helm, mode = "teleport", args = { to = entrance } }) end
  game:move("3")
  t:dice { helm_of_teleportation = { 1, 1, 1, 1 }, save = 1 }
  jump()
  t:expect(game.cell, entrance)
  t:expect(jump(), { reason = "Its power is spent." })
  t:send("use_item", { source = mage, item = helm, mode = "recharge" })
  t:expect(mage.memorized, {})
  jump()
  jump()
  local orc = t:monster("orc")
  t:round { source = mage, item = helm, spell_mode = "teleport", target = orc }
  t:expect(jump(), { reason = "Its power is spent." })
end)
