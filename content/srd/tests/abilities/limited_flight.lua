local grounds = osr.import("grounds")

osr.test("limited_flight: a sea dragon glides from the water for six rounds", function(t)
  grounds.enter(t, grounds.crossing("water"))
  t:expect(t:monster("sea_dragon"):is("aloft"), false)
  game:end_encounter()
  grounds.step(t)
  local dragon = t:monster("sea_dragon")
  game:pass_time("5 rounds")
  t:expect(dragon:is("aloft"), true)
  game:pass_time("1 round")
  t:expect({ dragon:is("aloft"), dragon:is("winded") }, { false, true })
end)

osr.test("limited_flight: a pixie that has had to land is on the ground", function(t)
  t:character()
  local pixie, elemental = t:monster("pixie", { hp = 50 }), t:monster("earth_elemental_lesser")
  pixie:cure("brief_flight")
  pixie:attach { kind = "winded" }
  t:dice { attack = 19, damage = 1, bonus_damage = 5 }
  elemental:attack(pixie)
  t:expect(pixie.hp, 44)
end)
