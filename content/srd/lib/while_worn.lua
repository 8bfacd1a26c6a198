---A hook for an effect's `on.item_equipped`: the effect ends once no such item is worn.
---@param id string
---@return fun(effect: Self)
return function(id)
  return function(effect)
    for _, item in ipairs(effect.subject.items) do
      if item.equipped and item:is(id) then return end
    end
    effect:release()
  end
end
