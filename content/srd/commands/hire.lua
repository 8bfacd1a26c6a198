local applicants = osr.import("applicants")
local retainers = osr.import("retainers")

local SHARES = { [50] = "a half share", [100] = "a full share" }

---@param command Self
---@param name string
---@return table? terms
local function terms_called(command, name)
  for _, terms in ipairs(command.params.terms) do
    if terms.name == name then return terms end
  end
end

---@param command Self
---@param employer Creature
---@param applicant Applicant
---@return table? terms
local function choose_terms(command, employer, applicant)
  local choices, meant = {}, {}
  for i, terms in ipairs(command.params.terms) do
    local share = SHARES[terms.share] or terms.share .. "% of a share"
    choices[i] = string.format("%s: %g gp each %s, and %s", terms.name, applicant.fee * terms.fee, terms.per, share)
    meant[choices[i]] = terms
  end
  table.insert(choices, "nothing")
  return meant[employer:ask("What does " .. employer.name .. " offer " .. applicant.name .. "?", { choices = choices })]
end

---Rolls until the applicant's mind is made up.
---@param employer Creature
---@param generosity integer
---@return integer
local function reaction_to(employer, generosity)
  local modifier = employer:charisma("reaction") + generosity - math.min(game.shared.complaints[employer.id] or 0, 2)
  if game.shared.ill_will[applicants.town_key()] then modifier = modifier - 1 end
  while true do
    local total = game:roll("2d6") + modifier
    game:emit("offer_weighed", { employer = employer, modifier = modifier, total = total })
    if total < 6 or total > 8 then return total end
  end
end

---@param employer Creature
local function has_room(employer)
  local serving = 0
  for _, who in ipairs(retainers.of(employer)) do
    if who.alive then serving = serving + 1 end
  end
  return serving < employer:charisma("retainers")
end

return osr.command {
  menu = "Hirelings",
  name = "Hire a retainer", description = "Make an applicant an offer.",
  during = "town",
  args = {
    applicant = { type = "text", description = "The applicant's name." },
    terms = { type = "text", default = "ask", description = "Such as fair or generous. By default the game asks." },
  },
  params = {
    waiting_days = 7, untrained_fee_gp = 1, fee_gp_per_level = 2,
    highest_level = { village = 2, small_town = 4, large_town = 6, city = 9 },
    terms = { -- fee multiplies what the applicant asks for a day
      { name = "fair", reaction = 0, fee = 1, per = "day", share = 50 },
      { name = "generous", reaction = 1, fee = 2, per = "day", share = 50 },
      { name = "lavish", reaction = 2, fee = 2, per = "day", share = 100 },
      { name = "poor", reaction = -1, fee = 0.5, per = "day", share = 50 },
      { name = "mean", reaction = -2, fee = 2, per = "adventure", share = 50 },
    },
  },
  offers = function(_, menu)
    for _, applicant in ipairs(applicants.waiting()) do
      menu:offer("hire " .. applicants.describe(applicant), { applicant = applicant.name })
    end
  end,
  allow = function(command, request)
    local employer, applicant = request.source, applicants.called(request.args.applicant)
    if not applicant then
      request:refuse("Nobody of that name is looking for work here.", "srd.no_such_applicant")
    elseif request.args.terms ~= "ask" and not terms_called(command, request.args.terms) then
      request:refuse("There are no terms of that name.", "srd.no_such_terms")
    elseif employer.hired then
      request:refuse("A retainer cannot hire another.", "srd.cannot_hire")
    elseif applicant.level > employer.level then
      request:refuse(applicant.name .. " will not serve anyone of a lower level.", "srd.outranked")
    elseif not has_room(employer) then
      request:refuse(employer.name .. " has as many retainers as Charisma allows.", "srd.too_many_retainers")
    end
  end,
  run = function(command, use)
    local employer, applicant, place = use.source, applicants.called(use.args.applicant)
    if not applicant then return end
    local offer = terms_called(command, use.args.terms) or choose_terms(command, employer, applicant)
    if not offer then return game:tell(employer.name .. " thinks better of it.") end
    table.remove(applicants.waiting(), place)
    local reaction = reaction_to(employer, offer.reaction)
    if reaction <= 2 then
      game.shared.ill_will[applicants.town_key()] = true
      game:tell(applicant.name .. " takes offence, and will spread ill will in this town.")
    elseif reaction <= 5 then
      game:tell(applicant.name .. " turns the offer down.")
    else
      local level = math.max(applicant.level, 1)
      local who = employer:hire { name = applicant.name, class = applicant.class, level = level, share = offer.share }
      who:attach("retainer")
      local terms = retainers.terms(who)
      terms.fee, terms.per = applicant.fee * offer.fee, offer.per
      if reaction >= 12 then retainers.sway(who, 1, "a welcome offer") end
    end
  end,
}
