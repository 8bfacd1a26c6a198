local circumstance = osr.import("circumstance")

return osr.ability {
  description = "It always chases a party that flees. A tracker that is outrun follows the trail, and comes upon the party at its next rest.",
  params = { when = "always", tracker = false },
  value = {
    pursuit = function(hunt, zeal)
      if circumstance.holds(hunt.params.when, hunt.subject) then zeal:set(2) end
    end,
  },
  on = {
    encounter_end = function(hunt, ending)
      local beast = hunt.subject
      if hunt.params.tracker and ending.name == "escaped" and beast.side == "monsters" and beast:can { "moving", "standing_ground" } then
        beast:attach("trailing")
        beast:leave()
      end
    end,
  },
}
