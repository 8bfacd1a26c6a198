---@param t Test
---@param who Creature
---@param natural integer
---@param difficulty? integer
---@return boolean
local function passes(t, who, natural, difficulty)
  t:dice { skill = natural }
  t:send("ability_check", { target = who, score = "str", difficulty = difficulty })
  local told = t:events("narrated")
  return told[#told].text == who.name .. " passes a check of STR."
end

osr.test("ability_check: a d20 at or under the score passes, for a member or a monster", function(t)
  local ann, ogre = t:character { str = 13 }, t:monster("ogre")
  t:expect({ passes(t, ann, 13), passes(t, ann, 14) }, { true, false })
  t:expect({ passes(t, ogre, 10), passes(t, ogre, 11) }, { true, false })
end)

osr.test("ability_check: the difficulty shifts the roll by up to 4 either way", function(t)
  local ann = t:character { str = 13 }
  t:expect({ passes(t, ann, 9, 4), passes(t, ann, 10, 4) }, { true, false })
  t:expect({ passes(t, ann, 17, -4), passes(t, ann, 18, -4) }, { true, false })
  for _, difficulty in ipairs { -5, 5 } do
    t:expect(t:send("ability_check", { target = ann, score = "str", difficulty = difficulty }), { accepted = false })
  end
end)

osr.test("ability_check: a 1 always passes, and a 20 always fails", function(t)
  local weak, strong = t:character { str = 3 }, t:character { str = 18 }
  t:expect({ passes(t, weak, 1, 4), passes(t, weak, 2, 4) }, { true, false })
  t:expect({ passes(t, strong, 19, -4), passes(t, strong, 20, -4) }, { true, false })
end)
