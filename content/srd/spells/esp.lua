local findings, scrying, survey = osr.import("findings"), osr.import("scrying"), osr.import("survey")

return osr.spell {
  name = "ESP",
  description = "Listens in on the minds of living things nearby, whatever tongue they speak.",
  lists = { magic_user = 2 },
  tier = "information",
  effect = {
    duration = "12 turns", tags = "detection", stacking = "refresh",
    state = { feet = 60, tangled = "" },
    action = {
      name = "Listen for thoughts", during = { "exploring", "encounter" }, args = survey.facing, allow = scrying.needs_calm,
      run = function(esp, use)
        local feet, direction = esp.state.feet, use.args.direction
        local aim = game.cell.id .. " " .. direction
        local second_turn = esp.state.tangled == aim
        esp.state.tangled = aim
        if not scrying.focus(use.source) then return end
        local minds = scrying.living(use.source, feet, { direction = direction, thin_walls = true, minds = true })
        if #minds > 0 and not second_turn and (#minds > 1 or minds[1].count ~= 1) then
          game:reveal { kind = "minds", bearing = direction, text = "Several minds babble to the " .. direction .. ". Another turn would single one out." }
        else
          findings.tell(scrying.thoughts(minds[1]), "No thoughts come from the " .. direction .. ".")
        end
      end,
    },
  },
}
