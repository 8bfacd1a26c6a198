return osr.spell {
  name = "Know Alignment",
  description = "Tells whether a creature, thing or place is lawful, neutral or chaotic.",
  lists = { cleric = 2 },
  tier = "information",
  range = 10, target = "place",
  args = { item = { type = "item", default = "", description = "Something that the party has, to ask about in place of the target." } },
  run = function(_, cast)
    local function tell(finding, name, alignment)
      finding.kind, finding.text = "alignment", name .. (alignment and " is " .. alignment or " has no alignment") .. "."
      game:reveal(finding)
    end
    local item = cast.args.item
    if item ~= "" then
      tell({ item = item }, "The " .. item.name, item.alignment or (game:get("item", item.id).params or {}).alignment)
    elseif cast.target then
      tell({ creature = cast.target }, cast.target.name, cast.target.alignment)
    else
      tell({ place = cast.cell }, "The place", cast.cell.params.alignment)
    end
  end,
}
