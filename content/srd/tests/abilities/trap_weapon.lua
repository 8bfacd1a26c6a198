local lairs = osr.import("lairs")

osr.test("trap_weapon: an iron statue keeps a sword until it dies, however long that takes", function(t)
  lairs.build(t, { encounter = { monster = "iron_living_statue", stance = "indifferent" } })
  local ann = t:character { equipped = "sword" }
  local bo = t:character { equipped = "sword_plus_1" }
  t:dice { hit_points = 30 }
  lairs.walk_in(t)
  local statue = lairs.foes()[1]
  t:dice { attack = { 20, 20, 20 }, damage = { 1, 1, 1 }, save = { 20, 1 } }
  bo:attack(statue)
  ann:attack(statue)
  t:expect(ann, { items = { "sword" } })
  ann:attack(statue)
  t:expect({ statue.hp, #ann.items, #bo.items }, { 26, 0, 1 })
  game:end_encounter()
  t:send("move_party", { direction = "west" })
  t:send("move_party", { direction = "east" })
  lairs.foes()[1]:kill()
  t:expect(game.cell.treasure[1].ids, { "sword" })
end)
