local casting = osr.import("casting")

for spell, turns in pairs {
  protection_from_evil_c = 12, protection_from_evil_mu = 6,
  protection_from_evil_10_radius_c = 12, protection_from_evil_10_radius_mu = 12,
  protection_from_normal_missiles = 12, shield = 2, resist_fire = 2, haste = 3, mirror_image = 6,
} do
  osr.test(spell .. ": runs out", function(t)
    local mab = casting.caster(t)
    local aimed = spell == "protection_from_normal_missiles" or spell == "resist_fire" or spell == "haste"
    mab:cast(spell, { targets = aimed and { mab } or nil })
    casting.lasts(t, mab, spell, turns)
  end)
end
