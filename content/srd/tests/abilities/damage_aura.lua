for id, element in pairs { flame_salamander = "fire", frost_salamander = "cold" } do
  osr.test("damage_aura: a " .. id .. " hurts all within 20 feet", function(t)
    local ann, bo = t:character { hp = 60 }, t:character { hp = 60 }
    t:monster(id, { distance = 20 }):attach("entangled")
    bo:move(-5)
    t:dice { damage = 5 }
    t:round()
    t:expect({ ann.hp, bo.hp }, { 55, 60 })
    t:expect_event("damage_dealt", { keys = { element } })
  end)
end
