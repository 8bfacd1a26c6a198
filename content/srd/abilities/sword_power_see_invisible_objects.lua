local detect, findings, survey, sword = osr.import("detect"), osr.import("findings"), osr.import("survey"), osr.import("sword")

---@param who Creature
---@return Finding[]
local function seek(who)
  local found = detect.items(who, 20, "invisible", "is invisible", function(_, item) return item and item:is("invisible") end)
  for _, hoard in ipairs(survey.treasure(who, 20)) do
    if hoard.treasure.kind == "cache" and survey.in_sight(game.cell, hoard.cell) then
      table.insert(found, findings.at(hoard.cell, { kind = "hidden", text = "Something is hidden {where}." }))
    end
  end
  return found
end

return osr.ability {
  name = "See invisible objects", tier = "information",
  description = "The sword shows invisible and hidden things within 20'.",
  action = sword.sense("See invisible objects", nil, seek),
  actions = { gather_unseen = osr.import("unseen").gather },
}
