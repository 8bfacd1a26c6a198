local scenes = osr.import("scenes")

for kind, monster in pairs { undead = "zombie", lycanthropes = "werewolf", elementals = "earth_elemental_lesser" } do
  osr.test("scroll_of_protection_from_" .. kind .. ": holds until the party strikes", function(t)
    local _, bo = scenes.read(t, "scroll_of_protection_from_" .. kind)
    local foe = t:monster(monster, { hp = 30 })
    t:round()
    t:expect_event("attack_rolled", { attacker_id = foe }, 0)
    t:round { source = bo, target = foe }
    t:expect_event("attack_rolled", { attacker_id = foe }, 1)
  end)
end
