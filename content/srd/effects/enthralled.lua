---@param _ Self
---@param request Request
local function no_magic_items(_, request)
  if request.name == "use_item" then request:refuse("A charm holds them back.") end
end

return osr.effect {
  extends = "charm",
  description = "The subject fights for a monster, and cannot cast, use magic items or harm its kind. "
    .. "Dragged away, it stays so until it saves as against charm person.",
  kind = "enthralled", dispellable = true, ends_on = "death", prevents = { "casting", "turning" },
  state = { kind = "harpy", shared = false },
  allow = {
    action = no_magic_items,
    command = no_magic_items,
    attack = function(charm, attack)
      if attack.target:is(charm.state.kind) then attack:refuse("A charm holds them back.") end
    end,
  },
  on = {
    battle_start = function(charm)
      if #charm.subject:find { side = "monsters", only = charm.state.kind } > 0 then charm.subject:join("monsters") end
    end,
  },
}
