local retainers = osr.import("retainers")

---@param command Self
---@param who Creature
local function handsome(command, who) return command.params.gp_per_level * who.level end

return osr.command {
  menu = "Hirelings",
  name = "Give a retainer a bonus", description = "A handsome sum raises a retainer's loyalty, once between adventures.",
  during = "town",
  args = { retainer = "creature", gp = { type = "integer", min = 1 } },
  params = { gp_per_level = 25 },
  offers = function(command, menu)
    for _, who in ipairs(retainers.of(menu.source)) do
      if not retainers.terms(who).rewarded then
        local gp = handsome(command, who)
        menu:offer("give " .. who.name .. " a bonus of " .. gp .. " gp", { retainer = who, gp = gp })
      end
    end
  end,
  allow = function(_, request)
    retainers.refuse_stranger(request)
    if not request.args.retainer.alive then request:refuse(request.args.retainer.name .. " is dead.", "srd.not_a_retainer") end
    retainers.refuse_if_short(request, request.args.gp)
  end,
  run = function(command, use)
    local who, gp = use.args.retainer, use.args.gp
    use.source:pay(gp, who)
    game:tell(use.source.name .. " gives " .. who.name .. " a bonus of " .. gp .. " gp.")
    local terms = retainers.terms(who)
    if terms.rewarded or gp < handsome(command, who) then return end
    terms.rewarded, terms.aggrieved = true, false
    retainers.sway(who, 1, "a bonus")
  end,
}
