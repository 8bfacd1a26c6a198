local thralls = osr.import("thralls")

---A creature's place among the able of its group, and how many those are.
---@param who Creature
---@return integer, integer
local function place_of(who)
  local place, able = 0, 0
  for _, fellow in ipairs(who.group) do
    if fellow.able then able = able + 1 end
    if fellow == who then place = able end
  end
  return place, able
end

return osr.ability {
  description = "It charms one foe who fails a save against spells, until it dies. That may take several `casters`, "
    .. "and the victim may gain some `tags`.",
  params = { modifier = 0, only = "person", except = { "charmed" }, odds = "1 in 2", uses = false, casters = 1, lasts = false, tags = false },
  action = {
    name = "Charm", range = 120, odds = "$odds", uses = "$uses", target = { side = "foes", only = "$only", except = "$except" },
    allow = function(charm, use)
      if not charm.subject:can("attacking") then use:refuse("It cannot in this form.") end
      if place_of(charm.subject) % charm.params.casters ~= 0 then use:refuse("It takes more of them.") end
    end,
    message = "{source} tries to bewitch {target}!",
    run = function(charm, use)
      local params = charm.params
      thralls.take(charm.subject, use.target, { modifier = params.modifier, lasts = params.lasts, tags = params.tags, shared = params.casters > 1 })
    end,
  },
  before = {
    -- The rest of a full team spend the round on the spell.
    act = function(charm, act)
      local team = charm.params.casters
      if team == 1 or act.name ~= "attack" or not act.target:is(charm.params.only) then return end
      local place, able = place_of(charm.subject)
      if place <= able - able % team then act:choose { action = "hold" } end
    end,
  },
  on = { death = function(charm) thralls.free(charm.subject) end },
}
