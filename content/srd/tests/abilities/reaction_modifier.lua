local scenes = osr.import("scenes")

for dragon, total in pairs { red_dragon = 7, blue_dragon = 9, gold_dragon = 11 } do
  osr.test("reaction_modifier: a 9 is " .. total .. " for a " .. dragon, function(t)
    t:character()
    t:enter()
    t:dice { reaction = 9, surprise = 6, asleep_when_met = 100 }
    scenes.wander(t, dragon)
    t:expect_event("reaction_rolled", { total = total })
  end)
end

osr.test("reaction_modifier: a dragon hears the party out before it attacks", function(t)
  local ann = t:character()
  t:enter()
  t:dice { reaction = { 2, 2 }, surprise = 6, asleep_when_met = 100 }
  scenes.wander(t, "red_dragon")
  t:expect(game, { mode = "encounter", stance = "hostile" })
  t:send("parley", { source = ann })
  t:expect(game.mode, "battle")
end)

osr.test("reaction_modifier: the speaker's alignment, a parley and a flame each count", function(t)
  local ann = t:character { alignment = "chaotic", carried = { "torch", "tinder_box" } }
  t:enter()
  t:dice { reaction = { 12, 12 }, surprise = 6 }
  game:spawn { monster = "pegasus", with = { abilities = { reaction_modifier = { chaotic = -2, parley = 1, flame = -4 } } } }
  t:expect_event("reaction_rolled", { total = 10 })
  ann:attach(game:get("item", "torch").burns.effect)
  t:send("parley", { source = ann })
  t:expect_event("reaction_rolled", { total = 7 })
end)
