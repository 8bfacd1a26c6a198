local a_foot_tall = { "potion_of_diminution", "normal_rat", "normal_bat", "sprite", "insect_swarm_2", "insect_swarm_3", "insect_swarm_4" }

---@param shrunk Self
local function keep_still(shrunk)
  if not game.met or game:roll("1d100") <= 10 then return end
  shrunk.subject:attach { kind = "unnoticed", prevents = "being_seen", ends_on = { "attack", "power", "use", "move", "encounter_end" } }
end

return osr.item {
  name = "Potion of Diminution",
  description = "The drinker shrinks to a hand's height: hard to spot, and too small to hurt much.",
  magic = "potion", weight = 10,
  use = {
    effect = {
      duration = "1d6+6 turns", tags = "crack",
      before = {
        damage_dealt = function(_, hit)
          if not hit.target:is(a_foot_tall) then hit:set(0) end
        end,
      },
      on = { start = keep_still, encounter_start = keep_still },
    },
  },
}
