local wits = osr.import("wits")

---Whether the optional rule lets a foe be subdued. A dragon has its own way of yielding.
---@param foe Creature
---@return boolean
local function would_surrender(foe)
  if not game:rule("subduing") or foe.side ~= "monsters" or foe:is { "subdual", "character" } then return false end
  return wits.thinks(foe)
end

---@param attack Attack
local function use_the_flat(_, attack)
  local foe = attack.target
  if not (attack:is("melee") and would_surrender(foe)) then return end
  if not foe:can("defending") then -- an edge would kill a sleeper
    attack:cancel()
    foe:surrender()
  elseif not foe:is("battered") then
    foe:attach("battered")
  end
end

return osr.action {
  name = "Blows to subdue",
  description = "For this round, strike with the flat at any foe that can be subdued.",
  option = true,
  allow = function(_, use)
    if #use.source:find { side = "foes", only = "subdual" } > 0 then return end
    for _, foe in ipairs(game:rule("subduing") and use.source:find { side = "foes" } or {}) do
      if would_surrender(foe) then return end
    end
    use:refuse("No foe here can be subdued.")
  end,
  effect = { kind = "subduing", ends_on = { "round_end", "battle_end" }, before = { attack = use_the_flat } },
}
