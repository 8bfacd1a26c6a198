---What its load weighs to it.
---@param beast Creature
---@return number
local function burden(beast) return beast:is("growth_of_animal") and beast.load / 2 or beast.load end

---@param ability Self
local function laden(ability) return burden(ability.subject) > ability.params.load end

---@param ability Self
local function spent(ability)
  return ability.subject.state.strain >= (ability.subject:is("aloft") and 1 or ability.params.turns)
end

return osr.ability {
  description = "As an ally it takes goods by give_items: `load` coins at full speed, and up to `most` at half speed, or else for so many "
    .. "`turns` between rests. Unless it goes `underground`, it waits where the open sky ends.",
  params = { load = 3000, most = 6000, underground = false, turns = false },
  state = { strain = 0, tether = false },
  set = { max_load = "$most" },
  value = {
    movement = function(ability, rate)
      if not laden(ability) then return end
      if burden(ability.subject) > ability.params.most or ability.params.turns and spent(ability) then
        rate:multiply(0)
      elseif not ability.params.turns then
        rate:multiply(0.5)
      end
    end,
  },
  on = {
    turn = function(ability)
      local state = ability.subject.state
      if ability.params.turns then state.strain = laden(ability) and not spent(ability) and state.strain + 1 or 0 end
    end,
    step = function(ability)
      local beast = ability.subject
      if beast.side ~= "party" or ability.params.underground then return end
      if game:at("open_sky") then
        beast.state.tether = game.cell
      else
        beast:cure("ridden")
        beast:leave(beast.state.tether or "town")
      end
    end,
    death = function(ability)
      if ability.subject.side == "party" and not game.met then ability.subject:remove() end
    end,
  },
}
