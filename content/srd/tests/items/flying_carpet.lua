local grounds = osr.import("grounds")
local orders = osr.import("orders")

osr.test("flying_carpet: carries up to three, more slowly for each", function(t)
  local mage, ann, bo, cy = grounds.enter(t, grounds.crossing("chasm"), {}, {}, {}, {})
  for i, riders in ipairs { { mage }, { ann }, { ann, bo } } do
    orders.use_on(t, mage, "flying_carpet", riders)
    t:expect(mage.movement, 360 - 60 * i)
  end
  t:expect(orders.use_on(t, mage, "flying_carpet", { ann, bo, cy }), { reason = "It carries no more than 3." })
  t:expect({ bo:is("aloft"), cy:is("aloft") }, { true, false })
end)
