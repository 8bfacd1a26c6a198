local tactics = osr.import("tactics")

---@param mimic Self
---@return Creature?
local function model_of(mimic)
  local guise = mimic.subject:effect("impersonating")
  return guise and tactics.recall(guise.state.model)
end

return osr.ability {
  description = "It takes the look of a foe, and fights them. While the two are together, half the attacks on it land on the original.",
  before = {
    act = function(mimic, act)
      local model = model_of(mimic)
      if act.name == "attack" and model and model.rank == 1 and model.side ~= mimic.subject.side and mimic.subject:sees(model) then
        tactics.go_for(act, model)
      end
    end,
    targeted = function(mimic, aim)
      local model = model_of(mimic)
      if not model or aim.source == model or not aim:is { "melee", "missile" } or not mimic.subject:reaches(model) then return end
      if game:roll("1d2") == 1 then aim:redirect(model) end
    end,
  },
  on = {
    battle_start = function(mimic)
      if mimic.subject:is("impersonating") then return end
      local models = {}
      for _, foe in ipairs(tactics.foes(mimic.subject)) do
        if foe.class and foe.rank == 1 then table.insert(models, foe) end
      end
      local model = game:pick(models)
      if not model then return end
      model:apply { message = "{source} takes the shape of {target}!" }
      mimic.subject:attach { extends = "impersonating", looks = model.name, state = { model = model.id } }
    end,
  },
}
