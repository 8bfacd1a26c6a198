for weapon, allowed in pairs { dagger = true, silver_dagger = true, staff = false } do
  osr.test("magic_user: " .. (allowed and "can" or "cannot") .. " wield a " .. weapon, function(t)
    local mage = t:character { class = "magic_user", carried = weapon }
    t:expect(t:send("equip_item", { source = mage, item = weapon }), { accepted = allowed })
  end)
end
