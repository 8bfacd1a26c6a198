return osr.ability {
  description = "When both claws hit one victim in a round, it hugs for 2d8 more.",
  state = { clawed = "" },
  on = {
    round_start = function(hug) hug.subject.state.clawed = "" end,
    hit = function(hug, hit)
      if hit.name ~= "claw" or not hit.target.alive then return end
      if hug.subject.state.clawed == hit.target.id then hit.target:apply { message = "{source} hugs {target}!", damage = "2d8" } end
      hug.subject.state.clawed = hit.target.id
    end,
  },
}
