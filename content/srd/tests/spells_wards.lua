local casting = osr.import("casting")
local caster, lasts = casting.caster, casting.lasts

for spell, turns in pairs {
  protection_from_evil_c = 12, protection_from_evil_mu = 6,
  protection_from_evil_10_radius_c = 12, protection_from_evil_10_radius_mu = 12,
  protection_from_normal_missiles = 12, shield = 2, resist_fire = 2, haste = 3, mirror_image = 6,
} do
  osr.test(spell .. " runs out", function(t)
    local mab = caster(t)
    local aimed = spell == "protection_from_normal_missiles" or spell == "resist_fire" or spell == "haste"
    mab:cast(spell, { targets = aimed and { mab } or nil })
    lasts(t, mab, spell, turns)
  end)
end

for _, spell in ipairs { "c", "mu", "10_radius_c", "10_radius_mu" } do
  osr.test("protection_from_evil_" .. spell .. " bars the enchanted until they are attacked", function(t)
    local mab = caster(t)
    mab:cast("protection_from_evil_" .. spell)
    local gargoyle = t:monster("gargoyle")
    t:round()
    t:expect_event("attack_rolled", {}, 0)
    t:round { source = mab, target = gargoyle }
    t:expect_event("attack_rolled", { attacker_id = gargoyle, modifier = -1 })
  end)
end

osr.test("infravision reaches 60 feet for a day", function(t)
  local mab = caster(t)
  mab:cast("infravision", { targets = { mab } })
  t:expect(mab, { infravision = 60 })
  lasts(t, mab, "infravision", 144)
end)

for _, light in ipairs { "light_c", "light_mu", "continual_light_c", "continual_light_mu" } do
  osr.test(light .. " lights the hall, is cancelled by its reverse, and blinds", function(t)
    local mab = caster(t)
    t:enter()
    mab:cast(light, { mode = "illuminate", targets = { mab } })
    t:expect(game.lit, true)
    mab:cast(light, { mode = "cancel", reversed = true, targets = { mab } })
    t:expect(game.lit, false)
    t:dice { save = 1 }
    mab:cast(light, { mode = "blind", targets = { mab } })
    t:expect(mab:is("blind"), true)
  end)
end
