---@param terror Self
local function break_the_spell(terror)
  for _, who in ipairs(terror.subject:find { side = "foes", only = "terrified" }) do who:cure("terrified") end
end

---@param terror Self
local function appal(terror)
  local horror = terror.subject
  if not game.lit then return end
  for _, who in ipairs(horror:find { side = "foes", except = "undead" }) do
    if not who.state.faced and who.able and who:can("seeing") and who:sees(horror) then
      who.state.faced = true
      who:apply { save = "paralysis", effect = "terrified" }
    end
  end
end

return osr.ability {
  description = "Whoever sees it must save, or be paralysed until it attacks or is out of sight.",
  state = { faced = false },
  on = {
    encounter_start = function(terror)
      if terror.subject ~= terror.subject.group[1] then return end
      for _, who in ipairs(game:find()) do who.state.faced = false end
      appal(terror)
    end,
    round_start = appal,
    attack = break_the_spell,
  },
}
