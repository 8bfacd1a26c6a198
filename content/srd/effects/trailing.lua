return osr.effect {
  description = "The subject follows the party for a day, and comes upon it when it rests.",
  kind = "trailing", duration = "1 day", secret = true,
  on = {
    rest = function()
      local pack = {}
      for _, who in ipairs(game.away) do
        if who:is("trailing") then table.insert(pack, who) end
      end
      for _, who in ipairs(pack) do who:cure("trailing") end
      game:recall(pack)
    end,
    expire = function(trail) trail.subject:remove() end,
  },
}
