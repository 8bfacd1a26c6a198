local crypt = osr.import("crypt")
local sheets = osr.import("sheets")
local vampires = osr.import("vampires")

for shape, case in pairs { ["Dire Wolf"] = { 100, "become_wolf" }, ["Giant Bat"] = { 200, "become_bat" } } do
  osr.test("vampire_forms: " .. case[2] .. " keeps its AC, and only bites", function(t)
    local ann = t:character(sheets.hero)
    t:monster("skeleton", { distance = 300 })
    local it = t:monster("vampire_7", { hp = 40, distance = 10 })
    it:attach("controlled")
    it:join("party")
    t:round { source = it, action = case[2] }
    t:expect(it, { ac = 2, hp = 40, movement = case[1] == 200 and 180 or 150 })
    t:expect({ it:speed("flying"), t:shows(shape) }, { case[1] == 200 and 180 or 0, true })
    crypt.strike(t, it, ann)
    t:expect_event("attack_rolled", { attack_name = "bite" })
    t:expect(ann.level, 14)
  end)
end

osr.test("vampire_forms: hard pressed, it is a mist that no weapon hurts", function(t)
  local ann = t:character { hp = 300, equipped = "sword_plus_1" }
  local it = vampires.meet(t)
  crypt.muzzle(it)
  crypt.play_until(t, function()
    it:set_hp(2)
    return it:is("mist")
  end)
  t:dice { attack = 20 }
  ann:attack(it, { with = ann.wielded[1] })
  t:expect({ it.hp, it:can("attacking") }, { 2, false })
  crypt.play_until(t, function() return not it:is("mist") end)
end)
