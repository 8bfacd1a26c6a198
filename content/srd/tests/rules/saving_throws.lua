for id, bonus in pairs { harpy = 2, medusa = 2, warp_beast = 2 } do
  osr.test("save_bonus: " .. id .. " saves against spells at +2", function(t)
    t:character()
    t:monster(id):save("spells")
    t:expect_event("saving_throw_rolled", { modifier = bonus })
  end)
end
