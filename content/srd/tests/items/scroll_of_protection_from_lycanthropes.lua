local crypt = osr.import("crypt")

osr.test("scroll_of_protection_from_lycanthropes: holds off only the number rolled", function(t)
  local ann = t:character { hp = 90, carried = "scroll_of_protection_from_lycanthropes" }
  t:dice { scroll_of_protection_from_lycanthropes = { 9, 1, 4 } }
  t:enter()
  ann:attach { light = 30 }
  t:send("use_item", { source = ann, item = ann:has("scroll") })
  local pack = t:monster("werewolf", { count = 2 }).group
  for _, wolf in ipairs(pack) do crypt.alone(wolf) end
  t:round()
  t:expect(t:events("attack_rolled"), { { attacker_id = pack[2] } })
end)
