local corrosion = osr.import("corrosion")

local turn = 60

return osr.ability {
  description = "A turn's contact destroys some `materials`: the gear of those who stay in its reach, and when the party "
    .. "leaves it alive, what lies on the floor. One that can move eats the doors too.",
  params = { materials = { "wood", "metal" } },
  state = { since = 0, last = -2 },
  on = {
    round_end = function(acid)
      if not acid.subject.alive then return end
      for _, foe in ipairs(acid.subject:find { side = "foes", within = "reach" }) do
        if foe.state.last < game.round - 1 then foe.state.since = game.round end
        foe.state.last = game.round
        if game.round - foe.state.since + 1 >= turn then corrosion.eat(corrosion.exposed(foe), acid.params.materials) end
      end
    end,
    encounter_end = function(acid)
      local ooze = acid.subject
      if not game.cell or not ooze.able or ooze.side == "party" then return end
      game.cell:attach { extends = "corroding", state = { materials = acid.params.materials, doors = ooze.movement > 0 } }
    end,
  },
}
