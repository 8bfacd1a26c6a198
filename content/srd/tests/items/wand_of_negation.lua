osr.test("wand_of_negation: stops a wand for one round, whoever acts first", function(t)
  local mab = t:character { class = "magic_user", hp = 50, carried = "wand_of_cold" }
  local nix = t:character { class = "magic_user", hp = 50, carried = "wand_of_negation" }
  local ogre = t:monster("ogre", { hp = 90, distance = 50 })
  local blast = { source = mab, item = mab:has("wand"), target = ogre }
  t:round { blast, { source = nix, item = nix:has("wand"), target = mab } }
  t:expect(ogre, { hp = 90 })
  t:round(blast)
  t:expect(ogre.hp < 90, true)
end)
