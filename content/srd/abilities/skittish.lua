local circumstance = osr.import("circumstance")

---@param beast Creature
---@param led_by string|string[]
local function compelled(beast, led_by)
  return beast.side == "party" or beast:is { "charmed", "summoned" } or #beast:find { side = "friends", only = led_by } > 0
end

return osr.ability {
  description = "Unless it is summoned, controlled or led, its group checks morale or flees in each round that some circumstance holds.",
  params = { when = "always", result = "check", led_by = "leader" },
  on = {
    block_start = function(nerves)
      local beast, params = nerves.subject, nerves.params
      local group = beast.group
      if beast ~= group[1] or compelled(beast, params.led_by) or not circumstance.holds(params.when, beast) then return end
      if params.result == "check" then
        beast:check_morale()
      else
        for _, fellow in ipairs(group) do fellow:attach("fleeing") end
      end
    end,
  },
}
