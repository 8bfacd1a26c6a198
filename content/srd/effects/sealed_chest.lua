local chest, door = osr.import("chest"), osr.import("door")

return osr.effect {
  description = "On each cell of an area: its caches open only for the caster, and for casters 3 or more levels higher.",
  kind = "sealed_chest", stacking = "ignore",
  allow = {
    command = function(lock, request)
      if not chest.opened_by(request) or game:at("knocked") then return end
      for _, who in ipairs(game.party) do
        if who.able and (request.args.recipient_id or who.id) == who.id and door.admits(lock, who) then return end
      end
      request:refuse("The lid will not move.")
    end,
  },
  on = {
    finish = function(lock, ending)
      if ending.name == "dispelled" then chest.apply(lock.cell, { cure = "sealed_chest" }) end
    end,
  },
}
