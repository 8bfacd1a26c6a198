local casting = osr.import("casting")
local grounds = osr.import("grounds")
local maps = osr.import("maps")

osr.test("dispel_evil/dispel_curse: unbinds a cursed item, and leaves other curses", function(t)
  local mab = t:character { class = "cleric", level = 9, spells = "dispel_evil" }
  local ann = t:character { carried = "ring_of_weakness" }
  local ring = { source = ann, item = ann:has("ring") }
  t:dice { save = 1 }
  mab:cast("remove_curse_c", { reversed = true, args = { curse = "dex" }, targets = { ann } })
  t:send("equip_item", ring)
  t:expect(t:send("unequip_item", ring), { accepted = false })
  t:send("cast_spell", { source = mab, spell = "dispel_evil", mode = "dispel_curse", target = ann })
  t:send("unequip_item", ring)
  t:expect(ann, { dex = 5 })
end)

osr.test("dispel_evil/banish: dispel evil banishes one undead, at -2 to save", function(t)
  local mab = casting.caster(t, "cleric")
  local wight = t:monster("wight")
  t:dice { save = 1 }
  mab:cast("dispel_evil", { mode = "banish", targets = { wight } })
  t:expect_event("saving_throw_rolled", { modifier = -2 })
  t:expect_event("creature_vanished", { target_id = wight })
end)

osr.test("dispel_evil/ward: the ward of dispel evil banishes or routs those who come near", function(t)
  local mab = casting.caster(t, "cleric")
  t:enter()
  mab:cast("dispel_evil", { mode = "ward" })
  t:dice { save = { 1, 20 } }
  local wights = t:monster("wight", { count = 2 }).group
  t:round()
  t:expect_event("creature_vanished", { target_id = wights[1] }, 1)
  t:expect_event("condition_gained", { target_id = wights[2], condition = "afraid" })
end)

osr.test("dispel_evil/ward: meets a monster as it comes within 30', before it can strike", function(t)
  local mab = grounds.enter(t, maps.open_road, { class = "cleric", spells = "dispel_evil" })
  local wraith = t:monster("wraith", { distance = 40 })
  t:dice { save = 1 }
  t:round { source = mab, spell = "dispel_evil", mode = "ward" }
  t:expect_event("creature_vanished", { target_id = wraith })
  t:expect_event("attack_rolled", {}, 0)
end)

osr.test("dispel_evil/ward: one who saves as it closes does not strike", function(t)
  local mab = grounds.enter(t, maps.open_road, { class = "cleric", spells = "dispel_evil" })
  t:monster("wraith", { distance = 40 })
  t:dice { save = 20 }
  t:round { source = mab, spell = "dispel_evil", mode = "ward" }
  t:expect_event("attack_rolled", {}, 0)
end)
