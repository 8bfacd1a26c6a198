return osr.ability {
  description = "A victim who fails to save dances for 2d6 turns, and so does each onlooker who fails to save against spells.",
  on = {
    hit = function(_, hit)
      local victim = hit.target
      if victim:is("dancing") or victim:save("death") then return end
      local duration = game:roll("2d6") .. " turns"
      if not victim:attach { extends = "dancing", condition = "poisoned", duration = duration } then return end
      for _, onlooker in ipairs(victim:find { side = "friends", except = { "dancing", "blind" } }) do
        if onlooker.able and onlooker:sees(victim) then
          onlooker:apply { save = "spells", effect = { extends = "dancing", duration = duration } }
        end
      end
    end,
  },
}
