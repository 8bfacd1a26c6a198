for _, case in ipairs { { on = true, penalty = 0 }, { on = false, penalty = -4 } } do
  osr.test("monster_infravision: in magical darkness an ogre strikes at " .. case.penalty .. ", and a bandit at -4", function(t)
    t:rules { monster_infravision = case.on }
    local mage = t:character { class = "magic_user", hp = 90 }
    local ogre, bandit = t:monster("ogre"), t:monster("bandit")
    mage:cast("light_c", { reversed = true, mode = "darken", targets = game.cell })
    t:round()
    t:expect_event("attack_rolled", { attacker_id = ogre, modifier = case.penalty })
    t:expect_event("attack_rolled", { attacker_id = bandit, modifier = -4 })
  end)
end

osr.test("monster_infravision: it is 60', unless the stat block has a figure", function(t)
  t:rules { monster_infravision = true }
  local ann = t:character()
  t:expect({ ann.infravision, t:monster("ogre").infravision, t:monster("goblin").infravision }, { 0, 60, 90 })
  t:expect(t:monster("weasel_giant").infravision, 30)
end)
