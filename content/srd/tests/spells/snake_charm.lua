local casting = osr.import("casting")
local grounds = osr.import("grounds")
local maps = osr.import("maps")

osr.test("snake_charm: snake charm stills a Hit Die of snakes for each level", function(t)
  local mab = casting.caster(t, "cleric")
  local vipers = t:monster("pit_viper", { count = 3 }).group
  mab:cast("snake_charm", { level = 5, targets = vipers })
  t:dice { attack = 1 }
  t:round()
  t:expect(t:events("attack_rolled"), { { attacker_id = vipers[3] } })
end)

osr.test("snake_charm: a second casting has its own Hit Dice to spend", function(t)
  local mab = grounds.enter(t, maps.open_road, { class = "cleric" })
  local vipers = t:monster("pit_viper", { count = 3 }).group
  mab:cast("snake_charm", { level = 4, targets = vipers })
  game:pass_time("1 round")
  mab:cast("snake_charm", { level = 4, targets = vipers })
  t:expect(vipers[3]:is("snake_charm"), true)
end)
