return osr.ability {
  description = "Its lair is full of webs, which hold and burn as the spell's do, and never fade.",
  on = {
    encounter_start = function(webs)
      local here, spider = game.cell, webs.subject.position
      if game.met ~= "lair" or webs.subject.side == "party" or spider == nil or here:effect("web") then return end
      game:tell("Thick webs fill the place.")
      -- The party has stopped just short of the strands.
      here:attach { extends = "web", duration = "permanent", state = { low = math.max(spider - 5, 5), high = spider + 5 } }
      for _, cell in ipairs(here:reach(100)) do
        if cell.area == here.area and not cell:effect("web") then cell:attach { extends = "web", duration = "permanent" } end
      end
    end,
  },
}
