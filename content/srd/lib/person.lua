---A `useful` function for magic that takes an adventurer of any level, but no monster of more than 4+1 Hit Dice.
---@param _ Self
---@param cast Request
return function(_, cast)
  if cast.target.class then return end
  for _, lesser in ipairs(cast.target:find { only = "person", max_hd = "4+" }) do
    if lesser == cast.target then return end
  end
  cast:refuse("It is too mighty.")
end
