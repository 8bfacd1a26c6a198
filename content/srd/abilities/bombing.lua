local lifting, terrain = osr.import("lifting"), osr.import("terrain")

---The size of the load that a flyer drops. A rider's is its mount's, and magic lifts a small one.
---@param flyer Creature
---@return string?
local function load_of(flyer)
  local ride = flyer:effect("riding")
  local beast = ride and ride.state.mount or flyer
  if not beast.monster then return "small" end
  if beast:is("ridden") and not lifting.fits("medium", lifting.most(beast)) then return "small" end
  return lifting.most(beast)
end

return osr.ability {
  description = "In flight under the open sky, it drops a rock from up to `height` feet. Each creature in a 10' square is hit on "
    .. "`hits_on` or more, for `damage` by the size of load that the flyer can lift. Another rock takes `reload` to fetch.",
  params = {
    height = 300, hits_on = 16, reload = "2 rounds", odds = "1 in 2",
    damage = { small = "1d6", medium = "2d6", large = "4d6", huge = "8d6" },
  },
  action = {
    name = "Drop a rock", phase = "missile", odds = "$odds", range = "$height", target = { area = "10' square", side = "foes" },
    allow = function(bombing, use)
      local flyer = use.source
      if not game:at("open_sky") or not terrain.flies(flyer) or flyer:is("levitating") then
        use:refuse("That needs flight under the open sky.")
      elseif not load_of(flyer) then
        use:refuse("It cannot lift a rock.")
      elseif flyer:is("fetching_rock") then
        use:refuse("Another rock must be fetched first.")
      elseif use.target and (flyer:distance(use.target) or 0) > bombing.params.height then
        use:refuse("That is too far to hit with a rock.")
      end
    end,
    run = function(bombing, use)
      local flyer, params = use.source, bombing.params
      if use.target == use.targets[1] then
        use.target:apply { message = "{source} drops a rock on {target}." }
        flyer:attach { kind = "fetching_rock", duration = params.reload }
      end
      if game:roll("1d20") >= params.hits_on then use.target:damage(params.damage[load_of(flyer)]) end
    end,
  },
}
