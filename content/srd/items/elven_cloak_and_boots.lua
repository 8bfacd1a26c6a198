local TURN = 60

return osr.item {
  name = "Elven Cloak and Boots", magic = "misc", tags = "worn", looks = "Cloak",
  description = "The wearer treads without a sound and is seldom noticed until they strike.",
  improve = { skill = 100, only = "move_silently" },
  state = { plain_until = 0 },
  on = {
    attack = function(cloak) cloak.state.plain_until = game.round + TURN end,
    power = function(cloak, power)
      if power:is("harmful") then cloak.state.plain_until = game.round + TURN end
    end,
    encounter_start = function(cloak)
      if game.round >= cloak.state.plain_until then cloak.subject:attach("unnoticed") end
    end,
  },
}
