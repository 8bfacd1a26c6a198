local writing = osr.import("writing")

---A short name to remember a text by, since state is limited. The same words are the same text, wherever they are written.
---@param found Finding
---@return string
local function digest(found)
  local sum = 0
  for i = 1, math.min(#found.text, 200) do sum = (sum * 31 + string.byte(found.text, i)) % 999983 end
  return #found.text .. ":" .. sum
end

---The texts at hand, but for those that have beaten the thief at this level.
---@param thief Creature
---@return Finding[]
local function untried(thief)
  local texts = {}
  for _, found in ipairs(writing.inscriptions(thief)) do
    if thief.level > (thief.state.failed_at[digest(found)] or 0) then table.insert(texts, found) end
  end
  return texts
end

return osr.command {
  name = "Decipher the writing",
  description = "A thief of 4th level or more spends a turn on the inscriptions at hand, with one try at each for each level.",
  requires = { is = "thief", level = 4 },
  state = { failed_at = {}, known = {} },
  allow = function(_, use)
    if #untried(use.source) == 0 then use:refuse("There is no writing in sight that " .. use.source.name .. " has yet to try.") end
  end,
  run = function(_, use)
    local thief = use.source
    for _, found in ipairs(untried(thief)) do
      if thief.state.known[digest(found)] or thief:check("read_languages") then
        thief.state.known[digest(found)] = true
        game:reveal { kind = found.kind, item = found.item, text = string.sub(thief.name .. " makes it out. " .. found.text, 1, 2000) }
      else
        thief.state.failed_at[digest(found)] = thief.level
        game:tell(thief.name .. " can make nothing of the writing.")
      end
    end
    game:pass_time("1 turn")
  end,
}
