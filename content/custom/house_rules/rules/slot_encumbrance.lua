---@param item Item
---@return integer
local function slots_for(item)
  local each = 1
  if item:is("plate_mail") then
    each = 3
  elseif item:is { "chainmail", "two_handed" } then
    each = 2
  end
  return each * math.ceil(item.quantity / item.bundle)
end

---@param who Creature
---@return integer
local function slots_used(who)
  local used = math.ceil(who.coins / 100) + who.valuables
  for _, item in ipairs(who.items) do used = used + slots_for(item) end
  return used
end

return osr.rule {
  name = "Slot Encumbrance",
  description = "A character has a slot for each point of STR, and slows as they fill.",
  value = {
    movement = function(rule, movement)
      local who = rule.subject
      if not who.class then return end
      local used = slots_used(who)
      if used <= who.str / 2 then
        movement:set(120)
      elseif used <= who.str then
        movement:set(90)
      elseif used <= who.str + 4 then
        movement:set(60)
      else
        movement:set(0)
      end
    end,
  },
  show = {
    sheet = function(rule, panel) panel:add("Slots", slots_used(rule.subject) .. " of " .. rule.subject.str) end,
  },
}
