local tactics = osr.import("tactics")

---@param mood Self
local function lash_out(mood)
  local beast = mood.subject
  local wild = beast.side == "monsters"
  local calm = game.mode == "encounter" and game.stance ~= "attacks" and game.stance ~= "hostile"
  if wild and not calm or beast.surprised or not tactics.fights(beast) or game:roll("1d6") > 1 then return end
  local victim = beast:find { except = { beast.monster, "petrified" }, lowest = "distance" }[1]
  if not victim or victim.holder then return end
  if victim.side ~= beast.side then beast:move(beast:distance(victim) or 0) end
  beast:attack(victim)
  if wild and victim.side == "party" then game:set_stance("attacks") end
end

return osr.ability {
  description = "In each round of an encounter, a calm or tame one has 1 chance in 6 of attacking the nearest creature of another kind.",
  on = {
    encounter_start = { effect = { secret = true, stacking = "ignore", every = "1 round", ends_on = "encounter_end", on = { tick = lash_out } } },
  },
}
