local crypt = osr.import("crypt")

for _, id in ipairs { "black_bear", "grizzly_bear", "polar_bear", "cave_bear", "owl_bear" } do
  osr.test("bear_hug: " .. id .. " hugs only when both claws hit", function(t)
    local ann = t:character { hp = 60 }
    t:monster(id)
    t:dice { attack = { 19, 1, 1, 19, 19, 1 }, damage = { 2, 2, 2, 10 } }
    t:round()
    t:round()
    t:expect(ann.hp, 44)
  end)
end

osr.test("bear_hug: a werebear hugs when both claws hit", function(t)
  local ann = t:character { hp = 60 }
  crypt.alone(t:monster("werebear"))
  t:dice { attack = { 19, 19, 1 }, damage = { 2, 2, 9 } }
  t:round()
  t:expect(ann.hp, 47)
end)
