local offer = osr.import("banes").offer("axe_to_hand", { "hand_axe", "battle_axe" })

local tether = 240

---@param bond Self
local function check_tether(bond)
  local tree = bond.subject.state.tree
  if tree and bond.subject.alive and not (game.cell and tree:distance(game.cell) <= tether) then
    bond.subject:apply { message = "{target} is too far from her tree, and withers.", kill = true }
  end
end

return osr.ability {
  description = "Once hurt she vanishes into her tree, which is where she was met. She dies if it is felled, or she is over 240' from it.",
  state = { tree = false, hewn = 0 },
  priority = 1,
  action = {
    name = "Join her tree", phase = "movement",
    allow = function(bond, use)
      local dryad = bond.subject
      if dryad.side == "party" or dryad.hp == dryad.max_hp then use:refuse("She has no need to hide.") end
    end,
    message = "{source} melts into her tree.",
    run = function(bond) bond.subject:escape() end,
  },
  on = {
    encounter_start = function(bond) bond.subject.state.tree = bond.subject.state.tree or game.cell end,
    battle_start = offer,
    step = check_tether,
    turn = check_tether,
  },
}
