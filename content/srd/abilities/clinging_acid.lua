local corrosion, tactics = osr.import("corrosion"), osr.import("tactics")

local turn = 60

---@param acid Self
---@param victim Creature
local function eat_gear(acid, victim)
  local rounds, params = game.round - acid.subject.state.since, acid.params
  if rounds >= params.rounds then corrosion.eat(corrosion.exposed(victim), params.destroys, rounds < turn) end
end

return osr.ability {
  description = "After a hit it clings, and does its damage each round with no roll. After some `rounds` it `destroys` "
    .. "some kinds of worn or wielded gear, or after a turn if that is magical.",
  params = { damage = "2d8", destroys = { "armour" }, rounds = 0 },
  state = { victim = "", since = 0 },
  before = {
    act = function(acid, act)
      local victim = tactics.recall(acid.subject.state.victim)
      if not victim then return end
      act:choose { action = "hold" }
      tactics.keep_up(acid.subject, victim)
      eat_gear(acid, victim)
      victim:damage(acid.params.damage, { type = "acid" })
    end,
  },
  on = {
    hit = function(acid, hit)
      acid.subject.state.victim, acid.subject.state.since = hit.target.id, game.round
      hit.target:apply { message = "{source} clings to {target}!" }
      eat_gear(acid, hit.target)
    end,
    battle_end = function(acid) acid.subject.state.victim = "" end,
  },
}
