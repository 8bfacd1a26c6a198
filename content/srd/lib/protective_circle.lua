---@param monster Creature
---@return integer band 1 for up to 3 Hit Dice, 2 for up to 5, and 3 for more.
local function band(monster) return monster.hd <= 3 and 1 or monster.hd <= 5 and 2 or 3 end

---Its place among the foes of its kind and band.
---@param monster Creature
---@param kind Words
---@return integer
local function place(monster, kind)
  local count = 0
  for _, other in ipairs(game:find { side = monster.side, only = kind }) do
    if band(other) == band(monster) then count = count + 1 end
    if other == monster then break end
  end
  return count
end

---The effect of a protection scroll: one kind of monster cannot melee the party, until the party melees it.
---@param kind Words
---@param duration string
---@param numbers? string[] The dice for how many of each band it holds off. By default it holds off all.
---@return table
return function(kind, duration, numbers)
  return {
    duration = duration,
    state = { holds = {} },
    on = {
      start = function(circle)
        for i, dice in ipairs(numbers or {}) do circle.state.holds[i] = game:roll(dice) end
      end,
    },
    aura = {
      target = { side = "friends" },
      allow = {
        attacked = function(circle, attack)
          local foe = attack.source
          if not (attack:is("melee") and foe:is(kind)) then return end
          if not numbers or place(foe, kind) <= circle.state.holds[band(foe)] then attack:refuse("The circle holds it off.") end
        end,
      },
      on = {
        attack = function(circle, attack)
          if attack:is("melee") and attack.target:is(kind) then circle:release() end
        end,
      },
    },
  }
end
