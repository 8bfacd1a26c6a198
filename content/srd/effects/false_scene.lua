---@param scene Self
---@return boolean
local function is_fooled(scene) return scene.subject.side ~= scene.source.side end

---@param scene Self
local function touch(scene)
  if scene.state.bond then scene.state.bond:release() end
end

---@return boolean
local function hides_chasm()
  for _, cell in ipairs(game.cell and game.cell:near(10) or {}) do
    if cell:is("chasm") then return true end
  end
  return false
end

return osr.effect {
  description = "A false wall, pit or floor lies between the subject and their foes, until someone touches it.",
  state = { shows = "wall", bond = false },
  aura = {
    value = {
      sight = function(scene, sight)
        if scene.state.shows == "wall" and is_fooled(scene) and sight.target.side == scene.source.side then sight:set(0) end
      end,
      pursuit = function(scene, pursuit)
        if scene.state.shows ~= "floor" and is_fooled(scene) then pursuit:set(0) end
      end,
    },
    before = {
      move = function(scene, move)
        local who = scene.subject
        if move.name ~= "close" or who:speed("flying") > 0 then return end
        if not is_fooled(scene) then return touch(scene) end
        if scene.state.shows ~= "floor" then return move:stop(move.from) end
        if hides_chasm() then
          move:stop(move.from)
          who:apply { message = "{target} steps through the floor, and falls.", damage = "3d6" }
        end
        touch(scene)
      end,
    },
    on = {
      attack = function(scene, attack)
        if attack:is("melee") or scene.state.shows == "wall" then touch(scene) end
      end,
      round_start = function(scene)
        if scene.subject.in_melee then touch(scene) end
      end,
    },
  },
}
