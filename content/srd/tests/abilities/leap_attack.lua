local sheets = osr.import("sheets")

for id, case in pairs { robber_fly = { 30, 5 }, sea_serpent_lesser = { 20, 20 } } do
  osr.test("leap_attack: " .. id .. " strikes from " .. case[1] .. "'", function(t)
    t:character(sheets.stout)
    local beast = t:monster(id, { distance = case[1] })
    beast:attach { set = { movement = 3 } }
    t:round()
    t:expect_event("attack_rolled", {}, 1)
    t:expect(beast.position, case[2])
  end)
end
