return osr.ability {
  description = "Horses and pack animals smell it in any form, and bolt unless they pass a morale check.",
  on = {
    encounter_start = function(scent)
      if scent.subject ~= scent.subject.group[1] then return end
      for _, beast in ipairs(scent.subject:find { side = "foes", only = { "pack_animal", "rideable" } }) do
        if beast:is("animal") and beast.morale > 0 and game:roll("2d6") > beast.morale then
          beast:apply { message = "{target} panics at the scent!", effect = "fleeing" }
        end
      end
    end,
  },
}
