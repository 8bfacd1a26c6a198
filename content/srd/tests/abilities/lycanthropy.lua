local crypt = osr.import("crypt")

---Has a werewolf take over half of someone's 20 hit points, with a curse of 4 days.
---@param t Test
---@param class string
local function mauled(t, class)
  local ann = t:character { class = class, hp = 20 }
  t:character()
  local wolf = t:monster("werewolf")
  crypt.strike(t, wolf, ann, { damage = 8 })
  crypt.strike(t, wolf, ann, { damage = 2 })
  t:expect(ann:is("were_curse"), false)
  crypt.strike(t, wolf, ann, { damage = 2, lycanthropy = 4 })
  game:end_encounter()
  game:move("town")
  game:pass_time("1 day")
  t:expect(t:shows("lycanthropy"), false)
  game:pass_time("1 day")
  t:expect(t:shows("lycanthropy"), true)
  return ann
end

osr.test("lycanthropy: a human shows signs halfway, and then leaves play", function(t)
  local ann = mauled(t, "fighter").id
  game:pass_time("2 days")
  t:expect({ #game.party, game:creature(ann) or false }, { 1, false })
end)

osr.test("lycanthropy: a dwarf dies of it", function(t)
  local ann = mauled(t, "dwarf")
  game:pass_time("2 days")
  t:expect(ann.alive, false)
end)

osr.test("lycanthropy: cure disease ends it", function(t)
  local ann = mauled(t, "fighter")
  game.party[2]:cast("cure_disease", { level = 6, targets = { ann } })
  game:pass_time("3 days")
  t:expect({ #game.party, ann:is("lycanthropy_incubation") }, { 2, false })
end)
