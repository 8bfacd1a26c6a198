local casting = osr.import("casting")

for _, spell in ipairs { "remove_curse_c", "remove_curse_mu" } do
  osr.test(spell .. "/cast, " .. spell .. "/reverse/cast: only different curses add up, and one is lifted at a time", function(t)
    local mab, ann = casting.caster(t), t:character { str = 16 }
    t:dice { save = { 1, 1, 1 } }
    for _, curse in ipairs { "str", "str", "dex" } do mab:cast(spell, { reversed = true, args = { curse = curse }, targets = { ann } }) end
    t:expect(ann, { str = 8, dex = 5 })
    t:answer("cursed_dex")
    mab:cast(spell, { targets = { ann } })
    t:expect(ann, { str = 8, dex = 10 })
  end)
end
