local upsets = {
  kill = function(who) who:kill() end,
  move = function(who) who:move(-300) end,
  silence = function(who) who:attach("silenced") end,
  rout = function(who) who:attach("afraid") end,
}

return osr.monster {
  name = "Meddler", ac = 5, hd = 1, attacks = "fist (1d2)", movement = 0,
  description = "Once a round has been declared, it does what the flag `upset` says to the creature in the flag `victim`.",
  on = {
    round_start = function()
      for _, who in ipairs(game:find()) do
        if who.id == game:flag("victim") then upsets[game:flag("upset")](who) end
      end
    end,
  },
}
