local tactics = osr.import("tactics")

local function room_to_fly() return game:at { "open_sky", "high_ceiling" } end

---@param bird Creature
---@return Creature?
local function burden(bird)
  for _, foe in ipairs(bird:find { side = "foes" }) do
    if foe.holder == bird then return foe end
  end
end

return osr.ability {
  description = "With room to fly, it does double damage to the surprised, and on a roll of 18 or more carries off a victim that is small enough.",
  params = { carries = false },
  value = {
    movement = function(swoop, rate)
      if room_to_fly() then rate:improve(swoop.subject:speed("flying")) end
    end,
  },
  before = {
    act = function(swoop, act)
      local victim = burden(swoop.subject)
      if victim and act.name == "attack" then tactics.go_for(act, victim) end
    end,
    damage = function(_, roll)
      if roll.target and roll.target.surprised and room_to_fly() then roll:multiply(2) end
    end,
  },
  on = {
    attack = function(swoop, attack)
      local bird, victim, carries = swoop.subject, attack.target, swoop.params.carries
      if not (carries and attack.passed and attack.natural >= 18 and room_to_fly()) then return end
      if not victim.alive or victim.holder or not victim:is(carries) or burden(bird) then return end
      victim:apply { message = "{source} carries off {target}!" }
      bird:hold(victim)
      bird:move(-60 * game.scale)
      victim:attach { extends = "carried_off", state = { seized = game.battle_round } }
    end,
  },
}
