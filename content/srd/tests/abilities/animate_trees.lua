local crypt = osr.import("crypt")
local grounds = osr.import("grounds")

for ground, trees in pairs { vegetation = 2, earth = 0 } do
  osr.test("animate_trees: near " .. ground .. " a treant keeps " .. trees .. " trees", function(t)
    grounds.enter(t, crypt.level { tags = ground }, { hp = 900 })
    local treant = t:monster("treant")
    t:round()
    t:round()
    local roused = game:find { only = "animated" }
    t:expect(roused, trees == 2 and { { movement = 30, ac = 2 }, { movement = 30 } } or {})
    t:expect(#roused, trees)
    treant:kill()
    t:expect(game.mode, "exploring")
  end)
end
