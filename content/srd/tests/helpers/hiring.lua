local hiring = {}

---Has one applicant come forward in the tavern, and returns the name.
---@param t Test
---@param class? integer the roll on the table `applicants`; by default a fighter's
---@param level? integer
---@return string
function hiring.applicant(t, class, level)
  game:share("applicants", {})
  t:dice { applicants = class or 7, ask_in_tavern = { 1, level } }
  t:send("ask_in_tavern")
  return hiring.waiting()[1].name
end

function hiring.waiting() return game.shared.applicants[game.adventure .. ":town"].waiting end

---Makes an offer to a new applicant.
---@param t Test
---@param employer Creature
---@param rolls integer|integer[] the reaction dice
---@param how? { terms: string?, class: integer?, level: integer? }
function hiring.offer(t, employer, rolls, how)
  how = how or {}
  employer:gain { gp = 1 } -- for the round
  local name = hiring.applicant(t, how.class, how.level)
  t:dice { hire = rolls }
  t:send("hire", { source = employer, applicant = name, terms = how.terms or "fair" })
end

---Hires someone, with no bonus to loyalty for an employer of middling CHA.
---@param t Test
---@param employer Creature
---@param how? { terms: string?, class: integer?, level: integer?, roll: integer? }
---@return Creature
function hiring.hire(t, employer, how)
  hiring.offer(t, employer, how and how.roll or 9, how)
  return employer.retainers[#employer.retainers]
end

---@param who Creature
---@return Record
function hiring.terms(who) return (who:effect("retainer") or error("not a retainer")).state end

---Makes a trip on which a member comes by some gold.
---@param t Test
---@param finder Creature
---@param gp integer
function hiring.trip(t, finder, gp)
  t:enter()
  finder:gain { gp = gp }
  t:send("travel_to_town")
end

return hiring
