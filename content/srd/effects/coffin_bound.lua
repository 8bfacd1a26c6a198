local coffins = osr.import("coffins")

return osr.effect {
  description = "Each day the vampire recovers in a coffin, or with none loses 2d6 hit points. It waits there, or else at its haunt.",
  kind = "coffin_bound", secret = true, every = "1 day", ends_on = "death",
  state = { coffins = {}, haunt = false },
  on = {
    tick = function(bond)
      local vampire, known = bond.subject, bond.state.coffins
      if not vampire.away then return end
      local bed = coffins.usable(known) or #known == 0 and bond.state.haunt
      if bed then
        vampire:cure("torpor")
        vampire:set_hp(vampire.max_hp)
        return vampire:leave(bed)
      end
      local left = vampire.hp - game:roll("2d6")
      if left > 0 then return vampire:set_hp(left) end
      game:note(vampire.name .. " has had no coffin, and is destroyed.")
      vampire:remove()
    end,
    encounter_end = function(bond)
      local vampire = bond.subject
      if not vampire:is("torpor") or vampire.away then return end
      vampire:cure("regeneration")
      vampire:leave(game.cell)
    end,
  },
}
