-- A barrier is an effect on the party's cell that parts the battle line at `state.at`.
-- Copies of it on edges, kept in `state.parts`, bar the map.
local terrain = osr.import("terrain")
local zone = osr.import("zone")

local barrier = {}

---@class BarrierRules
---@field description string
---@field passes fun(self: Self, who: Creature): boolean
---@field crossing? fun(self: Self, who: Creature) What happens to one who passes.
---@field shields? boolean Missiles and spells do not cross it.
---@field opaque? boolean It stops gazes, and the sight of those who cannot pass.

---@param self Self
---@param a Creature?
---@param b Creature?
---@return boolean
local function parts(self, a, b)
  local at, here, there = self.state.at, a and a.position, b and b.position
  return at and here and there and (here > at) ~= (there > at) or false
end

---The keys of a shared effect that is a barrier.
---@param rules BarrierRules
---@param keys table Its other keys, with one tag at most.
---@return table
function barrier.effect(rules, keys)
  ---@param self Self
  ---@param who Creature
  local function cross(self, who)
    if self.state.through[who.id] then return end
    self.state.through[who.id] = true
    if rules.crossing then rules.crossing(self, who) end
  end

  keys.description, keys.state = rules.description, { at = false, through = {}, parts = {} }
  keys.tags, keys.allow = { "barrier", keys.tags }, keys.allow or {}
  ---@param self Self
  ---@param step Request
  function keys.allow.enter(self, step)
    if self.edge and not rules.passes(self, step.source) then step:refuse("The way is barred.") end
  end
  ---@param self Self
  ---@param attack Request
  function keys.allow.attack(self, attack)
    if not parts(self, attack.source, attack.target) then return end
    if attack:is("melee") and not rules.passes(self, attack.source) or attack:is("missile") and rules.shields then attack:refuse("A barrier is in the way.") end
  end
  ---@param self Self
  ---@param aim Request
  function keys.allow.targeted(self, aim)
    if rules.shields and parts(self, aim.source, aim.target) then aim:refuse("A barrier is in the way.") end
  end
  keys.arrival = {
    ---@param self Self
    ---@param step Use
    run = function(self, step)
      if self.edge and rules.crossing then rules.crossing(self, step.target) end
    end,
  }
  keys.before = {
    ---@param self Self
    ---@param move Move
    move = function(self, move)
      local at = self.state.at
      if at and (move.from > at) ~= (move.to > at) and not rules.passes(self, move.source) then move:stop(move.from > at and at + 1 or at) end
    end,
    ---@param self Self
    ---@param attack Attack
    attack = function(self, attack)
      if not (attack:is("melee") and parts(self, attack.source, attack.target)) then return end
      cross(self, attack.source)
      if not (attack.source.alive and attack.source:can("attacking")) then attack:cancel() end
    end,
  }
  keys.value = {
    ---@param self Self
    ---@param look Value
    sight = rules.opaque and function(self, look)
      if parts(self, look.source, look.target) and (look.target:is("gazer") or not rules.passes(self, look.source)) then look:multiply(0) end
    end,
    ---@param self Self
    ---@param zeal Value
    pursuit = function(self, zeal)
      if parts(self, self.subject, game.party[1]) and not rules.passes(self, self.subject) then zeal:multiply(0) end
    end,
  }
  keys.on = {
    ---@param self Self
    ---@param move Move
    move = function(self, move)
      local at = self.state.at
      if not at or (move.from > at) == (move.to > at) then return end
      self.state.through[move.source.id] = false
      cross(self, move.source)
    end,
    -- A round into a chase, those who could pass have done so, and it is left behind.
    ---@param self Self
    pursuit = function(self)
      for _, foe in ipairs(game:find { side = "monsters" }) do
        if parts(self, foe, game.party[1]) and rules.passes(self, foe) then cross(self, foe) end
      end
      self.state.at = false
    end,
    ---@param self Self
    encounter_end = function(self)
      self.state.at, self.state.through = false, {}
      if #self.state.parts == 0 then self:release() end
    end,
    finish = terrain.release_parts,
  }
  return keys
end

---The position, up to 10' ahead of a creature's side, that parts it from its nearest foe.
---@param who Creature?
---@return integer|false
function barrier.between(who)
  if not (who and who.position) then return false end
  local ahead, front, gap = zone.forward(who), who.position or 0, 20
  for _, friend in ipairs(who:find { side = "friends" }) do
    if friend.position and (friend.position - front) * ahead > 0 then front = friend.position or front end
  end
  for _, foe in ipairs(who:find { side = "foes" }) do
    local feet = foe.position and (foe.position - front) * ahead
    if feet and feet > 0 then gap = math.min(gap, feet) end
  end
  return math.floor(front + ahead * gap / 2)
end

---An edge that is not a wall, and the open ones in line with it, up to so many.
---@param first Edge?
---@param most integer
---@return Edge[]
local function span(first, most)
  if not first or first.kind == "wall" or #first.cells < 2 then return {} end
  local edges, near = { first }, first.cells[1]
  local across = near:bearing(first.cells[2])
  for _, along in ipairs(terrain.directions) do
    local cell = near
    while along ~= across and along ~= terrain.opposite[across] and #edges < most and cell:edge(along).kind == "open" do
      cell = cell:step(along) or cell
      if cell:edge(across).kind ~= "open" then break end
      table.insert(edges, cell:edge(across))
    end
  end
  return edges
end

---Raises a barrier: along the edge that is aimed at, and in an encounter between the two sides.
---@param cast Use
---@param effect table `extends`, and the keys that only the whole has, such as `concentration`.
---@param most integer How many edges it can cover.
function barrier.raise(cast, effect, most)
  local at, edges = barrier.between(cast.source), span(cast.edge, most)
  local whole = game.cell and (at or #edges > 0) and game.cell:attach(effect)
  if not whole then return end
  whole.state.at = at
  for _, edge in ipairs(edges) do table.insert(whole.state.parts, edge:attach(effect.extends)) end
end

return barrier
