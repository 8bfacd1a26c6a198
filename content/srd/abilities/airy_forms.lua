local anywhere = { "town", "exploring", "encounter", "battle" }

---@param forms Self
---@param use Request
local function in_own_shape(forms, use)
  if forms.subject:is { "changing_form", "whirling", "gaseous" } then use:refuse("It is not in its own shape.") end
end

return osr.ability {
  description = "Three times a day it can become a whirlwind, which takes five rounds, and three times a gas.",
  actions = {
    whirlwind = {
      name = "Become a whirlwind", uses = "3 per day", during = anywhere, odds = "1 in 20", allow = in_own_shape,
      message = "{source} begins to spin.",
      effect = {
        kind = "changing_form", duration = "5 rounds", prevents = "attacking",
        on = { expire = { effect = "whirling" } },
      },
    },
    gas = {
      name = "Become a gas", uses = "3 per day", during = anywhere, odds = "0%", allow = in_own_shape,
      effect = {
        kind = "gaseous", tags = "crack", set = { ac = -2 }, prevents = "attacking",
        actions = { solidify = { name = "Become solid", during = anywhere, odds = "0%", release = true } },
      },
    },
  },
}
