local sheets = osr.import("sheets")

for id, dice in pairs { horned_chameleon = { attack = { 1, 1, 19 } }, normal_rat = { attack = 19, save = 1 } } do
  osr.test("knock_down: " .. id .. " costs its victim one attack", function(t)
    local ann = t:character(sheets.stout)
    local beast = t:monster(id)
    t:dice(dice)
    t:round()
    beast:attach("paralysed")
    t:expect(t:round { source = ann, target = beast }, { accepted = false })
    t:round()
    t:expect(t:round { source = ann, target = beast }, { accepted = true })
  end)
end
