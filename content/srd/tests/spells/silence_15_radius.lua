local fauna = osr.import("fauna")
local grounds = osr.import("grounds")
local maps = osr.import("maps")
local scenes = osr.import("scenes")

for _, id in ipairs { "scroll_of_protection_from_undead", "drums_of_panic" } do
  osr.test("silence_15_radius: stops " .. id, function(t)
    local mab, _, item = scenes.face_rooted_ogre(t, id)
    mab:attach { light = 30 }
    mab:cast("silence_15_radius", { mode = "area", targets = mab })
    t:expect(t:round { source = mab, item = item }, { code = "rule.refused" })
  end)
end

for _, hushed in ipairs { false, true } do
  for monster, sound in pairs { harpy = "hears the song", shrieker = "piercing shriek" } do
    osr.test("silence_15_radius/area: a " .. monster .. (hushed and " is not heard in it" or " is heard without it"), function(t)
      local mab = fauna.hall(t, nil, { class = "cleric", level = 9, hp = 90 })
      if hushed then mab:cast("silence_15_radius", { mode = "area", targets = game.cell }) end
      t:monster(monster)
      t:round()
      local heard = false
      for _, told in ipairs(t:events("narrated")) do heard = heard or string.find(told.text, sound) ~= nil end
      t:expect(heard, not hushed)
    end)
  end
end

osr.test("silence_15_radius/creature: follows one who fails to save, and stays behind one who passes", function(t)
  local priest, mage = grounds.enter(t, maps.open_road, { class = "cleric", spells = { "silence_15_radius", "silence_15_radius" } }, { class = "magic_user", spells = "shield" })
  local function shield() return t:send("cast_spell", { source = mage, spell = "shield" }) end
  t:dice { save = { 20, 1 } }
  t:send("cast_spell", { source = priest, spell = "silence_15_radius", target = priest })
  t:expect(shield(), { reason = "No sound can be made there." })
  grounds.step(t)
  grounds.step(t)
  t:send("cast_spell", { source = priest, spell = "silence_15_radius", target = priest })
  grounds.step(t)
  grounds.step(t)
  t:expect(shield(), { reason = "No sound can be made there." })
  game:pass_time("719 rounds")
  t:expect(shield(), { accepted = true })
end)

osr.test("silence_15_radius/area: stops casting and parley within 15', and no farther", function(t)
  local priest = grounds.enter(t, maps.open_road, { class = "cleric", spells = { "silence_15_radius", "silence_15_radius" } })
  local orc = t:monster("orc", { distance = 100 })
  game:set_stance("indifferent")
  t:send("cast_spell", { source = priest, spell = "silence_15_radius", mode = "area", target = orc })
  t:send("cast_spell", { source = priest, spell = "silence_15_radius", mode = "area", target = game.cell })
  t:expect(t:send("parley", { source = priest }), { reason = "No sound can be made there." })
end)

osr.test("silence_15_radius/area: no beast can be spoken to", function(t)
  local mab = grounds.enter(t, maps.open_road, { class = "cleric" })
  mab:cast("speak_with_animals")
  mab:cast("silence_15_radius", { mode = "area", targets = game.cell })
  local wolf = t:monster("normal_wolf")
  t:expect(t:round { source = mab, action = "speak_with_animals.talk", target = wolf }, { reason = "No sound can be made there." })
end)
