local circumstance, tactics = osr.import("circumstance"), osr.import("tactics")

---@param who Creature
local function fooled(who) return who:effect("scenery") end

return osr.ability {
  description = "In its own room it may pass for scenery, and is not met until the party touches it, searches, rests or moves about there. It then has surprise.",
  params = { looks = "a rock", percent = 50, on_touch = false },
  state = { springs = false, toucher = "" },
  value = {
    surprise = function(camouflage, chance)
      if camouflage.subject.state.springs then chance:set(6) end
    end,
  },
  before = {
    attack = function(camouflage, attack)
      if camouflage.subject.state.toucher == attack.target.id then attack:pass() end
    end,
  },
  on = {
    muster = function(camouflage, meeting)
      local beast = camouflage.subject
      if meeting.name ~= "keyed" and meeting.name ~= "lair" then return end
      if circumstance.any(game.party, fooled) then
        for _, who in ipairs(game.party) do
          local scenery = fooled(who)
          if scenery and scenery.state.touched and camouflage.params.on_touch then beast.state.toucher = who.id end
          who:cure("scenery")
        end
        beast.state.springs = true
      elseif #beast:find { side = "friends" } == #meeting.targets and game:roll("1d100") <= camouflage.params.percent then
        for _, each in ipairs(meeting.targets) do each:remove() end
        game:tell("You see " .. camouflage.params.looks .. ".")
        for _, who in ipairs(game.party) do who:attach { extends = "scenery", state = { area = game.area } } end
      end
    end,
    encounter_start = function(camouflage)
      local beast, touch = camouflage.subject, camouflage.params.on_touch
      local victim = tactics.recall(beast.state.toucher)
      for _ = 1, victim and touch or 0 do
        if victim and victim.alive then beast:attack(victim) end
      end
      beast.state.toucher = ""
    end,
  },
}
