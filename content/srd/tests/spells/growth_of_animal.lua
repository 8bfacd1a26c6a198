local casting = osr.import("casting")
local grounds = osr.import("grounds")
local maps = osr.import("maps")

osr.test("growth_of_animal: doubles an animal's damage for 12 turns, and spares others", function(t)
  local mab = t:character { class = "cleric", level = 6, hp = 60 }
  local wolf, orc = t:monster("normal_wolf"), t:monster("orc")
  mab:cast("growth_of_animal", { targets = { wolf, orc } })
  t:dice { attack = { 19, 19 }, damage = { 4, 4 } }
  wolf:attack(mab)
  t:expect(mab, { hp = 52 })
  orc:attack(mab)
  t:expect(mab, { hp = 48 })
  casting.lasts(t, wolf, "growth_of_animal", 12)
end)

osr.test("growth_of_animal: doubles a mule's load", function(t)
  local mab = grounds.enter(t, maps.open_road, { class = "cleric", gp = 7000 })
  local mule = game:spawn { monster = "mule", side = "party" }[1]
  mab:cast("growth_of_animal", { targets = mule })
  t:send("give_items", { source = mab, recipient = mule, coins = { gp = 4000 } })
  t:expect(mule.movement, 120)
  t:send("give_items", { source = mab, recipient = mule, coins = { gp = 3000 } })
  t:expect(mule.movement, 60)
end)
