local casting = osr.import("casting")

for _, spell in ipairs { "c", "mu", "10_radius_c", "10_radius_mu" } do
  osr.test("protection_from_evil_" .. spell .. ": bars the enchanted until they are attacked", function(t)
    local mab = casting.caster(t)
    mab:cast("protection_from_evil_" .. spell)
    local gargoyle = t:monster("gargoyle")
    t:round()
    t:expect_event("attack_rolled", {}, 0)
    t:round { source = mab, target = gargoyle }
    t:expect_event("attack_rolled", { attacker_id = gargoyle, modifier = -1 })
  end)
end
