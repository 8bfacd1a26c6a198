local stat_block = osr.import("stat_block")

---@class Body
---@field hd integer
---@field use_up fun()

---@param caster Creature
---@param companions boolean
---@return Body[]
local function bodies_near(caster, companions)
  local bodies = {}
  for _, dead in ipairs(caster:find { dead = true, within = 60 * game.scale, except = { "undead", "enchanted" } }) do
    if not assert(dead.death).permanent and (companions or not dead:is("character")) then
      table.insert(bodies, { hd = dead.class and 1 or dead.hd, use_up = function() dead:kill { permanent = true } end })
    end
  end
  for _, cell in ipairs(game.cell and game.cell:reach(60) or {}) do
    local corpses = cell.corpses
    for i = #corpses, 1, -1 do
      local monster = corpses[i].monster
      if not (monster and (stat_block.is(monster, "undead") or stat_block.is(monster, "enchanted"))) then
        table.insert(bodies, { hd = monster and corpses[i].hd or 1, use_up = function() cell:clear_corpse(i) end })
      end
    end
  end
  return bodies
end

return osr.spell {
  name = "Animate Dead",
  description = "Raises corpses as skeletons or zombies that serve the caster.",
  lists = { magic_user = 5 },
  args = {
    as = { choices = { "skeleton", "zombie" }, default = "skeleton" },
    companions = { type = "boolean", default = false, description = "Use dead members too, who can then never be raised." },
  },
  allow = function(_, cast)
    if #bodies_near(cast.source, cast.args.companions) == 0 then cast:refuse("There are no corpses here.") end
  end,
  run = function(_, cast)
    local left = cast.level
    for _, body in ipairs(bodies_near(cast.source, cast.args.companions)) do
      local hd = body.hd + (cast.args.as == "zombie" and 1 or 0)
      if hd <= left then
        left = left - hd
        body.use_up()
        for _, risen in ipairs(cast.source:spawn { monster = cast.args.as, side = "friends", with = { hd = hd } }) do
          risen:attach { extends = "summoned" }
        end
      end
    end
  end,
}
