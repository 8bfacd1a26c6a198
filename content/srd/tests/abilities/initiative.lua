local observe = osr.import("observe")
local sheets = osr.import("sheets")

for id, case in pairs { zombie = { 1, 6, "party" }, pit_viper = { 6, 1, "monsters" }, wood_golem = { 3, 3, "party" } } do
  osr.test("initiative_override: against " .. id .. ", the first to act are the " .. case[3], function(t)
    local ann = t:character { hp = 60, equipped = "sword" }
    local beast = t:monster(id)
    t:dice { initiative = { case[1], case[2] }, attack = { 1, 1 } }
    t:round { source = ann, target = beast }
    t:expect(game:creature(t:events("attack_rolled")[1].attacker_id).side, case[3])
  end)
end

osr.test("initiative_override: a viper is first, though its side is not", function(t)
  local ann = t:character(sheets.stout)
  local viper = t:monster("pit_viper")
  viper:spawn("boar")
  t:dice { initiative = { 6, 1 }, attack = { 1, 1, 1 } }
  t:round { source = ann, target = viper }
  t:expect(observe.attackers(t), { "pit_viper", "fighter", "boar" })
end)

osr.test("initiative_override: a shrew is first once, and then at +1 once", function(t)
  local ann = t:character(sheets.stout)
  local shrew = t:monster("shrew_giant")
  for _, rolls in ipairs { { 6, 1 }, { 3, 3 }, { 4, 3 } } do
    t:dice { initiative = rolls, attack = { 1, 1, 1 } }
    t:round { source = ann, target = shrew }
  end
  local order = observe.attackers(t)
  t:expect({ order[1], order[4], order[7] }, { "shrew_giant", "shrew_giant", "fighter" })
end)
