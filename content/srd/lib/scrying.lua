-- Thoughts, sounds and sights from elsewhere. An area's params may give `thoughts`, `sounds` and `speech`.
local beings, findings, survey = osr.import("beings"), osr.import("findings"), osr.import("survey")
local scrying = {}

local moods = {
  attacks = "bent on killing", hostile = "hostile", uncertain = "wary and unsure", indifferent = "indifferent", friendly = "well disposed",
}

---Whether a being has a living mind that nothing shields.
---@param being Being
---@return boolean
function scrying.readable(being) return not beings.is(being, { "undead", "unscryable" }) end

---The living beings within range and not behind lead.
---@param who Creature
---@param feet integer
---@param how? { direction: string?, thin_walls: boolean?, minds: boolean? } With thin_walls, rock blocks too. With minds, only the readable count.
---@return Being[]
function scrying.living(who, feet, how)
  local found = {}
  how = how or {}
  for _, being in ipairs(beings.near(who, feet)) do
    local blocked = survey.behind_lead(being.cell) or how.thin_walls and survey.behind_rock(being.cell)
    local fit = how.minds and scrying.readable(being) or not how.minds and not beings.is(being, { "undead" })
    if fit and not blocked and beings.toward(being, how.direction) then table.insert(found, being) end
  end
  return found
end

---The mind of a chosen creature if that can be read, or with no choice the nearest.
---@param who Creature
---@param feet integer
---@param chosen Creature|string The empty text for none.
---@return Being?
function scrying.mind(who, feet, chosen)
  for _, being in ipairs(scrying.living(who, feet, { minds = true })) do
    if chosen == "" or being.creature == chosen then return being end
  end
end

---The ESP report: a being's kind, its mood and any thoughts that the adventure gives it.
---@param being Being?
---@return Finding[]
function scrying.thoughts(being)
  if not being then return {} end
  local at_home = being.cell and not being.creature or not being.cell and (game.met == "keyed" or game.met == "lair")
  local thoughts = at_home and (being.cell or game.cell).params.thoughts
  local words = "its mind is " .. (moods[being.stance] or "at ease") .. "." .. (thoughts and " It thinks: " .. thoughts or "")
  return { beings.finding(being, "thoughts", words) }
end

---What can be heard on a cell.
---@param cell Cell
---@return Finding[]
function scrying.sounds(cell)
  local found, params = {}, cell.params
  if cell:is("silenced") then return found end
  if params.sounds then table.insert(found, findings.at(cell, { kind = "sounds", text = "Heard {where}: " .. params.sounds })) end
  if params.speech then table.insert(found, findings.at(cell, { kind = "speech", text = "Said {where}: " .. params.speech })) end
  return found
end

---What lies in plain view on a cell.
---@param cell Cell
---@return Finding[]
local function contents(cell)
  local found = {}
  local function see(kind, what) table.insert(found, findings.at(cell, { kind = kind, text = "Seen {where}: " .. what })) end
  for _, feature in ipairs(cell.features) do
    if not feature.trick and feature.description ~= "" then see("feature", feature.description) end
  end
  for _, treasure in ipairs(cell.treasure) do see("treasure", treasure.description ~= "" and treasure.description or "A heap of goods.") end
  return found
end

---Maps some cells, and names their areas.
---@param cells Cell[]
---@param described? boolean Whether to tell what the areas look like.
---@return Finding[]
function scrying.outline(cells, described)
  local found, named = {}, {}
  for _, cell in ipairs(cells) do
    cell:map()
    if cell.area and not named[cell.area] then
      local text = described and (cell.name or "A room") .. ", {where}." .. (cell.description and " " .. cell.description or "")
      table.insert(found, findings.at(cell, { kind = "place", text = text or "The outline of a room, {where}." }))
      named[cell.area] = true
    end
  end
  return found
end

---Maps some cells, and tells what and who is plain to see there.
---@param cells Cell[]
---@param hidden? string[] Tags and abilities of those who do not show, besides the invisible.
---@return Finding[]
function scrying.scene(cells, hidden)
  local found, seen = scrying.outline(cells, true), {}
  for _, cell in ipairs(cells) do
    cell:stock()
    findings.add(found, contents(cell))
  end
  for _, being in ipairs(beings.among(cells)) do
    if not beings.is(being, { "invisible", unpack(hidden or {}) }) then table.insert(seen, being) end
  end
  return findings.add(found, beings.findings(seen, "creature", "seen."))
end

---What a being sees around it.
---@param being Being?
---@return Finding[]
function scrying.view(being)
  if not being then return {} end
  return findings.add({ beings.finding(being, "view", "its eyes are borrowed.") }, scrying.scene(survey.visible(being.cell or game.cell, 60)))
end

---What a being hears around it.
---@param being Being?
---@return Finding[]
function scrying.hearing(being)
  if not being then return {} end
  local cell = being.cell or game.cell
  local heard = scrying.sounds(cell)
  return #heard > 0 and heard or { findings.at(cell, { kind = "sounds", text = "Something listens {where}, and hears nothing of note." }) }
end

---What one living being in each place within range perceives.
---@param who Creature
---@param feet integer
---@param sense fun(being: Being): Finding[] Such as `scrying.view`.
---@return Finding[]
function scrying.through_each(who, feet, sense)
  local found, borrowed = {}, {}
  for _, being in ipairs(scrying.living(who, feet)) do
    local place = (being.cell or game.cell).id
    if not borrowed[place] then findings.add(found, sense(being)) end
    borrowed[place] = true
  end
  return found
end

---An `allow` for a power that takes a turn of calm.
---@param use Request
function scrying.needs_calm(_, use)
  if game.mode == "battle" or game.stance == "attacks" or game.stance == "hostile" then use:refuse("That needs a turn of calm.") end
end

---Spends a turn in concentration, and says whether nothing broke it.
---@param who Creature
---@return boolean
function scrying.focus(who)
  local mode = game.mode
  game:pass_time("1 turn")
  local unbroken = game.mode == mode and who.able
  if not unbroken then game:tell(who.name .. "'s concentration is broken.") end
  return unbroken
end

return scrying
