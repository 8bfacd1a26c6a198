for class, bonus in pairs { fighter = 1, magic_user = 2, cleric = 2 } do
  osr.test("sword_plus_1_plus_2_vs_spell_users: +" .. bonus .. " against a rival " .. class, function(t)
    local ann = t:character { equipped = "sword_plus_1_plus_2_vs_spell_users" }
    t:enter()
    t:dice { surprise = { 6, 6 }, reaction = 9 }
    local rival = game:spawn { class = class, level = 3, distance = 5 }[1]
    t:dice { attack = 10 }
    ann:attack(rival)
    t:expect_event("attack_rolled", { attacker_id = ann, total = 10 + bonus }, 1)
  end)
end
