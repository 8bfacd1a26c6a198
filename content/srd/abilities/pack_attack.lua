return osr.ability {
  description = "Each pack of up to ten makes one attack between them.",
  state = { round = -1, attacks = 0 },
  before = {
    act = function(pack, act)
      if act.name ~= "attack" then return end
      local beast = pack.subject
      local group = beast.group
      local tally = group[1].state
      if tally.round ~= game.round then tally.round, tally.attacks = game.round, 0 end
      tally.attacks = tally.attacks + 1
      if tally.attacks <= math.ceil(#group / 10) then return end
      local follows = beast:distance(act.target) > 5 and beast:can("moving")
      act:choose(follows and { action = "move", move = "close", targets = { act.target } } or { action = "hold" })
    end,
  },
}
