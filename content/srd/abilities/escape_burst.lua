local circumstance, tactics = osr.import("circumstance"), osr.import("tactics")

return osr.ability {
  description = "When it flees it is gone at once, behind a cloud of ink or with a jump. Half of all jumps hit someone on the way.",
  params = { trick = "ink", when = "always" },
  on = {
    move = function(burst, move)
      local beast = burst.subject
      if move.name ~= "retreat" or beast.side == "party" or not circumstance.holds(burst.params.when, beast) then return end
      if burst.params.trick == "ink" then
        game:tell(beast.name .. " jets away behind a cloud of ink.")
      else
        game:tell(beast.name .. " jumps wildly.")
        local foes = tactics.foes(beast, 60 + math.abs(move.to - move.from))
        if #foes > 0 and game:roll("1d100") <= 50 then beast:attack(game:pick(foes), { with = "jump" }) end
      end
      beast:escape()
    end,
  },
}
