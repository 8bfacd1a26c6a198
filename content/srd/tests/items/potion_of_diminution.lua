local grounds = osr.import("grounds")
local orders = osr.import("orders")

osr.test("potion_of_diminution: fits a crack, goes unnoticed while still, and hurts nobody", function(t)
  local mage = grounds.enter(t, grounds.crossing("crack"), { equipped = "dagger" })
  t:expect(grounds.step(t), { reason = "The gap is too narrow." })
  orders.use_on(t, mage, "potion_of_diminution")
  grounds.step(t)
  t:dice { potion_of_diminution = 11, attack = { 20, 1 }, surprise = { 6, 6 }, reaction = 2 }
  local orc = game:spawn { monster = "orc", hp = 5, distance = 5 }[1]
  t:round()
  t:expect_event("attack_rolled", {}, 0)
  t:round { source = mage, target = orc }
  t:expect({ orc.hp, orc:sees(mage) }, { 5, true })
end)

osr.test("potion_of_diminution: the drinker's spells do no damage either", function(t)
  local mab = t:character { class = "magic_user", carried = "potion_of_diminution" }
  t:enter()
  orders.use(t, mab, "potion")
  local ogre = t:monster("ogre", { hp = 30 })
  mab:cast("magic_missile", { targets = { ogre } })
  t:expect(ogre, { hp = 30 })
end)
