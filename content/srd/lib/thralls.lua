-- Those whom a monster has charmed.
local thralls = {}

---Charms a victim for a monster, unless it saves.
---@param master Creature
---@param victim Creature
---@param how { modifier: integer?, lasts: string|false?, tags: string|false?, shared: boolean? } With shared, all its kind hold the charm.
---@return boolean
function thralls.take(master, victim, how)
  local state = { kind = master.monster or master.class, shared = how.shared or false }
  return victim:apply {
    save = { against = "spells", modifier = how.modifier, magical = true },
    effect = { extends = "enthralled", duration = how.lasts or nil, tags = how.tags or nil, state = state },
  }
end

---Frees those who were held by a monster that has fallen.
---@param master Creature
function thralls.free(master)
  local kind, last = master.monster or master.class, true
  for _, fellow in ipairs(master:find { side = "friends", only = kind }) do last = last and fellow == master end
  for _, who in ipairs(game:find { only = "charmed" }) do
    local charm = who:effect("charmed")
    if charm and charm:is("enthralled") then
      if charm.state.kind == kind and (last or charm.source == master and not charm.state.shared) then charm:release() end
    elseif charm and charm.source == master then
      charm:release()
      if who.side == "monsters" then who:attach("fleeing") end
    end
  end
end

return thralls
