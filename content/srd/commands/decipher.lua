local writing = osr.import("writing")

---The texts at hand, but for those that have beaten the thief at this level.
---@param thief Creature
---@return Finding[]
local function untried(thief)
  local texts = {}
  for _, found in ipairs(writing.inscriptions(thief)) do
    if thief.level > (thief.state.failed_at[found.text] or 0) then table.insert(texts, found) end
  end
  return texts
end

return osr.command {
  name = "Decipher the writing",
  description = "A thief of 4th level or more spends a turn on the inscriptions at hand. One that beats them must wait for their next level.",
  requires = { is = "thief", level = 4 },
  state = { failed_at = {}, known = {} }, -- by text
  allow = function(_, use)
    if #untried(use.source) == 0 then use:refuse("There is no writing in sight that " .. use.source.name .. " has yet to try.") end
  end,
  run = function(_, use)
    local thief = use.source
    for _, found in ipairs(untried(thief)) do
      if thief.state.known[found.text] or thief:check("read_languages") then
        thief.state.known[found.text] = true
        game:reveal { kind = found.kind, item = found.item, text = string.sub(thief.name .. " makes it out. " .. found.text, 1, 2000) }
      else
        thief.state.failed_at[found.text] = thief.level
        game:tell(thief.name .. " can make nothing of the writing.")
      end
    end
    game:pass_time("1 turn")
  end,
}
