local observe = osr.import("observe")
local scenes = osr.import("scenes")

osr.test("potion_of_control_human: charms 6 Hit Dice of humans, one a round, while it lasts", function(t)
  local ann, potion = scenes.bearer(t, { carried = "potion_of_control_human" })
  local foes = { t:monster("veteran_3"), t:monster("veteran_2"), t:monster("normal_human"), t:monster("normal_human"), t:monster("veteran_1") }
  t:round { source = ann, item = potion }
  t:dice { save = { 1, 1, 1, 1 } }
  for _, foe in ipairs(foes) do
    foe:attach("paralysed")
  end
  for _, foe in ipairs(foes) do t:round { source = ann, action = "charm", target = foe } end
  t:expect({ foes[4].side, foes[5].side }, { "party", "monsters" })
  game:pass_time("12 turns")
  t:expect(#observe.allies("monster"), 0)
end)
