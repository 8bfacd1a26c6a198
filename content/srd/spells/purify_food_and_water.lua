return osr.spell {
  name = "Purify Food and Water",
  description = "Makes rotten or tainted food and drink wholesome.",
  lists = { cleric = 1 },
  args = { item = "item" },
  run = function(_, cast)
    local item = cast.args.item
    local holder, params = item.holder, game:get("item", item.id).params or {}
    if item:is("spoiled") and holder and params.pure then
      local count = math.min(item.quantity, params.at_once or 1)
      item:destroy(count)
      holder:receive(params.pure, count)
    elseif item:is { "ration", "water", "wine" } then
      for _, effect in ipairs(item.effects) do
        if effect:is { "spoiled", "poisonous" } then effect:release() end
      end
    end
  end,
}
