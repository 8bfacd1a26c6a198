local lairs = osr.import("lairs")
local meetings = osr.import("meetings")

osr.test("taming, rideable: a friendly hippogriff is captured, and takes its rider aloft", function(t)
  local hero = meetings.roam(t, "open_sky")
  meetings.wander(t, "hippogriff", 1)
  local beast = lairs.foes()[1]
  t:answer(true)
  t:send("take_action", { source = beast, action = "taming.capture" })
  t:send("take_action", { source = beast, action = "rideable.ride", target = hero })
  t:expect({ beast.side, hero:is("aloft"), hero.movement }, { "party", true, 360 })
  t:send("take_action", { source = hero, action = "dismount" })
  t:expect({ hero:is("aloft"), beast:is("ridden") }, { false, false })
end)

osr.test("taming: the referee is asked once a wolf lies helpless, and not before", function(t)
  t:character { hp = 100 }
  local wolf = t:monster("normal_wolf", { count = 1 })
  t:expect(t:send("take_action", { source = wolf, action = "taming.capture" }), { accepted = false })
  wolf:attach("asleep")
  t:answer(true)
  t:round()
  t:expect(wolf, { side = "party" })
end)

osr.test("taming: a roc that is trained as a mount can be ridden", function(t)
  local hero = meetings.roam(t, "open_sky")
  meetings.wander(t, "small_roc", 1)
  local roc = lairs.foes()[1]
  t:answer(true)
  t:send("take_action", { source = roc, action = "taming.capture" })
  t:send("take_action", { source = roc, action = "rideable.ride", target = hero })
  t:expect(hero.movement, 480)
end)
