local offer = osr.import("banes").offer("ward_to_hand", { "holy_symbol", "mirror" })

---@param _ Self
---@param request Request
local function keep_off(_, request)
  if request.target:is { "warding", "mirror_raised" } then request:refuse("It cannot face that.") end
  if game:at("running_water") then request:refuse("It cannot enter running water.") end
end

---Whether a continual light is on someone, on what they carry, or on a cell close by.
---@return boolean
local function glaring()
  for _, who in ipairs(game:find()) do
    if who:is("continual_light") then return true end
    for _, item in ipairs(who.items) do
      if item:is("continual_light") then return true end
    end
  end
  for _, cell in ipairs(game.cell and game.cell:reach(20) or {}) do
    if cell:is("continual_light") then return true end
  end
  return false
end

return osr.ability {
  description = "Garlic may spoil its attack, and it shuns a holy symbol or mirror that is held up, and running water. "
    .. "Continual light gives it -4 to hit.",
  allow = { attack = keep_off },
  value = {
    attack = function(_, attack)
      if game.lit and glaring() then attack:modify(-4) end
    end,
    pursuit = function(_, pursuit)
      if game:at("running_water") then pursuit:set(0) end
    end,
  },
  before = {
    move = function(_, move)
      if move.name == "close" and game:at("running_water") then move:stop(move.from) end
    end,
    act = function(aversion, act)
      local vampire = aversion.subject
      if act.name ~= "attack" then return end
      for _, foe in ipairs(vampire:find { side = "foes", within = 10 + math.floor(vampire.movement * game.scale / 3) }) do
        if foe:has("garlic") then
          if vampire:save("death") then return end
          vampire:apply { message = "{target} recoils from the garlic." }
          return act:choose { action = "hold" }
        end
      end
    end,
  },
  on = { battle_start = offer, round_end = offer },
}
