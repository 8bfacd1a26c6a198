local orders = osr.import("orders")

osr.test("potion_of_heroism: three levels more, whose hit points go first", function(t)
  local ann, mab = t:character(), t:character { class = "magic_user" }
  t:dice { potion_of_heroism = { 5, 5, 5 }, save = 10 }
  orders.drink(t, ann, "potion_of_heroism")
  orders.drink(t, mab, "potion_of_heroism")
  t:expect({ ann.hp, ann.thac0, ann:save("death"), mab.hp }, { 25, 17, true, 10 })
  ann:damage(17)
  game:pass_time("12 turns")
  t:expect(ann, { hp = 8, max_hp = 10, thac0 = 19 })
end)

osr.test("potion_of_heroism: the drinker counts as 3 levels higher against a spell's limit", function(t)
  local ann, mab = t:character { level = 3, carried = "potion_of_heroism" }, t:character { class = "magic_user" }
  t:enter()
  t:send("use_item", { source = ann, item = ann:has("potion") })
  t:expect(ann, { hd = 6, level = 3 })
  t:expect(#game:find { min_hd = 5 }, 1)
  mab:cast("sleep", { mode = "hd_budget", targets = { ann } })
  t:expect(ann.able, true)
  game:pass_time("12 turns")
  t:expect(ann.hd, 3)
end)
