local sickened = { ends_on = "battle_end", stacking = "ignore", modify = { attack = -2, only = "melee" } }

---@param stench Self
local function reek(stench)
  if not stench.subject.alive then return end
  for _, who in ipairs(stench.subject:find { side = "foes", within = "reach", only = "person" }) do
    if not who.state.smelt then
      who.state.smelt = true -- one save a battle, however many there are
      who:apply { save = "death", effect = sickened }
    end
  end
end

return osr.ability {
  description = "A person in melee with it must save against poison, or fight at -2.",
  state = { smelt = false },
  on = {
    round_start = reek,
    block_end = reek,
    battle_start = function()
      for _, who in ipairs(game:find()) do who.state.smelt = false end
    end,
  },
}
