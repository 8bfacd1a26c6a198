local casting = osr.import("casting")

for _, case in ipairs { { "stone_to_flesh", "restore", "petrify", "petrified" }, { "cure_disease", "cure", "afflict", "diseased" } } do
  local spell, mode, reverse, condition = unpack(case)
  osr.test(spell .. "/" .. mode .. ", " .. spell .. "/reverse/" .. reverse .. ": undoes its reverse", function(t)
    local mab, ann = casting.caster(t), t:character()
    t:dice { save = 1 }
    mab:cast(spell, { reversed = true, targets = { ann } })
    t:expect(ann:is(condition), true)
    mab:cast(spell, { targets = { ann } })
    t:expect(ann:is(condition), false)
  end)
end
