local findings, survey = osr.import("findings"), osr.import("survey")

---@param use Use
local function feel(_, use)
  local worth, richest = {}, nil
  for _, hoard in ipairs(survey.treasure(use.source, 360)) do
    local cell = hoard.cell
    if hoard.treasure.gp > 0 and not survey.behind_lead(cell) then
      worth[cell.id] = (worth[cell.id] or 0) + hoard.treasure.gp
      if not richest or worth[cell.id] > worth[richest.id] then richest = cell end
    end
  end
  findings.tell({ richest and findings.at(richest, { kind = "treasure", text = "The richest hoard lies {where}." }) }, "No treasure is felt.")
end

return osr.item {
  name = "Potion of Treasure Finding",
  description = "The drinker senses where the richest hoard nearby lies.",
  magic = "potion",
  weight = 10,
  tier = "information",
  use = {
    effect = {
      duration = "1d6+6 turns",
      action = { name = "Feel for treasure", during = { "exploring", "encounter" }, run = feel },
    },
  },
}
