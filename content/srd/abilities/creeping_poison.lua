return osr.ability {
  description = "Half of its bites seem to be nothing. The venom is felt after 1d4+2 turns, and kills a turn later unless the victim saves.",
  on = {
    hit = function(_, hit)
      local noticed = game:roll("1d100") > 50
      if hit.target:attach { extends = "creeping_venom", secret = not noticed } and noticed then
        game:tell(hit.target.name .. " finds the marks of venomous fangs.")
      end
    end,
  },
}
