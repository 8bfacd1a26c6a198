local crypt = osr.import("crypt")
local grounds = osr.import("grounds")
local maps = osr.import("maps")

osr.test("undead: nothing that works on the living takes hold", function(t)
  t:character()
  local zombie = t:monster("zombie", { hp = 9 })
  for _, effect in ipairs { "asleep", "charmed", "poisoned", "diseased", { condition = "paralysed", tags = "hold" } } do
    t:expect(zombie:attach(effect), false)
  end
  zombie:damage(5, { type = "poison" })
  t:expect(zombie.hp, 9)
end)

for id, heard in pairs { ghoul = 0, orc = 1 } do
  osr.test("undead: a listener hears " .. heard .. " " .. id, function(t)
    local ann = grounds.enter(t, { map = "+---+---+\n| @ D 1 |\n+---+---+\n", areas = { ["1"] = { encounter = id } } })
    crypt.light(t, ann)
    t:dice { skill = 1 }
    t:send("listen_at_door", { source = ann, direction = "east" })
    t:expect(#t:events("exploration.listen.heard"), heard)
  end)
end

osr.test("undead: a cobra's venom does not blind it", function(t)
  t:character()
  local zombie, orc, cobra = t:monster("zombie"), t:monster("orc"), t:monster("spitting_cobra")
  for _, victim in ipairs { zombie, orc } do
    crypt.doom(victim)
    crypt.strike(t, cobra, victim)
  end
  t:expect({ zombie:is("blind"), orc:is("blind") }, { false, true })
end)

for _, id in ipairs { "swamp_termite", "cave_locust" } do
  osr.test("undead: the poison of a " .. id .. " does not stun it", function(t)
    t:character { hp = 900 }:attach("invisible")
    local zombie = t:monster("zombie", { hp = 900 })
    t:monster(id):attach { set = { morale = 12 }, modify = { attack = 30 } }
    zombie:join("party")
    crypt.doom(zombie)
    crypt.muzzle(zombie)
    for _ = 1, 12 do t:round() end
    t:expect({ #t:events("action_taken") > 0, zombie:is("stunned") }, { true, false })
  end)
end

for spell, order in pairs { confusion = {}, remove_fear = { reversed = true } } do
  osr.test("undead: " .. spell .. " has no mind to work on", function(t)
    local caster = grounds.enter(t, maps.corridor, { class = order.reversed and "cleric" or "magic_user", spells = spell })
    local zombie = t:monster("zombie", { distance = 100 })
    zombie:attach { modify = { save = -20 } }
    t:round { source = caster, spell = spell, reversed = order.reversed, target = zombie }
    t:expect(zombie:is { "confused", "afraid" }, false)
  end)
end
