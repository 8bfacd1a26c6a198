-- The use of an item that holds wishes. What a wish brings about is the referee's to say.
return {
  referee = true,
  args = { wish = { type = "text", description = "The wording of the wish." } },
  ---@param self Self
  ---@param use Request
  useful = function(self, use)
    if self.item.wishes == 0 then use:refuse("Its wishes are spent.") end
  end,
  ---@param self Self
  ---@param use Use
  run = function(self, use)
    self.item:spend("wishes")
    game:tell(use.source.name .. " wishes: " .. use.args.wish)
    local granted = game:ask(use.source.name .. " wishes: " .. use.args.wish .. " Is it granted?", { default = false })
    game:tell(granted and "The wish is granted." or "Nothing comes of it.")
  end,
}
