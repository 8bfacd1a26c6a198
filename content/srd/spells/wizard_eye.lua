local findings, scrying, survey = osr.import("findings"), osr.import("scrying"), osr.import("survey")

---Where the eye is. One that is left out of range starts again from its caster.
---@param eye Self
---@return Cell
local function place(eye)
  local at = eye.state.at
  return at and game.cell:distance(at) <= 240 and at or game.cell
end

---@param cell Cell
---@param direction string
---@return Cell?
local function onward(cell, direction)
  local next_cell = cell:edge(direction).passable and cell:step(direction)
  return next_cell and game.cell:distance(next_cell) <= 240 and next_cell or nil
end

---Whether there is a way off to the side, where the eye waits to be steered.
---@param cell Cell
---@param direction string
---@return boolean
local function branches(cell, direction)
  local sides = (direction == "north" or direction == "south") and { "east", "west" } or { "north", "south" }
  return cell:edge(sides[1]).passable or cell:edge(sides[2]).passable
end

return osr.spell {
  name = "Wizard Eye",
  description = "Sends out an unseen, floating eye that scouts for the caster, even in the dark.",
  lists = { magic_user = 4 },
  tier = "information",
  effect = {
    duration = "6 turns", tags = "detection", state = { at = false, flown = 0 },
    action = {
      name = "Send the eye", during = "exploring", args = survey.facing,
      allow = function(eye, use)
        if not onward(place(eye), use.args.direction) then use:refuse("The eye can go no farther that way.") end
      end,
      run = function(eye, use)
        local direction, cell, flown = use.args.direction, place(eye), eye.state.flown
        repeat
          cell, flown = assert(onward(cell, direction)), flown + 10
        until flown == 120 or branches(cell, direction) or not onward(cell, direction)
        eye.state.at, eye.state.flown = cell, flown % 120
        findings.tell { findings.at(cell, { kind = "view", text = "The eye is {where}." }) }
        findings.tell(scrying.scene(survey.visible(cell, 60)))
        if flown == 120 then game:pass_time("1 turn") end
      end,
    },
  },
}
