---@param who Creature
---@return integer
local function marching_place(who)
  for i, member in ipairs(game.party) do
    if member == who then return i end
  end
  return -9
end

---@param ring Self
---@param figure Value
local function guard_neighbour(ring, figure)
  local wearer, other = ring.source, ring.subject
  local abreast = other.position == wearer.position and other.rank == wearer.rank
  if abreast and math.abs(marching_place(other) - marching_place(wearer)) == 1 then figure:modify(1) end
end

return osr.item {
  name = "Ring of Protection, 5' Radius", magic = "ring",
  description = "Turns aside blows and ill fortune from the wearer and those at their elbow.",
  modify = { ac = 1, save = 1 },
  aura = { target = { side = "friends" }, value = { ac = guard_neighbour, save = guard_neighbour } },
}
