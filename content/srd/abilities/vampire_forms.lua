---@param vampire Creature
---@return integer
local function gap(vampire)
  local foe = vampire:find { side = "foes", lowest = "distance" }[1]
  return foe and vampire:distance(foe) or 0
end

---An action that changes its shape. Unless it is under orders, it does so only when that `suits` it.
---@param name string
---@param suits fun(vampire: Creature): boolean
---@param shape? fun(vampire: Creature): table the effect of that shape, or nil for its own
local function change(name, suits, shape)
  return {
    name = "Become " .. name, odds = "1 in 2", message = "{source} becomes " .. name .. ".",
    allow = function(forms, use)
      if not forms.subject:is("under_orders") and not suits(forms.subject) then use:refuse("It has no need to.") end
    end,
    cure = "changed_shape",
    run = shape and function(forms) forms.subject:attach(shape(forms.subject)) end,
  }
end

---@param monster string
---@param attacks string
---@param movement? table
local function beast(monster, attacks, movement)
  return function(vampire)
    local block = game:get("monster", vampire.monster or monster)
    local with = { ac = block.ac, morale = block.morale, attacks = attacks, movement = movement }
    return { kind = "changed_shape", looks = game:get("monster", monster).family, becomes = { monster = monster, with = with } }
  end
end

local function mist()
  return {
    kind = "changed_shape", tags = "mist", looks = "Cloud of mist",
    prevents = "attacking", immune = { "melee", "missile" }, set = { movement = 180 },
  }
end

return osr.ability {
  description = "It takes a round to become a wolf or a bat, to cover ground, or when hard pressed a mist that no weapon hurts. "
    .. "Its AC, hit points and saves stay the same.",
  actions = {
    become_mist = change("mist", function(it) return not it:is("mist") and 4 * it.hp < it.max_hp end, mist),
    become_bat = change("a bat", function(it) return not it:is("changed_shape") and gap(it) > 120 end, beast("giant_bat", "bite (1d4)", { walking = 180, flying = 180 })),
    become_wolf = change("a wolf", function(it) return not it:is("changed_shape") and gap(it) > 80 end, beast("dire_wolf", "bite (2d4)")),
    become_itself = change("itself", function(it)
      if it:is("mist") then return 2 * it.hp >= it.max_hp end
      return it:is("changed_shape") and it.in_melee
    end),
  },
}
