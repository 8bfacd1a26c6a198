return osr.ability {
  description = "Its lair has a hoard only on the terrain that it `needs`. Wanderers under the open sky bring the "
    .. "treasure type `outdoors`. A group smaller than `full_band` has treasure in proportion.",
  params = { needs = false, outdoors = false, full_band = 1 },
  value = {
    treasure = function(ability, share)
      local params = ability.params
      if share.name == "lair" and params.needs and not share.cell:is(params.needs) then share:set(0) end
      if #share.targets < params.full_band then share:multiply(#share.targets / params.full_band) end
    end,
  },
  on = {
    muster = function(ability, group)
      if ability.params.outdoors and group.name == "wandering" and game:at("open_sky") then
        local percent = math.min(math.floor(100 * #group.targets / ability.params.full_band), 100)
        game.cell:attach { extends = "baggage", state = { treasure = ability.params.outdoors, percent = percent } }
      end
    end,
  },
}
