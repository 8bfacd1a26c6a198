local sheets = osr.import("sheets")

osr.test("constriction: two tentacles hold on, spoil the aim, and one is cut off", function(t)
  local ann = t:character(sheets.stout)
  local octopus = t:monster("octopus_giant", { hp = 60 })
  t:dice { attack = { 19, 19, 1, 1, 1, 1, 1, 1, 1 }, damage = { 1, 1 } }
  t:round()
  t:expect(ann:can("moving"), false)
  t:dice { attack = { 19, 1, 1, 1, 1, 1, 1, 1 }, damage = { 5, 3, 3 } }
  t:round { source = ann, target = octopus }
  t:expect(ann.hp, 192)
  t:dice { attack = { 19, 1, 1, 1, 1, 1, 1, 1 }, damage = { 6, 3 } }
  t:round { source = ann, target = octopus }
  t:expect(ann.hp, 189)
  t:expect_event("attack_rolled", { attacker_id = ann, modifier = -2 }, 2)
  t:expect_event("attack_rolled", { attack_name = "tentacle" }, 20)
end)

osr.test("constriction: a squid's large tentacle takes a blow of 10", function(t)
  local ann = t:character { level = 5, hp = 200, equipped = "two_handed_sword" }
  local squid = t:monster("squid_giant", { hp = 48 })
  t:dice { attack = { 19, 19, 19 }, damage = { 1, 9, 10 } }
  squid:attack(ann, { with = "large tentacle" })
  ann:attack(squid)
  t:expect(ann:can("moving"), false)
  ann:attack(squid)
  t:expect(ann:can("moving"), true)
end)
