local fauna = osr.import("fauna")

for _, case in ipairs {
  { "ghoul", "claw", { conditions = "paralysed" } },
  { "cockatrice", "beak", { conditions = "petrified" } },
  { "crab_spider", "bite", { conditions = "poisoned" } },
} do
  osr.test(case[1] .. ": leaves its victim " .. case[3].conditions, function(t)
    t:expect(fauna.struck(t, case[1], case[2], { save = 1 }):is(case[3].conditions), true)
  end)
  osr.test(case[1] .. ": is foiled by a save", function(t)
    t:expect(fauna.struck(t, case[1], case[2], { save = 20 }):is(case[3].conditions), false)
  end)
end
