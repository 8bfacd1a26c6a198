local hiring = osr.import("hiring")

---A party of two and a retainer of loyalty 7, who face a foe that cannot act.
---@param t Test
local function fight(t)
  local ann, bo = t:character { class = "cleric", level = 2, gp = 100, spells = "cure_light_wounds", equipped = "mace" }, t:character()
  local hob = hiring.hire(t, ann)
  hob:gain { max_hp = 20 }
  hob:set_hp(hob.max_hp)
  local foe = t:monster("ogre", { hp = 500 })
  foe:attach("paralysed")
  t:round()
  return ann, bo, hob, foe
end

osr.test("loyalty_changes: a handsome bonus raises it, once between adventures", function(t)
  local ann = t:character { gp = 100 }
  local hob = hiring.hire(t, ann)
  t:send("give_bonus", { source = ann, retainer = hob, gp = 24 })
  t:expect(hiring.terms(hob).loyalty, 7)
  t:send("give_bonus", { source = ann, retainer = hob, gp = 25 })
  t:send("give_bonus", { source = ann, retainer = hob, gp = 25 })
  t:expect({ hiring.terms(hob).loyalty, hob.savings }, { 8, 74 })
  t:expect(t:send("give_bonus", { source = ann, retainer = hob, gp = 27 }), { code = "srd.cannot_pay" })
  t:expect(t:send("give_bonus", { source = ann, retainer = ann, gp = 1 }), { code = "srd.not_a_retainer" })
end)

osr.test("loyalty_changes: being healed in peril raises it", function(t)
  local ann, _, hob = fight(t)
  hob:set_hp(1)
  t:dice { heal = 6 }
  t:round { source = ann, spell = "cure_light_wounds", target = hob }
  t:expect(hiring.terms(hob).loyalty, 8)
end)

osr.test("loyalty_changes: being hurt by a player's character lowers it, and earns a bad name", function(t)
  local ann, _, hob, foe = fight(t)
  t:dice { attack = 20, damage = 1 }
  ann:attack(hob)
  t:expect(hiring.terms(hob).loyalty, 6)
  foe:kill()
  ann:gain { gp = 1 }
  t:dice { loyalty = 7 }
  t:send("travel_to_town")
  t:expect(game.shared.complaints[ann.id], 1)
end)

osr.test("loyalty_changes: a fight with no takings lowers it, and so can the referee", function(t)
  local _, _, hob, foe = fight(t)
  foe:remove()
  t:dice { loyalty = 2 }
  t:send("travel_to_town")
  t:expect(hiring.terms(hob).loyalty, 6)
  t:send("change_loyalty", { retainer = hob, change = -2 })
  t:expect(hiring.terms(hob).loyalty, 4)
end)

osr.test("loyalty_in_peril: badly hurt, they stand on their loyalty, and check once in a battle", function(t)
  local _, _, hob = fight(t)
  hob:set_hp(1)
  t:dice { loyalty = 7 }
  t:round()
  t:round()
  t:expect_event("loyalty_checked", {}, 1)
  t:expect(hob.away, false)
end)

osr.test("loyalty_in_peril: on more they run when their employer falls, and are found in town", function(t)
  local ann, _, hob, foe = fight(t)
  ann:kill()
  t:dice { loyalty = { 8, 2 } }
  t:round()
  t:expect(hob.away, true)
  foe:remove()
  t:send("travel_to_town")
  t:expect(hob.away, false)
end)

osr.test("loyalty_in_peril: half the party has fallen, or the referee says so", function(t)
  local ann, bo, cy = t:character(), t:character(), t:character()
  local hob = hiring.hire(t, ann)
  t:monster("ogre"):attach("paralysed")
  t:round()
  bo:kill()
  t:round()
  t:expect_event("loyalty_checked", {}, 0)
  cy:kill()
  t:dice { loyalty = 3, declare_peril = 8 }
  t:round()
  t:send("declare_peril", { retainer = hob })
  t:expect(hob.away, true)
end)

osr.test("loyalty_after_adventure: over their loyalty they leave for good, but a stroll is no adventure", function(t)
  local ann = t:character()
  local hob = hiring.hire(t, ann)
  hiring.hire(t, ann)
  hiring.trip(t, ann, 0)
  t:expect_event("loyalty_checked", {}, 0)
  t:dice { loyalty = { 7, 8 } }
  hiring.trip(t, ann, 100)
  t:expect(ann.retainers, { hob })
  t:expect({ #game.party, #game.away, ann.gp }, { 2, 0, 50 })
end)

osr.test("retainer_no_morale: a first death brings no check, and they fight on with no order", function(t)
  local ann, bo, hob, foe = fight(t)
  bo:kill()
  t:send("resolve_battle_round", { declarations = { { character_id = ann, action = "hold" } } })
  t:expect_event("morale_checked", {}, 0)
  t:expect_event("loyalty_checked", {}, 0)
  t:expect_event("damage_dealt", { attacker_id = hob, target_id = foe })
end)

osr.test("a retainer with no order retreats with the party", function(t)
  local ann, bo = fight(t)
  local orders = {}
  for i, who in ipairs { ann, bo } do orders[i] = { character_id = who, action = "move", move = "retreat" } end
  t:send("resolve_battle_round", { declarations = orders })
  t:expect_event("battle.ended.fled")
end)

for answer, mode in pairs { heir = "battle", nobody = "game_over" } do
  osr.test("when the last player's character falls, and " .. answer .. " is taken over, the mode is " .. mode, function(t)
    local ann, bo, hob = fight(t)
    hob:set { name = "heir" }
    ann:kill()
    bo:kill()
    t:answer(answer)
    t:round()
    t:expect({ game.mode, hob.hired }, { mode, answer == "nobody" })
  end)
end
